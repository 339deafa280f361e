package text

import (
	"errors"
	"slices"
)

// A sheet saves the empty rows round a grid just as it saves those in it. This file tells them apart by counting.

// longestMargin is how many empty rows on end are kept: enough for the end of one grid and the start of the next.
const longestMargin = 2 * side

var errUnclearMargin = errors.New("there are empty rows above and below the grid, and it is not clear which " +
	"belong to it; delete the spare ones, or put a 0 in the grid's own")

func emptyAbove(rows []line) int {
	count := 0
	for count < len(rows) && rows[count].empty {
		count++
	}
	return count
}

func emptyBelow(rows []line) int {
	count := 0
	for count < len(rows) && rows[len(rows)-1-count].empty {
		count++
	}
	return count
}

// onlyMargin reports whether the rows hold nothing, and are not a blank grid that stands alone.
func (b *block) onlyMargin(rows []line) bool {
	isBlankGrid := !b.cut && len(rows) == height(rows)
	return emptyAbove(rows) == len(rows) && !isBlankGrid
}

// cutGrid takes the first grid off the block, whose rows are given. With rows too many or too few it is a faulty one.
func (b *block) cutGrid(rows []line) line {
	h := height(rows)
	tops := []int{0}
	if !b.packed {
		tops = possibleTops(rows, h)
	}

	top := 0
	if len(tops) > 0 {
		top = tops[0]
	} else if emptyAbove(rows) >= h && len(rows) > h {
		top = emptyAbove(rows)
	}
	end := top + h
	if areStray(rows[min(end, len(rows)):], h) {
		top = 0
		end = len(rows)
	}
	end = min(end, len(rows))

	grid := join(rows[top:end])
	if len(tops) > 1 {
		grid.err = errUnclearMargin
	}
	b.lines = rows[end:]
	b.cut = true
	b.packed = b.packed || len(b.lines) > 0 && !b.lines[0].empty
	return grid
}

// areStray reports whether the rows after a grid hold something, but too little for another grid of h rows.
func areStray(rows []line, h int) bool {
	filled := len(rows) - emptyBelow(rows)
	return filled > 0 && (len(rows) < h || filled <= h/3)
}

// possibleTops returns where a grid of h rows can start, if it holds the first row that is
// not empty, and is followed by nothing or by an empty row.
func possibleTops(rows []line, h int) []int {
	first := emptyAbove(rows)
	var tops []int
	for top := max(first-h+1, 0); top <= first && top+h <= len(rows); top++ {
		if top+h == len(rows) || rows[top+h].empty {
			tops = append(tops, top)
		}
	}

	// A grid that leaves no row over is likelier than one that ends at an empty row of its own.
	filled := len(rows) - emptyBelow(rows)
	leavesRows := func(top int) bool { return top+h < filled }
	if len(tops) > 0 && !leavesRows(tops[len(tops)-1]) {
		return slices.DeleteFunc(tops, leavesRows)
	}
	return tops
}

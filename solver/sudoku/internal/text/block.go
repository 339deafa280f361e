package text

import (
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/say"
)

// A block is a run of lines that are each part of a grid.
type block struct {
	lines  []line
	framed bool
	cut    bool // a grid has been taken off its top
	// packed is set once a grid has followed another with no row between. Every empty row is then a grid's.
	packed bool
}

const (
	// mostRules is how many rules a grid is drawn with: one over and under each band.
	mostRules = 4
	// largeSide is the side of the smallest common Sudoku over 9×9. Rows this long are no miscounted rows of nine.
	largeSide = 12
	// miniSlack is by how many cells a line of small digits may be off, and still be meant as a Mini Sudoku.
	miniSlack = 2
)

func (b *block) addRule() {
	b.framed = true
	if len(b.lines) == 1 && b.lines[0].doubtful {
		b.lines = nil // it was the empty heading of a table
	}
}

// rows returns the lines less the doubtful ones that are rules: those drawn with
// something that the other rows do not use for a blank, or that are just too many.
func (b *block) rows() []line {
	blanks := ""
	sure := slices.DeleteFunc(slices.Clone(b.lines), func(l line) bool { return l.doubtful })
	for _, l := range sure {
		blanks += l.blanks
	}
	if len(sure) == 0 {
		return nil
	}
	rows := slices.DeleteFunc(slices.Clone(b.lines), func(l line) bool {
		return l.doubtful && blanks != "" && !strings.Contains(blanks, l.blanks)
	})
	if len(sure) == height(sure) && len(rows) <= len(sure)+mostRules {
		return sure
	}
	return rows
}

// width returns the commonest number of cells in a line.
func width(rows []line) int {
	var counts [shortestWhole]int
	for _, l := range rows {
		counts[len(l.cells)]++
	}
	return max(1, slices.Index(counts[:], slices.Max(counts[:])))
}

// height returns how many lines like these a grid takes.
func height(rows []line) int {
	switch w := width(rows); {
	case cells%w == 0:
		return cells / w
	case w == miniSide || w >= largeSide:
		return w
	}
	return side
}

// join makes one line of a grid's rows.
func join(rows []line) line {
	joined := line{number: rows[0].number, kind: part}
	w := width(rows)
	var faults []error
	for i, l := range rows {
		joined.cells = append(joined.cells, l.cells...)
		if l.err != nil {
			faults = append(faults, fmt.Errorf("in row %d, %w", i+1, l.err))
		} else if len(l.cells) != w {
			faults = append(faults, fmt.Errorf("row %d has %s", i+1, say.Count(len(l.cells), "cell")))
		}
	}
	needed := cells
	if w == miniSide {
		needed = miniCells
	}
	switch n := len(joined.cells); {
	case w == len(rows) && w > 3 && n == w*w && n != needed:
		joined.err = unsupported(fmt.Sprintf("%d×%[1]d", w))
	case n != needed && len(faults) > 0:
		joined.err = fmt.Errorf("%w: %w", wrongCount(n, needed), faults[0])
	case n != needed && (w != 1 || n != miniCells):
		joined.err = wrongCount(n, needed)
	case len(faults) > 0:
		joined.err = faults[0]
	}
	return joined
}

func wrongCount(n, needed int) error {
	return fmt.Errorf("%s, %d needed", say.Count(n, "cell"), needed)
}

func unsupported(what string) error {
	return fmt.Errorf("size not supported: %s; a Sudoku is 9×9 or 6×6", what)
}

// fault returns what keeps a line from being a whole grid.
func (l line) fault() error {
	n := len(l.cells)
	// These are a 16×16, a 25×25, and a 9×9 with nine pencil marks to a cell.
	if n == 16*16 || n == 25*25 || n == side*cells {
		if l.kind == whole {
			return unsupported(fmt.Sprintf("%d characters", n))
		}
		return l.err
	}
	if l.err != nil || n == cells {
		return l.err
	}

	hasLargeDigit := slices.ContainsFunc(l.cells, func(c cell) bool { return c.digit > miniSide })
	switch {
	case n == miniCells && hasLargeDigit:
		return fmt.Errorf("%w, or else digits from 1 to 6 only", wrongCount(n, cells))
	case n == miniCells:
		return nil
	case n >= miniCells-miniSlack && n <= miniCells+miniSlack && !hasLargeDigit:
		return wrongCount(n, miniCells)
	}
	return wrongCount(n, cells)
}

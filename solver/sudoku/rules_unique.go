package sudoku

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A rectangle is four blanks in two rows, two columns and two boxes that may all take the same two digits.
// If they held only those, the two could be swapped, and the puzzle would have a second solution.
type rectangle struct {
	corners [4]int // row by row, so corner 3-i lies opposite corner i
	pair    uint32
	roof    []int // the corners that have other candidates too
}

// A rectangleRule yields the steps of one rectangle, and reports whether more are wanted.
type rectangleRule func(s *state, r rectangle, yield func(ladder.Step) bool) bool

// inRectangles finds nothing unless the puzzle is known to have one solution.
func inRectangles(rule rectangleRule) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		if !s.unique {
			return
		}
		for r := range s.rectangles {
			if !rule(s, r, yield) {
				return
			}
		}
	}
}

// rectangles yields those that have a corner with just the two digits, as every rule needs one.
func (s *state) rectangles(yield func(rectangle) bool) {
	for first, a := range s.cells {
		for last := first + s.side; last < len(s.cells) && s.marks[first] != 0; last++ {
			b := s.cells[last]
			if b.Col <= a.Col {
				continue
			}
			r, ok := s.rectangle([4]int{first, first + b.Col - a.Col, last - b.Col + a.Col, last})
			if ok && !yield(r) {
				return
			}
		}
	}
}

func (s *state) rectangle(corners [4]int) (rectangle, bool) {
	r := rectangle{corners: corners, pair: uint32(s.allDigits())}
	var inBoxes uint32
	for _, cell := range corners {
		r.pair &= s.marks[cell]
		inBoxes |= 1 << s.unitsOf[cell][boxes]
	}
	if bits.OnesCount32(r.pair) != 2 || bits.OnesCount32(inBoxes) != 2 {
		return r, false
	}
	for _, cell := range corners {
		if s.marks[cell] != r.pair {
			r.roof = append(r.roof, cell)
		}
	}
	return r, len(r.roof) > 0 && len(r.roof) < len(corners)
}

// rectangleStep drops options because of a rectangle. so ends the reason, and lines are the units that it names.
func (s *state) rectangleStep(r rectangle, drop []int, so func() string, lines ...[]int) ladder.Step {
	return s.dropping(drop, func() wording {
		cells := r.corners[:]
		var inRows, inColumns uint32
		for _, c := range s.at(cells) {
			inRows |= 1 << c.Row
			inColumns |= 1 << c.Col
		}
		extras := inSecondStyle(s.candidates(r.roof, ^r.pair))
		return wording{
			where:   grid.Lines("row", inRows) + " in " + grid.Lines("column", inColumns),
			look:    cells,
			pattern: cells,
			reason: fmt.Sprintf("with only %s in these four cells the puzzle would have two solutions, %s",
				grid.Numbers(r.pair, "and"), so()),
			cause: solver.Layer{
				Areas:      s.outline(lines...),
				Cells:      s.at(cells),
				Candidates: append(s.candidates(cells, r.pair), extras...),
			},
		}
	})
}

// oneWayOut is type 1: one corner alone has other candidates, so it takes one of them.
func oneWayOut(s *state, r rectangle, yield func(ladder.Step) bool) bool {
	if len(r.roof) != 1 {
		return true
	}
	so := func() string { return fmt.Sprintf("so %v must hold another digit", s.cells[r.roof[0]]) }
	return yield(s.rectangleStep(r, s.options(r.roof, r.pair), so))
}

// oneExtraDigit is type 2: the corners have one other digit between them, so one of them takes it.
func oneExtraDigit(s *state, r rectangle, yield func(ladder.Step) bool) bool {
	var extra uint32
	for _, cell := range r.roof {
		extra |= s.marks[cell] &^ r.pair
	}
	if len(r.roof) < 2 || bits.OnesCount32(extra) != 1 {
		return true
	}
	digit := bits.TrailingZeros32(extra)
	drop := s.seeing(digit, r.roof...)
	so := func() string {
		return fmt.Sprintf("so one of them holds %s, and no cell that sees all their %ds can", aDigit(digit), digit+1)
	}
	return len(drop) == 0 || yield(s.rectangleStep(r, drop, so))
}

// keepsWithin reports whether all of a unit's places for a digit are corners.
func (s *state) keepsWithin(r rectangle, u *unit, digit int) bool {
	outside := func(cell int) bool { return s.allows(cell, digit) && !slices.Contains(r.corners[:], cell) }
	return !slices.ContainsFunc(u.cells, outside)
}

// lockedSide is type 4: one of the two corners with other candidates holds one digit, so neither holds the other.
func lockedSide(s *state, r rectangle, yield func(ladder.Step) bool) bool {
	if len(r.roof) != 2 {
		return true
	}
	for family, shared := range s.unitsOf[r.roof[0]] {
		u := &s.units[shared]
		for digit := range grid.Bits(r.pair) {
			if s.unitsOf[r.roof[1]][family] != shared || !s.keepsWithin(r, u, digit) {
				continue
			}
			other := r.pair &^ (1 << digit)
			so := func() string {
				return fmt.Sprintf("and the %d of %s is in one of its two corners, so neither can hold the %s",
					digit+1, u.name, grid.Numbers(other, "and"))
			}
			if !yield(s.rectangleStep(r, s.options(r.roof, other), so, u.cells)) {
				return false
			}
		}
	}
	return true
}

// lockedCorner is the hidden rectangle: both lines through a corner keep one digit in the rectangle, and
// the opposite corner has only the pair. The other digit in that corner would force all four.
func lockedCorner(s *state, r rectangle, yield func(ladder.Step) bool) bool {
	for i, corner := range r.corners {
		if s.marks[r.corners[3-i]] != r.pair {
			continue
		}
		row := &s.units[s.unitsOf[corner][rows]]
		column := &s.units[s.unitsOf[corner][columns]]
		for digit := range grid.Bits(r.pair) {
			if !s.keepsWithin(r, row, digit) || !s.keepsWithin(r, column, digit) {
				continue
			}
			other := bits.TrailingZeros32(r.pair &^ (1 << digit))
			so := func() string {
				return fmt.Sprintf("and %s in %v would force just that, as its row and column have no %d elsewhere",
					aDigit(other), s.cells[corner], digit+1)
			}
			if !yield(s.rectangleStep(r, []int{s.option(corner, other)}, so, row.cells, column.cells)) {
				return false
			}
		}
	}
	return true
}

package sudoku

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

// The deductions here look at one unit, or at a box and a line through it.

type finder = func(s *state, yield func(ladder.Step) bool)

func lastCells(s *state, yield func(ladder.Step) bool) {
	for _, u := range s.units {
		blanks, cell := 0, 0
		for _, c := range u.cells {
			if s.board[c] == 0 {
				blanks, cell = blanks+1, c
			}
		}
		if blanks != 1 || s.marks[cell] == 0 {
			continue
		}
		digit := bits.TrailingZeros32(s.marks[cell])
		if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: func() solver.Hint {
			return solver.Hint{
				Where: "Look at " + u.name + ".", Look: s.at(u.cells), Cells: s.at(u.cells),
				Reason: fmt.Sprintf("Only one cell of %s is empty, and only the %d is missing.", u.name, digit+1),
			}
		}}) {
			return
		}
	}
}

func hiddenSingles(s *state, yield func(ladder.Step) bool) {
	for i := range s.units {
		u := &s.units[i]
		var once, twice uint32
		for _, cell := range u.cells {
			once, twice = once|s.marks[cell], twice|once&s.marks[cell]
		}
		for digit := range grid.Bits(once &^ twice) {
			cell := u.cells[bits.TrailingZeros32(s.places(u, digit))]
			if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: func() solver.Hint {
				lit := []int{cell}
				for _, other := range u.cells {
					if s.board[other] == 0 {
						lit = append(lit, s.blockers(other, 1<<digit)...)
					}
				}
				return solver.Hint{
					Where: fmt.Sprintf("Look for the %d in %s.", digit+1, u.name), Look: s.at(u.cells), Cells: grid.Union(s.at(lit)),
					Reason: fmt.Sprintf("Only one cell of %s can still take %s.", u.name, aDigit(digit)),
				}
			}}) {
				return
			}
		}
	}
}

func nakedSingles(s *state, yield func(ladder.Step) bool) {
	for cell, c := range s.cells {
		if bits.OnesCount32(s.marks[cell]) != 1 {
			continue
		}
		digit := bits.TrailingZeros32(s.marks[cell])
		if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: func() solver.Hint {
			blockers := s.blockers(cell, uint32(s.allDigits()))
			reason := fmt.Sprintf("Every digit but %d already stands in this cell's row, column or box.", digit+1)
			if len(blockers) < s.side-1 {
				reason = fmt.Sprintf("Every digit but %d has been ruled out for this cell.", digit+1)
			}
			return solver.Hint{
				Where: fmt.Sprintf("Look at %v.", c), Look: []solver.Cell{c}, Reason: reason, Cells: s.at(append(blockers, cell)),
			}
		}}) {
			return
		}
	}
}

// blockers returns, for each of some digits, a filled cell that keeps it out of a blank, if there is one.
func (s *state) blockers(blank int, digits uint32) []int {
	var cells []int
	for _, u := range s.unitsOf[blank] {
		for _, cell := range s.units[u].cells {
			if digit := uint32(1) << s.board[cell] >> 1; digit&digits != 0 {
				cells, digits = append(cells, cell), digits&^digit
			}
		}
	}
	return cells
}

// lockedDigits finds a digit whose places in a box all lie in one line, or else whose places in a line all lie in one box.
func lockedDigits(inBox bool) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		units, families := s.units[s.side:], []int{boxes}
		if inBox {
			units, families = s.units[:s.side], []int{rows, columns}
		}
		for i := range units {
			u := &units[i]
			for digit := range s.side {
				places := s.places(u, digit)
				if places == 0 || bits.OnesCount32(places) > boxCols {
					continue
				}
				cells := u.pick(places)
				for _, family := range families {
					crossing := s.unitsOf[cells[0]][family]
					if slices.ContainsFunc(cells, func(c int) bool { return s.unitsOf[c][family] != crossing }) {
						continue
					}
					other := &s.units[crossing]
					drop := s.options(without(other.cells, cells), 1<<digit)
					if len(drop) > 0 && !yield(s.dropping(drop, func() (string, []int, []int, string) {
						return fmt.Sprintf("the %ds in %s", digit+1, u.name), u.cells, cells,
							fmt.Sprintf("the %d of %s must lie in %s, so the rest of %[3]s cannot have one", digit+1, u.name, other.name)
					})) {
						return
					}
				}
			}
		}
	}
}

// nakedSets finds n cells of a unit that have only n digits between them.
func nakedSets(n int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		marks := make([]uint32, s.side)
		for _, u := range s.units {
			for place, cell := range u.cells {
				marks[place] = s.marks[cell]
			}
			for places, digits := range grid.Tight(marks, n) {
				cells := u.pick(places)
				drop := s.options(without(u.cells, cells), digits)
				if len(drop) > 0 && !yield(s.dropping(drop, func() (string, []int, []int, string) {
					return u.name, u.cells, cells, fmt.Sprintf("%s cells of %s can hold only %s, so its other cells cannot",
						grid.Number(n), u.name, grid.Numbers(digits, "and"))
				})) {
					return
				}
			}
		}
	}
}

// hiddenSets finds n digits that have only n places in a unit between them.
func hiddenSets(n int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		placesOf := make([]uint32, s.side)
		for _, u := range s.units {
			for digit := range placesOf {
				placesOf[digit] = s.places(&u, digit)
			}
			for digits, places := range grid.Tight(placesOf, n) {
				cells := u.pick(places)
				drop := s.options(cells, ^digits)
				if len(drop) > 0 && !yield(s.dropping(drop, func() (string, []int, []int, string) {
					return u.name, u.cells, cells, fmt.Sprintf("in %s, %s fit only the same %s cells, which leaves no room there for other digits",
						u.name, grid.Numbers(digits, "and"), grid.Number(n))
				})) {
					return
				}
			}
		}
	}
}

// pick returns the cells at some places of a unit.
func (u *unit) pick(places uint32) []int {
	cells := make([]int, 0, bits.OnesCount32(places))
	for place := range grid.Bits(places) {
		cells = append(cells, u.cells[place])
	}
	return cells
}

func without(cells, unwanted []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(c int) bool { return slices.Contains(unwanted, c) })
}

package sudoku

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// The deductions here look at one unit, or at a box and a line through it.

func lastCells(s *state, yield func(ladder.Step) bool) {
	for _, u := range s.units {
		blanks, cell := 0, 0
		for _, c := range u.cells {
			if s.board[c] == 0 {
				blanks++
				cell = c
			}
		}
		if blanks != 1 || s.marks[cell] == 0 {
			continue
		}
		digit := bits.TrailingZeros32(s.marks[cell])
		tell := func() solver.Hint {
			return solver.Hint{
				Where:   "Look at " + u.name + ".",
				Look:    s.at(u.cells),
				Reason:  fmt.Sprintf("Only one cell of %s is empty, and only the %d is missing.", u.name, digit+1),
				Cells:   s.at(u.cells),
				Diagram: solver.Diagram{Cause: solver.Layer{Areas: s.outline(u.cells)}},
			}
		}
		if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: tell}) {
			return
		}
	}
}

func hiddenSingles(s *state, yield func(ladder.Step) bool) {
	for i := range s.units {
		u := &s.units[i]
		var once, twice uint32
		for _, cell := range u.cells {
			twice |= once & s.marks[cell]
			once |= s.marks[cell]
		}
		for digit := range grid.Bits(once &^ twice) {
			cell := u.cells[bits.TrailingZeros32(s.places(u, digit))]
			tell := func() solver.Hint { return s.hiddenSingleHint(u, cell, digit) }
			if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: tell}) {
				return
			}
		}
	}
}

func (s *state) hiddenSingleHint(u *unit, cell, digit int) solver.Hint {
	lit := []int{cell}
	cause := solver.Layer{Areas: s.outline(u.cells)}
	for _, other := range u.cells {
		if s.board[other] != 0 || other == cell {
			continue
		}
		blockers := s.blockers(other, 1<<digit)
		lit = append(lit, blockers...)
		cause.Crosses = append(cause.Crosses, s.cells[other])
		if blockers == nil { // an earlier step ruled the digit out here, which only the candidates show
			cause.Candidates = s.candidates([]int{cell}, 1<<digit)
		}
	}
	cause.Cells = grid.Union(s.at(lit[1:]))
	return solver.Hint{
		Where:   fmt.Sprintf("Look for the %d in %s.", digit+1, u.name),
		Look:    s.at(u.cells),
		Reason:  fmt.Sprintf("Only one cell of %s can still take %s.", u.name, aDigit(digit)),
		Cells:   grid.Union(s.at(lit)),
		Diagram: solver.Diagram{Cause: cause},
	}
}

func nakedSingles(s *state, yield func(ladder.Step) bool) {
	for cell := range s.cells {
		if bits.OnesCount32(s.marks[cell]) != 1 {
			continue
		}
		digit := bits.TrailingZeros32(s.marks[cell])
		tell := func() solver.Hint { return s.nakedSingleHint(cell, digit) }
		if !yield(ladder.Step{Take: []int{s.option(cell, digit)}, Tell: tell}) {
			return
		}
	}
}

func (s *state) nakedSingleHint(cell, digit int) solver.Hint {
	blockers := s.blockers(cell, uint32(s.allDigits()))
	reason := fmt.Sprintf("Every digit but %d already stands in this cell's row, column or box.", digit+1)
	cells := s.at(append(blockers, cell))
	cause := solver.Layer{Cells: cells}
	if len(blockers) < s.side-1 {
		cause = solver.Layer{Cells: s.at([]int{cell}), Candidates: s.candidates([]int{cell}, 1<<digit)}
		reason = fmt.Sprintf("Every digit but %d has been ruled out for this cell.", digit+1)
	}
	return solver.Hint{
		Where:   fmt.Sprintf("Look at %v.", s.cells[cell]),
		Look:    []solver.Cell{s.cells[cell]},
		Reason:  reason,
		Cells:   cells,
		Diagram: solver.Diagram{Cause: cause},
	}
}

// blockers returns, for each of some digits, a filled cell that keeps it out of a blank, if there is one.
func (s *state) blockers(blank int, digits uint32) []int {
	var cells []int
	for _, u := range s.unitsOf[blank] {
		for _, cell := range s.units[u].cells {
			if digit := s.placed(cell); digit&digits != 0 {
				cells = append(cells, cell)
				digits &^= digit
			}
		}
	}
	return cells
}

// lockedDigits finds a digit whose places in a box all lie in one line (pointing),
// or else whose places in a line all lie in one box (claiming).
func lockedDigits(inBox bool) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		units := s.units[s.side:]
		families := []int{boxes}
		if inBox {
			units = s.units[:s.side]
			families = []int{rows, columns}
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
					if len(drop) == 0 {
						continue
					}
					words := func() wording { return s.lockedWording(u, other, cells, digit) }
					if !yield(s.dropping(drop, words)) {
						return
					}
				}
			}
		}
	}
}

func (s *state) lockedWording(u, crossing *unit, cells []int, digit int) wording {
	return wording{
		where:   fmt.Sprintf("the %ds in %s", digit+1, u.name),
		look:    u.cells,
		pattern: cells,
		reason: fmt.Sprintf("the %d of %s must lie in %s, so the rest of %[3]s cannot have one",
			digit+1, u.name, crossing.name),
		cause: solver.Layer{
			Areas:      append(s.outline(u.cells), s.secondOutline(crossing.cells)),
			Candidates: s.candidates(cells, 1<<digit),
		},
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
			for places, digits := range grid.LockedSets(marks, n) {
				cells := u.pick(places)
				drop := s.options(without(u.cells, cells), digits)
				if len(drop) == 0 {
					continue
				}
				words := func() wording {
					reason := fmt.Sprintf("%s cells of %s can hold only %s, so its other cells cannot",
						say.Number(n), u.name, grid.Numbers(digits, "and"))
					return s.setWording(&u, cells, digits, reason)
				}
				if !yield(s.dropping(drop, words)) {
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
			for digits, places := range grid.LockedSets(placesOf, n) {
				cells := u.pick(places)
				drop := s.options(cells, ^digits)
				if len(drop) == 0 {
					continue
				}
				words := func() wording {
					reason := fmt.Sprintf(
						"in %s, %s fit only the same %s cells, which leaves no room there for other digits",
						u.name, grid.Numbers(digits, "and"), say.Number(n))
					return s.setWording(&u, cells, digits, reason)
				}
				if !yield(s.dropping(drop, words)) {
					return
				}
			}
		}
	}
}

func (s *state) setWording(u *unit, cells []int, digits uint32, reason string) wording {
	cause := solver.Layer{Areas: s.outline(u.cells), Cells: s.at(cells), Candidates: s.candidates(cells, digits)}
	return wording{where: u.name, look: u.cells, pattern: cells, reason: reason, cause: cause}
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

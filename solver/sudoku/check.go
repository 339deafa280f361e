package sudoku

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Check returns a *solver.Clash if a digit is given twice in a row, column or box.
func (p Puzzle) Check() error { return grid.First(p.Clashes(solver.Fill{})) }

// Clashes lists the digits that stand twice in a row, column or box.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	s := p.shape()
	board := p.entered(entries)
	var clashes []solver.Clash
	for u := range s.units {
		unit := &s.units[(u+s.side)%len(s.units)] // lines are easier to find than boxes, so they come first
		var seen, twice uint16
		for _, i := range unit.cells {
			twice |= seen & (1 << board[i])
			seen |= 1 << board[i]
		}
		for digit := range grid.Bits(twice &^ 1) {
			isOther := func(i int) bool { return int(board[i]) != digit }
			cells := s.at(slices.DeleteFunc(slices.Clone(unit.cells), isOther))
			reason := fmt.Sprintf("%s %ds in %s", say.Number(len(cells)), digit, unit.name)
			clashes = append(clashes, solver.Clash{Reason: reason, Cells: cells})
		}
	}
	return clashes
}

// at turns cell numbers into cells.
func (s *shape) at(numbers []int) []solver.Cell {
	cells := make([]solver.Cell, len(numbers))
	for i, number := range numbers {
		cells[i] = s.cells[number]
	}
	return cells
}

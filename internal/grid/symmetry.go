package grid

import (
	"slices"

	"puzzle-arena/solver"
)

// A Symmetry maps each cell of a square board to its image. last is the highest row and column.
type Symmetry func(c solver.Cell, last int) solver.Cell

// The symmetries in which setters lay out their givens.
var (
	NoSymmetry Symmetry = func(c solver.Cell, _ int) solver.Cell {
		return c
	}
	HalfTurn Symmetry = func(c solver.Cell, last int) solver.Cell {
		return solver.Cell{Row: last - c.Row, Col: last - c.Col}
	}
	QuarterTurn Symmetry = func(c solver.Cell, last int) solver.Cell {
		return solver.Cell{Row: c.Col, Col: last - c.Row}
	}
	Mirror Symmetry = func(c solver.Cell, last int) solver.Cell {
		return solver.Cell{Row: c.Row, Col: last - c.Col}
	}
	Diagonal Symmetry = func(c solver.Cell, _ int) solver.Cell {
		return solver.Cell{Row: c.Col, Col: c.Row}
	}
)

// Orbits parts a board into the groups of cells that map onto one another.
func (s Symmetry) Orbits(side int) [][]solver.Cell {
	var orbits [][]solver.Cell
	met := make([]bool, side*side)
	cells := make([]solver.Cell, 0, side*side)
	for _, c := range solver.Cells(side, side) {
		start := len(cells)
		for ; !met[c.Row*side+c.Col]; c = s(c, side-1) {
			met[c.Row*side+c.Col] = true
			cells = append(cells, c)
		}
		if len(cells) > start {
			orbits = append(orbits, slices.Clip(cells[start:]))
		}
	}
	return orbits
}

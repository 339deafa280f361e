// Package symmetry lets a generator lay its clues out in the regular figures that setters like.
package symmetry

import (
	"math/rand/v2"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
)

// A Symmetry pairs each cell of a square board with its twin.
type Symmetry struct {
	side               int
	flipRows, flipCols bool
}

// Random returns a half turn, a mirror or no symmetry, with chances in proportion to the weights.
func Random(rng *rand.Rand, side, halfTurn, mirror, none int) Symmetry {
	ways := []Symmetry{{side, true, true}, {side, false, true}, {side, true, false}, {side, false, false}}
	return ways[grid.Weighted(rng, []int{4 * halfTurn, 3 * mirror, mirror, 4 * none})]
}

// Twin returns the cell that matches c, which may be c itself.
func (s Symmetry) Twin(c solver.Cell) solver.Cell {
	if s.flipRows {
		c.Row = s.side - 1 - c.Row
	}
	if s.flipCols {
		c.Col = s.side - 1 - c.Col
	}
	return c
}

package zip

import (
	"context"
	"errors"
	"math/rand/v2"

	"puzzle-arena/solver"
)

// Solve is not written yet.
func (Puzzle) Solve(context.Context) (solver.Solutions, error) {
	return solver.Solutions{}, errors.ErrUnsupported
}

// Draw is not written yet.
func (Puzzle) Draw(solver.Fill) string { return "" }

func generate(context.Context, *rand.Rand, solver.Order) (solver.Puzzle, solver.Fill, error) {
	return nil, solver.Fill{}, errors.ErrUnsupported
}

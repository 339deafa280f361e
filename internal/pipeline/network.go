package pipeline

import (
	"context"
	"fmt"

	"puzzle-arena/solver"
)

// solveGuided solves by o.Method, Search or Network. It returns one fill, which
// the caller verifies; or the states spent and an error that says why it gave
// out; or neither, if it proved that there is no solution.
func solveGuided(_ context.Context, o Options, puzzle solver.Puzzle) (solver.Solutions, error) {
	return solver.Solutions{}, fmt.Errorf("there is no %s method for %s yet", o.Method, puzzle.Kind())
}

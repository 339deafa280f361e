package pipeline

import (
	"context"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// solveGuided solves by o.Method, Search or Network. It returns one fill, which
// the caller verifies; or the states spent and an error that says why it gave
// out; or neither, if it proved that there is no solution.
func solveGuided(ctx context.Context, o Options, puzzle solver.Puzzle) (solver.Solutions, error) {
	net, err := o.GridNet(puzzle.Kind())
	if err != nil {
		return solver.Solutions{}, err
	}
	outcome, err := arena.Solve(ctx, net, puzzle, arena.Options{Search: o.Method == Search, Budget: o.Budget})
	found := solver.Solutions{States: outcome.States}
	if outcome.Solved {
		found.Fills = []solver.Fill{outcome.Fill}
	}
	return found, err
}

// GridNet returns the network that the options choose for a grid game.
func (o Options) GridNet(kind solver.Kind) (*nn.GridNet, error) {
	switch {
	case o.Weights != "":
		return nn.OpenGridNet(o.Weights)
	case o.Untrained:
		return arena.Untrained(kind, o.Seed)
	}
	return arena.Trained(kind)
}

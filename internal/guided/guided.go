// Package guided solves a grid puzzle by the search or the network method, with the network that the options choose.
package guided

import (
	"context"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// Solve is a games.GridSolver. It returns one fill; or the states spent and an error
// that says why it gave out; or neither, if it proved that there is no solution.
func Solve(ctx context.Context, puzzle solver.Puzzle, o games.Options) (solver.Solutions, error) {
	net, err := Network(puzzle.Kind(), o)
	if err != nil {
		return solver.Solutions{}, err
	}
	outcome, err := arena.Solve(ctx, net, puzzle, arena.Options{Search: o.Method == games.Search, Budget: o.Budget})
	found := solver.Solutions{States: outcome.States}
	if outcome.Solved {
		found.Fills = []solver.Fill{outcome.Fill}
	}
	return found, err
}

// Network returns the network that the options choose for a grid game.
func Network(kind solver.Kind, o games.Options) (*nn.GridNet, error) {
	switch {
	case o.Weights != "":
		return nn.OpenGridNet(o.Weights)
	case o.Untrained:
		return arena.Untrained(kind, o.Seed)
	}
	return arena.Trained(kind)
}

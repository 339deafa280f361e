// Package guided solves a grid puzzle on its factor graph: with the network that the options choose, or by the rules.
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
	outcome, err := play(ctx, puzzle, o)
	found := solver.Solutions{States: outcome.States}
	if outcome.Solved {
		found.Fills = []solver.Fill{outcome.Fill}
	}
	return found, err
}

func play(ctx context.Context, puzzle solver.Puzzle, o games.Options) (arena.Outcome, error) {
	options := arena.Options{Search: o.Method == games.Search, Budget: o.Budget}
	if o.Method == games.Rules {
		return arena.Eliminate(ctx, puzzle, options)
	}
	net, err := Network(puzzle.Kind(), o)
	if err != nil {
		return arena.Outcome{}, err
	}
	return arena.Solve(ctx, net, puzzle, options)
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

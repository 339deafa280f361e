// Package guided solves a grid puzzle on its factor graph: with the network that the options choose, or by the rules.
package guided

import (
	"context"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// Solve is a games.GridSolver. It returns one fill; or the states spent and an error
// that says why it gave out; or neither, if it proved that there is no solution.
func Solve(ctx context.Context, puzzle solver.Puzzle, o games.Options) (solver.Solutions, error) {
	play, err := NewPlayer(puzzle.Kind(), o, nil)
	if err != nil {
		return solver.Solutions{}, err
	}
	outcome, err := play(ctx, puzzle)
	found := solver.Solutions{States: outcome.States}
	if outcome.Solved {
		found.Fills = []solver.Fill{outcome.Fill}
	}
	return found, err
}

// A Player plays a puzzle by one method.
type Player func(context.Context, solver.Puzzle) (arena.Outcome, error)

// NewPlayer loads what the options' method needs for a grid game. Watch, if not nil, sees every step.
func NewPlayer(kind solver.Kind, o games.Options, watch func(arena.Step)) (Player, error) {
	options := arena.Options{Search: o.Method == games.Search, Budget: o.Budget, Watch: watch}
	if o.Method == games.Rules {
		return func(ctx context.Context, puzzle solver.Puzzle) (arena.Outcome, error) {
			return arena.Eliminate(ctx, puzzle, options)
		}, nil
	}
	if designOf(o) == games.Conv {
		net, err := convNetwork(kind, o)
		if err != nil {
			return nil, err
		}
		return func(ctx context.Context, puzzle solver.Puzzle) (arena.Outcome, error) {
			return arena.SolveConv(ctx, net, puzzle, options)
		}, nil
	}
	net, err := loopedNetwork(kind, o)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, puzzle solver.Puzzle) (arena.Outcome, error) {
		return arena.Solve(ctx, net, puzzle, options)
	}, nil
}

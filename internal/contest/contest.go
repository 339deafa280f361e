// Package contest runs the methods against each other on the same puzzles, for bench and the Arena screen.
package contest

import (
	"context"
	"errors"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/guided"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// An Entrant is a method, with a trained network or with the control.
type Entrant struct {
	Method    games.Method
	Untrained bool
}

// The entrants.
var (
	Network         = Entrant{Method: games.Network}
	Untrained       = Entrant{Method: games.Network, Untrained: true}
	Search          = Entrant{Method: games.Search}
	UntrainedSearch = Entrant{Method: games.Search, Untrained: true}
	Exact           = Entrant{Method: games.Exact}
	Rules           = Entrant{Method: games.Rules}
)

// All lists the entrants in the order of the tables.
var All = []Entrant{Network, Untrained, Search, UntrainedSearch, Exact, Rules}

// String returns the entrant's name in tables and flags.
func (e Entrant) String() string {
	switch e {
	case Untrained:
		return "untrained"
	case UntrainedSearch:
		return "untrained-search"
	}
	return string(e.Method)
}

// Terms are what the entrants of one contest share.
type Terms struct {
	Design  games.Design // of the network; "" is that of the Weights, or else the looped one
	Budget  int          // of the guided methods; 0 is the default
	Seed    uint64       // of the untrained weights
	Weights string       // a file to use in place of the built-in network
	Watch   func(arena.Step)
}

// A Run is how one entrant fared on one puzzle.
type Run struct {
	Verified  bool
	Failure   error // why not
	Fill      solver.Fill
	States    int
	TakenBack int // the exact solvers do not count these
	Elapsed   time.Duration
}

var errNoSolution = errors.New("the puzzle has no solution")

// Run has the entrant try a puzzle. It returns an error only if it could not take part, or was cancelled.
func (e Entrant) Run(ctx context.Context, puzzle solver.Puzzle, terms Terms) (Run, error) {
	if e == Exact {
		return runExact(ctx, puzzle, terms)
	}
	options := games.Options{
		Method:    e.Method,
		Design:    terms.Design,
		Untrained: e.Untrained,
		Budget:    terms.Budget,
		Seed:      terms.Seed,
		Weights:   terms.Weights,
	}
	play, err := guided.NewPlayer(puzzle.Kind(), options, terms.Watch)
	if err != nil {
		return Run{}, err
	}

	start := time.Now()
	outcome, err := play(ctx, puzzle)
	run := Run{
		Failure:   err,
		Fill:      outcome.Fill,
		States:    outcome.States,
		TakenBack: outcome.TakenBack,
		Elapsed:   time.Since(start),
	}
	switch {
	case outcome.Solved:
		run.Failure = puzzle.Verify(outcome.Fill)
		run.Verified = run.Failure == nil
	case err == nil:
		run.Failure = errNoSolution
	case !gaveOut(err):
		return Run{}, err
	}
	return run, nil
}

func gaveOut(err error) bool {
	return errors.Is(err, arena.ErrStuck) || errors.Is(err, arena.ErrNotForced) || errors.Is(err, solver.ErrBudget)
}

func runExact(ctx context.Context, puzzle solver.Puzzle, terms Terms) (Run, error) {
	r := pipeline.Solve(ctx, games.Options{Method: games.Exact}, pipeline.OfBoard(puzzle))
	if terms.Watch != nil && puzzle.Check() == nil {
		watchExact(ctx, puzzle, r.States, terms.Watch)
	}
	run := Run{
		Verified: r.Status.HasAnswer(),
		Failure:  r.Err,
		Fill:     r.Fill(),
		States:   r.States,
		Elapsed:  r.Elapsed,
	}
	return run, ctx.Err()
}

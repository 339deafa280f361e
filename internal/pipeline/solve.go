package pipeline

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"puzzle-arena/pinpoint"
	"puzzle-arena/solver"
)

// exactPatience is how long an exact solver may take over one puzzle.
const exactPatience = 10 * time.Second

// Solve answers r's board or clues afresh, as after a correction. It replaces
// the status and the answer, and keeps what was read.
func Solve(ctx context.Context, o Options, r Result) Result {
	start := time.Now()
	r = answer(ctx, o, Result{
		Input: r.Input, Notes: r.Notes, Board: r.Board, Entries: r.Entries, Game: r.Game, Clues: r.Clues, Picture: r.Picture,
	})
	r.Elapsed = time.Since(start)
	return r
}

func answer(ctx context.Context, o Options, r Result) Result {
	if r.Clues != nil {
		return guess(ctx, r)
	}
	if r.Board == nil {
		return r.failed(Invalid, errors.New("there is no puzzle to solve"))
	}
	if err := r.Board.Check(); err != nil && r.Picture != nil {
		return r.failed(Unsolvable, err)
	} else if err != nil {
		return r.failed(Invalid, err)
	}
	if puzzle, ok := r.Board.(solver.Puzzle); ok {
		return solveGrid(ctx, o, r, puzzle)
	}
	return findMove(ctx, o, r)
}

func solveGrid(ctx context.Context, o Options, r Result, puzzle solver.Puzzle) Result {
	if o.Method == "" {
		if o.Method = Exact; o.choosesNetwork() {
			o.Method = Search
		}
	}
	solve := solveGuided
	if o.Method == Exact {
		solve = solveExactly
	}
	found, err := solve(ctx, o, puzzle)
	r.Method, r.States, r.Remark = o.Method, found.States, found.Note
	for _, fill := range found.Fills {
		if err := puzzle.Verify(fill); err != nil {
			return r.failed(Unsolved, fmt.Errorf("the answer found breaks a rule: %w", err))
		}
	}
	r.Fills = found.Fills
	switch {
	case len(r.Fills) > 1:
		r.Status = Ambiguous
	case len(r.Fills) == 1 && err != nil:
		r.Status, r.Remark = Solved, fmt.Sprintf("There may be other solutions: %v.", err)
	case len(r.Fills) == 1:
		r.Status = Solved
	case err != nil:
		return r.failed(Unsolved, err)
	case r.Picture != nil:
		return r.failed(Unsolvable, errors.New("the puzzle has no solution as it was read; compare the reading with the picture"))
	default:
		return r.failed(Unsolvable, errors.New("the puzzle has no solution; check its givens"))
	}
	return r
}

var errOutOfPatience = fmt.Errorf("the exact solver stopped after %.0f seconds", exactPatience.Seconds())

func solveExactly(ctx context.Context, o Options, puzzle solver.Puzzle) (solver.Solutions, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, exactPatience, errOutOfPatience)
	defer cancel()
	found, err := puzzle.Solve(solver.WithBudget(ctx, o.Budget))
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return found, err
}

func guess(ctx context.Context, r Result) Result {
	found, err := pinpoint.Solve(ctx, *r.Clues)
	if err == nil && len(found.Guesses) == 0 {
		err = errors.New("nothing links these clues")
	}
	if err != nil {
		return r.failed(Unsolved, err)
	}
	if len(found.Unknown) > 0 {
		r.Remark = fmt.Sprintf("Not known, and left out: %s.", strings.Join(found.Unknown, ", "))
	}
	r.Status, r.Guesses = Answered, found.Guesses
	return r
}

package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// ErrNoSolution is the error of a puzzle that breaks no rule on its face, and is proved to have no solution.
var ErrNoSolution = errors.New("the puzzle has no solution; check its givens")

// A GridSolver finds the solutions of a puzzle by one method. It leaves verifying them to its caller.
type GridSolver func(context.Context, solver.Puzzle, Options) (solver.Solutions, error)

// Solve passes every solution through the verifier, whichever method found it.
func (p gridProblem) Solve(ctx context.Context, o Options) Outcome {
	o.Method = gridMethod(o)
	if o.Method != Exact && HasManyWins(p.Kind()) {
		return Failure(Unsolved, fmt.Errorf("%s is solved by the exact method alone", Name(p.Kind())))
	}
	solve := o.Guided
	if o.Method == Exact {
		solve = solveExactly
	}
	if solve == nil {
		return Failure(Unsolved, fmt.Errorf("no solver was given for the %s method", o.Method))
	}
	found, err := solve(ctx, p.puzzle, o)

	outcome := Outcome{Method: o.Method, States: found.States, Remark: found.Note}
	for _, fill := range found.Fills {
		if err := p.puzzle.Verify(fill); err != nil {
			return outcome.failed(Unsolved, fmt.Errorf("the answer found breaks a rule: %w", err))
		}
	}
	switch {
	case len(found.Fills) == 0 && err != nil:
		return outcome.failed(Unsolved, err)
	case len(found.Fills) == 0:
		return outcome.failed(Unsolvable, whyUnsolvable(p.puzzle))
	case len(found.Fills) > 1:
		outcome.Status = Ambiguous
	case err != nil:
		outcome.Status = Solved
		outcome.Remark = fmt.Sprintf("There may be other solutions: %v.", err)
	default:
		outcome.Status = Solved
	}
	if own, finished := p.ownAnswer(); finished && outcome.Status == Ambiguous {
		same := func(fill solver.Fill) bool { return len(fill.Differences(own)) == 0 }
		found.Fills = slices.Insert(slices.DeleteFunc(found.Fills, same), 0, own)
		outcome.Remark = "Your own answer obeys the rules, and comes first. The picture allows others too."
	}
	outcome.Answer = gridAnswer{puzzle: p.puzzle, fills: found.Fills}
	return outcome
}

// ownAnswer returns the player's entries, if they are a whole answer, without such notes as crosses.
func (p gridProblem) ownAnswer() (solver.Fill, bool) {
	if p.entries.IsEmpty() || p.puzzle.Verify(p.entries) != nil {
		return solver.Fill{}, false
	}
	own, err := p.puzzle.ParseAnswer(p.puzzle.Answer(p.entries))
	return own, err == nil && p.puzzle.Verify(own) == nil
}

func gridMethod(o Options) Method {
	switch {
	case o.Method != "":
		return o.Method
	case o.choosesNetwork():
		return Search
	}
	return Exact
}

func solveExactly(ctx context.Context, puzzle solver.Puzzle, o Options) (solver.Solutions, error) {
	found, err := RunExact(ctx, puzzle, cmp.Or(o.Budget, poll.DefaultBudget), nil)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return found, err
}

// RunExact runs a puzzle's exact solver for at most budget states, or without a limit if that is 0.
// A watcher, if not nil, sees the search as it goes.
//
// Only here do options travel in a context, because the public solver.Puzzle takes them in no other way.
func RunExact(ctx context.Context, puzzle solver.Puzzle, budget int, watch solver.Watcher) (solver.Solutions, error) {
	ctx = solver.WithBudget(ctx, budget)
	if watch != nil {
		ctx = solver.WithWatcher(ctx, watch)
	}
	return puzzle.Solve(ctx)
}

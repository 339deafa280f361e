package pipeline

import (
	"context"
	"errors"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/guided"
)

var errNoSolutionAsRead = errors.New("the puzzle has no solution as it was read; compare the reading with the picture")

const variantRemark = "There are several solutions. A given may be missing from the reading, " +
	"or this may be a variant, whose extra rules are not supported."

// Solve answers a result's problem afresh, as after a correction. It replaces the outcome, and keeps what was read.
func Solve(ctx context.Context, o games.Options, r Result) Result {
	start := time.Now()
	r.Outcome = outcomeOf(ctx, o, r)
	if r.MayBeVariant() && r.Remark == "" {
		r.Remark = variantRemark
	}
	r.Elapsed = time.Since(start)
	return r
}

// outcomeOf puts a broken rule down to the input if that was typed, and to the reading if it was a picture.
func outcomeOf(ctx context.Context, o games.Options, r Result) games.Outcome {
	if r.Problem == nil {
		return games.Failure(games.Invalid, errors.New("there is no puzzle to solve"))
	}
	pictured := r.Picture != nil
	if err := r.Problem.Check(); err != nil {
		if pictured {
			return games.Failure(games.Unsolvable, err)
		}
		return games.Failure(games.Invalid, err)
	}

	o.Guided = guided.Solve
	outcome := r.Problem.Solve(ctx, o)
	if pictured && errors.Is(outcome.Err, games.ErrNoSolution) {
		outcome.Err = errNoSolutionAsRead
	}
	return outcome
}

// solvePending adds the time of solving to that of reading. It leaves a failure to read as it is.
func solvePending(ctx context.Context, o games.Options, read Result) Result {
	if read.Status != games.Pending {
		return read
	}
	r := Solve(ctx, o, read)
	r.Elapsed += read.Elapsed
	return r
}

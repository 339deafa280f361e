package reading

import (
	"context"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// pictureBudget is the most states that all the trial solves of one picture may take together, so that a hopeless
// one is refused soon. It counts work and not time, so that a picture is read alike on every machine.
const pictureBudget = 2_000_000

// trialCost is charged for each trial besides its states, for setting the puzzle up.
const trialCost = 500

// A judge tries readings against the rules, within one picture's budget.
type judge struct{ statesLeft int }

func newJudge() *judge { return &judge{statesLeft: pictureBudget} }

// sound reports whether a board can be a real one.
func (j *judge) sound(ctx context.Context, board solver.Board) bool {
	return solver.Sound(ctx, j.onTrial(board))
}

// repair returns the likeliest sound board among a reading's runners-up.
func (j *judge) repair(ctx context.Context, board solver.Board, odds solver.Odds) (solver.Board, bool) {
	repaired, ok := solver.Repair(ctx, j.onTrial(board), odds)
	if tried, isTrial := repaired.(trial); isTrial {
		return tried.Puzzle, ok
	}
	return repaired, ok
}

func (j *judge) onTrial(board solver.Board) solver.Board {
	if puzzle, ok := board.(solver.Puzzle); ok {
		return trial{Puzzle: puzzle, judge: j}
	}
	return board
}

// A trial is a puzzle whose solving is charged to a judge.
type trial struct {
	solver.Puzzle
	judge *judge
}

func (t trial) With(slot solver.Slot, value int) solver.Board {
	return t.judge.onTrial(t.Puzzle.With(slot, value))
}

func (t trial) Solve(ctx context.Context) (solver.Solutions, error) {
	if t.judge.statesLeft <= 0 {
		return solver.Solutions{}, solver.ErrBudget
	}
	found, err := t.Puzzle.Solve(ctx)
	t.judge.statesLeft -= trialCost + found.States
	return found, err
}

// LacksGivens lets a puzzle of words have several solutions: our word list is not the setter's,
// so a second split is no sign of a misread letter.
func (t trial) LacksGivens() bool {
	_, hasWords := games.WordsOf(t.Puzzle)
	partial, isPartial := t.Puzzle.(solver.Partial)
	return hasWords || isPartial && partial.LacksGivens()
}

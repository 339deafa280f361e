package ladder

import (
	"context"
	"errors"
	"slices"

	"puzzle-arena/solver"
)

// mostContradictions is how many a player is asked to follow for one move.
const mostContradictions = 5

// Hint does the work of solver.Coach's Hint. state knows the givens alone, and is used up.
// fill is the player's progress, and entries is the same, one by one.
func (l Ladder[S]) Hint(
	ctx context.Context, puzzle solver.Coach, state S, fill solver.Fill, entries []Entry,
) (solver.Hint, error) {
	solutions, err := puzzle.Solve(ctx)
	if err != nil {
		return solver.Hint{}, err
	}
	if len(solutions.Fills) == 0 {
		return solver.Hint{}, solver.ErrNoSolution
	}
	if puzzle.Verify(fill) == nil {
		return solver.Hint{}, solver.ErrSolved
	}

	var hint solver.Hint
	solution, wrong := l.review(ctx, state, entries, solutions.Fills)
	if len(wrong) > 0 {
		hint = l.explainMistake(ctx, state, wrong[0], puzzle.Clashes(fill))
	} else {
		hint, err = l.advance(ctx, state, solution, len(solutions.Fills) == 1)
	}
	if ctx.Err() != nil {
		return solver.Hint{}, ctx.Err()
	}
	return hint, err
}

// advance climbs the ladder until the entries change, and keeps the steps that this move needs.
func (l Ladder[S]) advance(ctx context.Context, start S, solution []int, unique bool) (solver.Hint, error) {
	before := start.Entries()
	moved := func(state S) bool { return len(before.Differences(state.Entries())) > 0 }
	var steps chain[S]
	contradictions := 0
	for state := start.Clone(); !moved(state); {
		if ctx.Err() != nil {
			return solver.Hint{}, ctx.Err()
		}
		d, ok := l.next(state)
		if !ok && contradictions < mostContradictions {
			contradictions++
			d, ok = l.easiestContradiction(ctx, state, solution)
		}
		if !ok {
			d, ok = reveal(state, solution, unique, moved)
		}
		if !ok {
			return solver.Hint{}, errors.New("no move is left, yet the board is not solved")
		}
		d.apply(state)
		steps = append(steps, d)
	}

	hints := steps.pruned(ctx, start, moved).tell(start)
	hint := hints[len(hints)-1]
	hint.Lead = hints[:len(hints)-1]
	return hint, nil
}

// easiestContradiction prefers a chain of easy rules to a shorter one that needs medium rules.
func (l Ladder[S]) easiestContradiction(ctx context.Context, state S, solution []int) (deduction[S], bool) {
	d, ok := l.UpTo(solver.Easy).shortestContradiction(ctx, state, solution)
	if ok {
		return d, true
	}
	return l.UpTo(solver.Medium).shortestContradiction(ctx, state, solution)
}

// reveal is the last resort: it takes an option of the solution on the exact solver's word.
func reveal[S State[S]](state S, solution []int, unique bool, moved func(S) bool) (deduction[S], bool) {
	open := slices.DeleteFunc(slices.Clone(solution), func(option int) bool { return !state.Open(option) })
	if len(open) == 0 {
		return deduction[S]{}, false
	}
	option := open[0]
	makesMove := func(option int) bool { return moved(supposing(state, option)) }
	if i := slices.IndexFunc(open, makesMove); i >= 0 {
		option = open[i]
	}

	rule := solver.Contradiction
	hint := lookAt(state.Name(option).Cells)
	hint.Reason = "No short reasoning goes further, " +
		"but a full search shows that every other choice here ends in a contradiction."
	if !unique {
		rule = solver.Choice
		hint.Reason = "The puzzle has more than one solution and nothing more is plainly forced, " +
			"so this move simply follows one of them."
	}

	step := Step{Take: []int{option}, Tell: func() solver.Hint { return hint }}
	steps := func(_ S, yield func(Step) bool) { yield(step) }
	return deduction[S]{Step: step, rule: rule, level: solver.Hard, steps: steps}, true
}

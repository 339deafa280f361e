package ladder

import (
	"context"
	"errors"
	"slices"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// mostContradictions is how many a player is asked to follow for one move.
const mostContradictions = 5

// mostGuesses bounds the search for which of several solutions the player's entries lead to.
const mostGuesses = 2000

// Hint does the work of solver.Tutor's Advise. state knows the givens alone, and is used up.
// entries lists the request's entries one by one.
func (l Ladder[S]) Hint(
	ctx context.Context, puzzle solver.Coach, state S, request solver.Request, entries []Entry,
) (solver.Hint, error) {
	solutions, err := puzzle.Solve(poll.Bounded(ctx))
	if err != nil {
		return solver.Hint{}, err
	}
	if len(solutions.Fills) == 0 {
		return solver.Hint{}, solver.ErrNoSolution
	}
	if puzzle.Verify(request.Entries) == nil {
		return solver.Hint{}, solver.ErrSolved
	}

	guesses := poll.New(solver.WithBudget(ctx, mostGuesses))
	solution, wrong := l.review(&guesses, state, entries, solutions.Fills)
	if guesses.Err != nil {
		return solver.Hint{}, guesses.Err
	}
	if len(wrong) > 0 {
		hint := l.explainPlainest(ctx, state, wrong, puzzle.Clashes(request.Entries))
		hint.Diagram.Entries = request.Entries
		hint.Proved = request.Proved
		if ctx.Err() != nil {
			return solver.Hint{}, ctx.Err()
		}
		return hint, nil
	}

	proof := borneOut(request.Proved, solution, state.Options())
	due := recall(state, proof)
	var steps chain[S]
	switch {
	case request.Only != "":
		steps, err = l.only(request.Only, state)
	case len(due) > 0:
		steps = chain[S]{reminder(state, due[0])}
	default:
		steps, err = l.advance(ctx, state, solution, len(solutions.Fills) == 1)
	}
	if ctx.Err() != nil {
		return solver.Hint{}, ctx.Err()
	}
	if err != nil {
		return solver.Hint{}, err
	}

	start := state.Clone()
	hints := steps.tell(state)
	last := len(hints) - 1
	for i := range hints[:last] {
		hints[i].Proved = steps[:i+1].record(proof, start)
		hints[i].Proved.Known = hints[i+1].Diagram.Known
	}
	hint := hints[last]
	hint.Lead = hints[:last]
	hint.Proved = steps.record(proof, start)
	hint.Proved.Known = state.Known()
	return hint, nil
}

// only returns the first step of the rule with a name.
func (l Ladder[S]) only(name string, state S) (chain[S], error) {
	named := slices.DeleteFunc(slices.Clone(l), func(rule Rule[S]) bool { return rule.Name != name })
	d, ok := named.next(state)
	if !ok {
		return nil, solver.ErrNoStep
	}
	return chain[S]{d}, nil
}

// advance climbs the ladder until the entries change, and keeps the steps that this move needs.
func (l Ladder[S]) advance(ctx context.Context, start S, solution []int, unique bool) (chain[S], error) {
	moved := movedFrom(start)
	var steps chain[S]
	contradictions := 0
	for state := start.Clone(); !moved(state); {
		if ctx.Err() != nil {
			return nil, ctx.Err()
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
			return nil, errors.New("no move is left, yet the board is not solved")
		}
		d.apply(state)
		steps = append(steps, d)
	}
	return steps.pruned(ctx, start, moved), nil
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

	rule := Rule[S]{Name: solver.Contradiction, Level: solver.Hard, Lesson: contradictionLesson}
	hint := lookAt(state.Name(option).Cells)
	hint.Diagram.Cause.Cells = hint.Look[:1]
	hint.Reason = "No short reasoning goes further, " +
		"but a full search shows that every other choice here ends in a contradiction."
	if !unique {
		rule = Rule[S]{Name: solver.Choice, Level: solver.Hard, Lesson: choiceLesson}
		hint.Reason = "The puzzle has more than one solution and nothing more is plainly forced, " +
			"so this move simply follows one of them."
	}
	return taking(option, rule, hint), true
}

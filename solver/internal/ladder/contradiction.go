package ladder

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/poll"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// finalists is how many of the quickest refutations are pruned in looking for the shortest.
// Pruning replays a chain once for each of its steps, which is too slow to do for all.
const finalists = 6

func isBroken[S State[S]](state S) bool { return state.Broken() != nil }

// refute follows the rules from a supposed state to a dead end, in at most limit steps.
func (l Ladder[S]) refute(ctx context.Context, supposed S, limit int) (chain[S], bool) {
	var steps chain[S]
	for state := supposed.Clone(); !isBroken(state); {
		if len(steps) == limit || ctx.Err() != nil {
			return nil, false
		}
		d, ok := l.next(state)
		if !ok {
			return nil, false
		}
		d.apply(state)
		steps = append(steps, d)
	}
	return steps, true
}

func supposing[S State[S]](state S, option int) S {
	supposed := state.Clone()
	supposed.Take(option)
	return supposed
}

// A refutation is a chain that leads from an option to a dead end.
type refutation[S State[S]] struct {
	option int
	steps  chain[S]
}

func byLength[S State[S]](a, b refutation[S]) int { return len(a.steps) - len(b.steps) }

// shortestContradiction drops the wrong option that the rules refute in the fewest steps.
func (l Ladder[S]) shortestContradiction(ctx context.Context, state S, solution []int) (deduction[S], bool) {
	best := l.quickestRefutations(ctx, state, solution)
	if len(best) == 0 {
		return deduction[S]{}, false
	}
	for i, r := range best {
		best[i].steps = r.steps.pruned(ctx, supposing(state, r.option), isBroken)
	}
	shortest := slices.MinFunc(best, byLength)
	return shortest.steps.refuting(shortest.option), true
}

// quickestRefutations returns the finalists among the options that the solution does not take.
func (l Ladder[S]) quickestRefutations(ctx context.Context, state S, solution []int) []refutation[S] {
	var best []refutation[S]
	limit := state.Options()
	for option := range openOptions(state) {
		if slices.Contains(solution, option) {
			continue
		}
		steps, ok := l.refute(ctx, supposing(state, option), limit)
		if !ok {
			continue
		}
		best = append(best, refutation[S]{option: option, steps: steps})
		slices.SortStableFunc(best, byLength)
		if len(best) >= finalists {
			best = best[:finalists]
			limit = len(best[finalists-1].steps)
		}
	}
	return best
}

// refuting makes a deduction of a chain that leads from an option to a dead end.
func (c chain[S]) refuting(option int) deduction[S] {
	drop := []int{option}
	steps := func(state S, yield func(Step) bool) {
		made, ok := c.replay(supposing(state, option), isBroken)
		if !ok {
			return
		}
		tell := func() solver.Hint {
			name := state.Name(option)
			hint := lookAt(name.Cells)
			made.explain(&hint, supposing(state, option), "with "+name.Noun, sketch(state, drop, nil))
			return hint
		}
		yield(Step{Drop: drop, Tell: tell})
	}
	rule := Rule[S]{Name: solver.Contradiction, Level: solver.Hard, Lesson: contradictionLesson, Steps: steps}
	return deduction[S]{Step: Step{Drop: drop}, rule: &rule}
}

// explain gives a hint the chain, and as its reason the dead end that the chain reaches.
func (c chain[S]) explain(hint *solver.Hint, supposed S, supposition string, drawn solver.Layer) {
	hint.Chain = c.tell(supposed)
	end := supposed.Broken()
	hint.Diagram.Supposed = drawn
	hint.Diagram.Cause.Cells = end.Cells
	last := supposed.Known()
	hint.Diagram.DeadEnd = solver.Layer{Crosses: last.Crosses, Candidates: last.Candidates}
	how := "there is a contradiction at once"
	if len(hint.Chain) > 0 {
		how = fmt.Sprintf("a contradiction follows in %s", say.Count(len(hint.Chain), "step"))
	}
	hint.Reason = say.Sentence(fmt.Sprintf("%s, %s: %s", supposition, how, end.Reason))
	hint.Cells = grid.Union(hint.Look, end.Cells)
}

func lookAt(cells []solver.Cell) solver.Hint {
	return solver.Hint{Where: fmt.Sprintf("Look at %v.", cells[0]), Look: cells, Cells: cells}
}

// complete looks for any solution that agrees with a state, and uses the state up.
// It is slow, and serves only on boards that have several solutions.
func (l Ladder[S]) complete(guesses *poll.Counter, state S) (solver.Fill, bool) {
	for !isBroken(state) && guesses.Err == nil {
		if state.Solved() {
			return state.Entries(), true
		}
		if d, ok := l.next(state); ok {
			d.apply(state)
			continue
		}
		open := slices.Collect(openOptions(state))
		if len(open) == 0 || !guesses.Move() {
			break
		}
		if solution, ok := l.complete(guesses, supposing(state, open[0])); ok {
			return solution, true
		}
		state.Drop(open[0])
	}
	return solver.Fill{}, false
}

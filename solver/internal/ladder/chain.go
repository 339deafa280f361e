package ladder

import (
	"context"
	"slices"

	"puzzle-arena/solver"
)

// A chain is a run of deductions, each made in the state that those before it leave.
type chain[S State[S]] []deduction[S]

// pruned leaves out each deduction that the goal can be reached without.
func (c chain[S]) pruned(ctx context.Context, start S, goal func(S) bool) chain[S] {
	for i := len(c) - 1; i >= 0 && ctx.Err() == nil; i-- {
		state := start.Clone()
		for _, d := range c[:i] {
			d.apply(state)
		}
		rest, ok := c[i+1:].replay(state, goal)
		if ok {
			c = append(c[:i:i], rest...)
		}
	}
	return c
}

// replay makes the deductions anew until the goal is reached, and returns those that it took.
func (c chain[S]) replay(state S, goal func(S) bool) (chain[S], bool) {
	var made chain[S]
	for _, d := range c {
		if goal(state) {
			break
		}
		if !slices.ContainsFunc(d.Take, state.Open) && !slices.ContainsFunc(d.Drop, state.Open) {
			continue
		}
		same, ok := d.again(state)
		if !ok {
			return nil, false
		}
		same.apply(state)
		made = append(made, same)
	}
	return made, goal(state)
}

// tell words the chain and applies it. Each step is found again, as its words belong to the state it was found in.
func (c chain[S]) tell(state S) []solver.Hint {
	var hints []solver.Hint
	for _, d := range c {
		if same, ok := d.again(state); ok {
			hints = append(hints, same.tell(state))
		}
	}
	return hints
}

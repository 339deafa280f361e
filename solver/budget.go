package solver

import (
	"context"
	"errors"
)

// ErrBudget is what an exact solver returns when it has tried as many moves as WithBudget allows.
var ErrBudget = errors.New("the budget of states is spent")

type budgetKey struct{}

// WithBudget returns a context in which Solve tries at most so many moves. 0 sets no limit.
func WithBudget(ctx context.Context, states int) context.Context {
	return context.WithValue(ctx, budgetKey{}, states)
}

// Budget returns the limit that WithBudget set, or 0.
func Budget(ctx context.Context) int {
	states, _ := ctx.Value(budgetKey{}).(int)
	return states
}

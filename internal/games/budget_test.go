package games

import (
	"context"
	"testing"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// A budgetSpy reports the budget that it is solved with as its states.
type budgetSpy struct{ solver.Puzzle }

func (budgetSpy) Solve(ctx context.Context) (solver.Solutions, error) {
	return solver.Solutions{States: solver.Budget(ctx)}, solver.ErrBudget
}

func TestAnExactSearchAlwaysHasABudget(t *testing.T) {
	for asked, want := range map[int]int{0: poll.DefaultBudget, 7: 7, 2 * poll.DefaultBudget: 2 * poll.DefaultBudget} {
		outcome := gridProblem{puzzle: budgetSpy{}}.Solve(t.Context(), Options{Budget: asked})
		if outcome.Status != Unsolved || outcome.States != want {
			t.Errorf("asking for %d states gives %+v, want %d", asked, outcome, want)
		}
	}
}

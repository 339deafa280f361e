package contest

import (
	"context"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// watchExact repeats an exact search that took so many states. Watching the timed run would slow it many times over.
func watchExact(ctx context.Context, puzzle solver.Puzzle, states int, watch func(arena.Step)) {
	var last solver.Fill
	ctx = solver.WithWatcher(solver.WithBudget(ctx, states+1), func(fill solver.Fill, states int) {
		filled := fill.Differences(solver.Fill{})
		emptied := slices.DeleteFunc(last.Differences(solver.Fill{}), func(c solver.Cell) bool { return slices.Contains(filled, c) })
		if len(emptied) > 0 {
			watch(arena.Step{Fill: fill, Cells: emptied, TakenBack: true, States: states})
		} else if changed := fill.Differences(last); len(changed) > 0 {
			watch(arena.Step{Fill: fill, Cells: changed, States: states})
		}
		last = fill
	})
	_, _ = puzzle.Solve(ctx) // the first run has told how it ends
}

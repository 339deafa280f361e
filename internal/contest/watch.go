package contest

import (
	"context"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// watchExact repeats an exact search that took so many states.
// Watching the timed run would slow it many times over.
func watchExact(ctx context.Context, puzzle solver.Puzzle, states int, watch func(arena.Step)) {
	var last solver.Fill
	showChange := func(fill solver.Fill, states int) {
		emptied := emptiedCells(last, fill)
		changed := fill.Differences(last)
		switch {
		case len(emptied) > 0:
			watch(arena.Step{Fill: fill, Cells: emptied, TakenBack: true, States: states})
		case len(changed) > 0:
			watch(arena.Step{Fill: fill, Cells: changed, States: states})
		}
		last = fill
	}
	_, _ = games.RunExact(ctx, puzzle, states+1, showChange) // the first run has told how it ends
}

func emptiedCells(before, after solver.Fill) []solver.Cell {
	wasFilled := before.Differences(solver.Fill{})
	isFilled := after.Differences(solver.Fill{})
	return slices.DeleteFunc(wasFilled, func(cell solver.Cell) bool { return slices.Contains(isFilled, cell) })
}

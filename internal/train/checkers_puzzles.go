package train

import (
	"context"
	"errors"
	"io"

	"puzzle-arena/solver/checkers"
)

const checkersPuzzles = "checkers-puzzles"

func mineCheckersPuzzles(ctx context.Context, o Options) error {
	if o.Data != "" {
		return errors.New("the puzzles of checkers come from new games, so they take no --data")
	}
	const file = checkersPuzzles + ".csv"
	return writePuzzles(o, checkersPuzzles, file, func(out io.Writer, count int, report func(int)) error {
		return checkers.MinePuzzles(ctx, out, count, o.Seed, report)
	})
}

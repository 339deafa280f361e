package guided

import (
	"context"
	"errors"
	"math/rand/v2"

	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// BeyondRules returns the game with a generator that skips every puzzle that elimination can finish.
func BeyondRules(game solver.Game) solver.Game {
	generate := game.Generate
	game.Generate = func(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
		for {
			puzzle, answer, err := generate(ctx, rng, order)
			if err != nil {
				return nil, solver.Fill{}, err
			}
			_, err = arena.Eliminate(ctx, puzzle, arena.Options{})
			if errors.Is(err, arena.ErrNotForced) {
				return puzzle, answer, nil
			}
			if err != nil {
				return nil, solver.Fill{}, err
			}
		}
	}
	return game
}

package pipeline

import (
	"context"
	"image"
	"math/rand/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// Sample returns a picture of a generated puzzle, for trying the app out.
func Sample(ctx context.Context, kind solver.Kind, seed uint64) (*image.RGBA, error) {
	game, err := games.Find(kind)
	if err != nil {
		return nil, err
	}
	puzzle, _, err := game.Generate(ctx, rand.New(rand.NewPCG(seed, 0)), solver.Order{})
	if err != nil {
		return nil, err
	}
	return vision.Render(puzzle, solver.Fill{}, false), nil
}

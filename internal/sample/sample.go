// Package sample draws generated puzzles, for trying the app out.
package sample

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// Picture returns a picture of the puzzle that a seed gives.
func Picture(ctx context.Context, kind solver.Kind, seed uint64) (*image.RGBA, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	if game, _ := games.Lookup(kind); game.Card != nil {
		return vision.RenderCard(game.Card.Sample(rng), false), nil
	}
	if !vision.Reads(kind) {
		return nil, fmt.Errorf("%s is not read from pictures", games.Name(kind))
	}
	game, err := games.FindGrid(kind)
	if err != nil {
		return nil, err
	}
	puzzle, _, err := game.Generate(ctx, rng, solver.Order{})
	if err != nil {
		return nil, err
	}
	return vision.Render(puzzle, solver.Fill{}, false), nil
}

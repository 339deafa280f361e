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
	if !vision.Reads(kind) {
		return nil, fmt.Errorf("%s is not read from pictures", games.Name(kind))
	}
	game, err := games.FindGrid(kind)
	if err != nil {
		return nil, err
	}
	puzzle, _, err := game.Generate(ctx, rand.New(rand.NewPCG(seed, 0)), solver.Order{})
	if err != nil {
		return nil, err
	}
	return vision.Render(puzzle, solver.Fill{}, false), nil
}

// Package training describes how a network of the reader is trained on rendered pictures.
package training

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/render"
)

// NoLabel marks an example that a head does not learn from.
const NoLabel = -1

// A BatchFunc makes the batch of a training step.
type BatchFunc = func(rng *rand.Rand, step int) (nn.Batch, error)

// A Task is a network and its endless supply of examples.
type Task struct {
	Name        string
	About       string
	Spec        nn.Spec
	Steps       int
	NeedsPieces bool // its pictures show piece sets, which take a while to load
	// Batches returns batches that depend on the seed and their arguments alone.
	Batches func(kit *render.Kit, seed uint64) BatchFunc
}

// Open loads what the task's pictures are drawn with, and returns its batches for any seed.
func (t Task) Open(ctx context.Context) (func(seed uint64) BatchFunc, error) {
	kit, err := render.Installed(ctx, t.NeedsPieces)
	if err != nil {
		return nil, err
	}
	return func(seed uint64) BatchFunc { return t.Batches(kit, seed) }, nil
}

// Package lesson says how a network learns from rendered pictures.
package lesson

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/render"
)

// A Source makes the batch of a training step.
type Source = func(rng *rand.Rand, step int) (nn.Batch, error)

// A Lesson is a network and its endless supply of examples.
type Lesson struct {
	Name, About string
	Spec        nn.Spec
	Steps       int
	NeedsPieces bool
	// Examples returns batches that depend on the seed and their arguments alone.
	Examples func(kit *render.Kit, seed uint64) Source
}

// Open loads what the lesson's pictures are drawn with, and returns its examples for any seed.
func (l Lesson) Open(ctx context.Context) (func(seed uint64) Source, error) {
	kit, err := render.Installed(ctx, l.NeedsPieces)
	if err != nil {
		return nil, err
	}
	return func(seed uint64) Source { return l.Examples(kit, seed) }, nil
}

// A Pool shares each costly picture among several steps, while what a step sees
// still depends on its number alone, so that training resumes exactly.
type Pool[T any] struct {
	Seed        uint64
	Size, Fresh int // the items of a step, and how many of them the step before did not have
	Make        func(*rand.Rand) T

	items map[int]T
}

// At returns the items of a step.
func (p *Pool[T]) At(step int) []T {
	list, kept := make([]T, p.Size), make(map[int]T, p.Size)
	for i := range list {
		number := step*p.Fresh + i
		item, made := p.items[number]
		if !made {
			item = p.Make(rand.New(rand.NewPCG(p.Seed^0x9e3779b97f4a7c15, uint64(number))))
		}
		list[i], kept[number] = item, item
	}
	p.items = kept
	return list
}

package readers

import (
	"image"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/lesson"
	"puzzle-arena/vision/internal/render"
)

const (
	boardsInBatch = 24
	cellsOfBoard  = 3
)

// Lesson teaches the reader's network.
func (r *Reader) Lesson() lesson.Lesson {
	return lesson.Lesson{
		Name: r.model(), About: "reads " + r.about, Spec: r.spec(), Steps: r.steps, NeedsPieces: r == chessReader,
		Examples: func(kit *render.Kit, seed uint64) lesson.Source {
			pool := lesson.Pool[exercise]{Seed: seed, Size: boardsInBatch, Fresh: 2, Make: func(rng *rand.Rand) exercise { return r.newExercise(rng, kit) }}
			return func(rng *rand.Rand, step int) (nn.Batch, error) { return r.batchOf(rng, pool.At(step)), nil }
		},
	}
}

func (r *Reader) spec() nn.Spec {
	spec := nn.Spec{Inputs: imaging.Channels, Layers: []nn.Layer{
		{Kernel: 4, Stride: 2, Channels: 16},
		{Kernel: 3, Stride: 2, Channels: 32},
		{Kernel: 3, Stride: 2, Channels: r.width},
		{Kernel: 3, Channels: r.width, Residual: 1},
		{Kernel: 3, Stride: 2, Channels: 64},
		{Kernel: r.lens.side / 16, Channels: 128, Valid: true},
	}}
	for _, h := range r.heads {
		spec.Heads = append(spec.Heads, nn.Head{Name: h.name, Classes: h.classes})
	}
	return spec
}

// An exercise is a rendered board, straightened a little wrongly, as a found one would be.
type exercise struct {
	*sheet
	truth *render.Picture
	picks []solver.Cell // to draw from: a cell with something on it stands here more than once
}

func (r *Reader) newExercise(rng *rand.Rand, kit *render.Kit) exercise {
	layout := render.Layout{MinPitch: 0.56 * float64(r.lens.pitch), MaxPitch: 1.45 * float64(r.lens.pitch), Margin: 0.5}
	if r.lens.outside {
		layout.Margin = 1.2
	}
	truth := kit.Random(rng, r.games[rng.IntN(len(r.games))].kind, layout)
	rows, cols := truth.Board.Size()
	xs, ys := [4]float64{0, float64(cols), float64(cols), 0}, [4]float64{0, 0, float64(rows), float64(rows)}
	slack := 0.05 * rng.Float64()
	for i := range xs {
		xs[i], ys[i] = xs[i]+slack*rng.NormFloat64(), ys[i]+slack*rng.NormFloat64()
	}
	toPicture := imaging.Quad(float64(cols), float64(rows), xs, ys).Then(imaging.Scaling(truth.Pitch, truth.Origin.X, truth.Origin.Y))
	e := exercise{sheet: r.lens.look(imaging.NewPyramid(truth.Image), toPicture, truth.Board), truth: truth}
	for _, cell := range e.shown() {
		e.picks = append(e.picks, cell)
		if slices.ContainsFunc(r.heads[:min(2, len(r.heads))], func(h head) bool { return h.truth(truth, cell) > 0 }) {
			e.picks = append(e.picks, cell, cell, cell)
		}
	}
	return e
}

func (r *Reader) batchOf(rng *rand.Rand, exercises []exercise) nn.Batch {
	batch := nn.Batch{Input: nn.NewTensor(len(exercises)*cellsOfBoard, r.lens.side, r.lens.side, imaging.Channels), Targets: map[string]nn.Target{}}
	most := maxShift * r.lens.pitch / 40
	for i := range batch.Input.N {
		e := exercises[i/cellsOfBoard]
		cell := e.picks[rng.IntN(len(e.picks))]
		e.cut(cell, image.Pt(rng.IntN(most+1)-rng.IntN(most+1), rng.IntN(most+1)-rng.IntN(most+1)), batch.Input.Example(i))
		for _, h := range r.heads {
			batch.Targets[h.name] = nn.Target{Labels: append(batch.Targets[h.name].Labels, h.truth(e.truth, cell))}
		}
	}
	return batch
}

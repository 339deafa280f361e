package readers

import (
	"image"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// A batch takes a few cells from each of many boards, so that it holds many looks.
const (
	boardsInBatch = 24
	cellsOfBoard  = 3
	freshBoards   = 2 // rendering a board costs more than learning from it, so each stays for twelve steps
)

// Task trains the reader's network.
func (r *Reader) Task() training.Task {
	return training.Task{
		Name:        r.model(),
		About:       "reads " + r.about,
		Spec:        r.spec(),
		Steps:       r.steps,
		NeedsPieces: r.needsPieces,
		Batches: func(kit *render.Kit, seed uint64) training.BatchFunc {
			pool := training.Pool[example]{
				Seed:  seed,
				Size:  boardsInBatch,
				Fresh: freshBoards,
				Make:  func(rng *rand.Rand) example { return r.newExample(rng, kit) },
			}
			return func(rng *rand.Rand, step int) (nn.Batch, error) { return r.newBatch(rng, pool.At(step)), nil }
		},
	}
}

func (r *Reader) spec() nn.Spec {
	const stride = 16 // of all the layers together, so that the last one is dense
	spec := nn.Spec{Inputs: imaging.Channels, Layers: []nn.Layer{
		{Kernel: 4, Stride: 2, Channels: 16},
		{Kernel: 3, Stride: 2, Channels: 32},
		{Kernel: 3, Stride: 2, Channels: r.channels},
		{Kernel: 3, Channels: r.channels, Residual: 1},
		{Kernel: 3, Stride: 2, Channels: 64},
		{Kernel: r.crop.side / stride, Channels: 128, Valid: true},
	}}
	for _, h := range r.heads {
		spec.Heads = append(spec.Heads, nn.Head{Name: h.name, Classes: h.classes})
	}
	return spec
}

// An example is a rendered board, straightened a little wrongly, as a found one would be.
type example struct {
	scan  *scan
	truth *render.Picture
	cells []solver.Cell // to draw from: a cell with something on it stands here more than once
}

func (r *Reader) newExample(rng *rand.Rand, kit *render.Kit) example {
	g := r.games[rng.IntN(len(r.games))]
	return r.exampleOf(rng, g.painter.Random(kit, rng, r.layout()))
}

func (r *Reader) exampleOf(rng *rand.Rand, truth *render.Picture) example {
	const markedWeight = 4 // most cells are bare, and teach little
	s := newScan(r.crop, imaging.NewPyramid(truth.Image), jitteredFrame(rng, truth), truth.Board)

	var cells []solver.Cell
	for _, cell := range s.croppedCells() {
		marked := slices.ContainsFunc(r.heads[:min(2, len(r.heads))], func(h head) bool {
			return h.label(truth, cell) > 0
		})
		weight := 1
		if marked {
			weight = markedWeight
		}
		for range weight {
			cells = append(cells, cell)
		}
	}
	return example{scan: s, truth: truth, cells: cells}
}

// layout asks for boards both smaller and larger than the crop's scale, with as much page as the crop can show.
func (r *Reader) layout() render.Layout {
	pitch := float64(r.crop.pitch)
	layout := render.Layout{MinPitch: 0.56 * pitch, MaxPitch: 1.45 * pitch, Margin: 0.5}
	if r.crop.outside {
		layout.Margin = 1.2
	}
	return layout
}

// jitteredFrame returns the map from cells to a rendered picture, with each corner a little off.
func jitteredFrame(rng *rand.Rand, truth *render.Picture) imaging.Homography {
	const maxSigma = 0.05 // cells
	rows, cols := truth.Board.Size()
	width, height := float64(cols), float64(rows)
	xs := [4]float64{0, width, width, 0}
	ys := [4]float64{0, 0, height, height}
	sigma := maxSigma * rng.Float64()
	for i := range xs {
		xs[i] += sigma * rng.NormFloat64()
		ys[i] += sigma * rng.NormFloat64()
	}
	return imaging.Quad(width, height, xs, ys).Then(imaging.Scaling(truth.Pitch, truth.Origin.X, truth.Origin.Y))
}

func (r *Reader) newBatch(rng *rand.Rand, examples []example) nn.Batch {
	const fullJitterPitch = 40 // smaller cells are moved less
	most := maxJitter * r.crop.pitch / fullJitterPitch
	jitter := func() int { return rng.IntN(most+1) - rng.IntN(most+1) }

	in := nn.NewTensor(len(examples)*cellsOfBoard, r.crop.side, r.crop.side, imaging.Channels)
	targets := map[string]nn.Target{}
	for i := range in.N {
		e := examples[i/cellsOfBoard]
		cell := e.cells[rng.IntN(len(e.cells))]
		e.scan.copyCrop(cell, image.Pt(jitter(), jitter()), in.Example(i))
		for _, h := range r.heads {
			targets[h.name] = nn.Target{Labels: append(targets[h.name].Labels, h.label(e.truth, cell))}
		}
	}
	return nn.Batch{Input: in, Targets: targets}
}

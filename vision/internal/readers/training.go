package readers

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/marks/paint"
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
	if r.turns {
		spec.Heads = append(spec.Heads, nn.Head{Name: turnHead, Classes: 1 + quarterTurns, Weight: 0.5})
	}
	if r.loose {
		spec.Heads = append(spec.Heads, nn.Head{Name: lookalikeHead, Classes: 2, Weight: 0.3})
	}
	return spec
}

// An example is a rendered board, straightened a little wrongly, as a found one would be.
type example struct {
	scan  *scan
	truth *render.Picture
	turns int           // quarter turns by which the scan shows the board
	cells []solver.Cell // to draw from: a cell with something on it stands here more than once

	lookalike bool // it is no board of the game
}

func (r *Reader) newExample(rng *rand.Rand, kit *render.Kit) example {
	if r.loose && rng.Float64() < lookalikeShare {
		return r.lookalikeExample(rng, kit)
	}
	g := r.games[rng.IntN(len(r.games))]
	return r.exampleOf(rng, g.painter.Random(kit, rng, r.layout()))
}

func (r *Reader) exampleOf(rng *rand.Rand, truth *render.Picture) example {
	const markedWeight = 4  // most cells are bare, and teach little
	const pointedWeight = 3 // few have a pointer, which is easily taken for a sign
	const turnedShare = 0.1 // enough to tell the turn from a whole board
	e := example{truth: truth}
	if r.turns && rng.Float64() < turnedShare {
		e.turns = 1 + rng.IntN(quarterTurns-1)
	}
	side, _ := truth.Board.Size()
	toPicture := imaging.QuarterTurns(e.turns, float64(side)).Then(jitteredFrame(rng, truth))
	e.scan = newScan(r.crop, imaging.NewPyramid(truth.Image), toPicture, truth.Board)

	for _, cell := range e.scan.croppedCells() {
		marked := slices.ContainsFunc(r.heads[:min(2, len(r.heads))], func(h head) bool {
			return h.label(truth, e.upright(cell)) > 0
		})
		weight := 1
		if marked {
			weight = markedWeight
		}
		if r.showsPointer(truth, e.upright(cell)) {
			weight *= pointedWeight
		}
		for range weight {
			e.cells = append(e.cells, cell)
		}
	}
	return e
}

// showsPointer reports whether a pointer lies in a cell's crop.
func (r *Reader) showsPointer(truth *render.Picture, c solver.Cell) bool {
	pitch := float64(r.crop.pitch)
	offset := float64(r.crop.offset) / pitch
	side := float64(r.crop.side) / pitch
	seen := paint.RectAt(float64(c.Col)+offset, float64(c.Row)+offset, side, side)
	return slices.ContainsFunc(truth.Pointers, seen.Overlaps)
}

// upright returns where a cell of the scan was painted.
func (e example) upright(c solver.Cell) solver.Cell {
	x, y := imaging.QuarterTurns(e.turns, float64(e.scan.rows)).Apply(float64(c.Col)+0.5, float64(c.Row)+0.5)
	return solver.Cell{Row: int(math.Floor(y)), Col: int(math.Floor(x))}
}

// label returns a head's right class. Nothing is read on a turned board, which is scanned again upright.
func (e example) label(h head, c solver.Cell) int {
	if e.turns != 0 || e.lookalike {
		return training.NoLabel
	}
	return h.label(e.truth, c)
}

// turnLabel is 0 for an empty cell, which does not show how the board lies.
func (e example) turnLabel(c solver.Cell) int {
	if shownMark(e.truth, e.upright(c)) == 0 {
		return 0
	}
	return 1 + e.turns
}

// layout asks for boards both smaller and larger than the crop's scale, with as much page as the crop can show.
func (r *Reader) layout() render.Layout {
	pitch := float64(r.crop.pitch)
	layout := render.Layout{MinPitch: 0.56 * pitch, MaxPitch: 1.45 * pitch, Margin: 0.5}
	if r.crop.outside {
		layout.Margin = 1.2
	}
	if r.loose { // no missing line shows what is hidden, so the network must
		layout.Covers = true
		layout.Margin = 0.15
		layout.MaxPitch = 1.1 * pitch
	}
	return layout
}

// jitteredFrame returns the map from cells to a rendered picture, with each corner a little off.
func jitteredFrame(rng *rand.Rand, truth *render.Picture) imaging.Homography {
	maxSigma := 0.05   // cells
	if truth.Printed { // paper is never quite flat
		maxSigma = 0.1
	}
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
			targets[h.name] = nn.Target{Labels: append(targets[h.name].Labels, e.label(h, cell))}
		}
		if r.turns {
			targets[turnHead] = nn.Target{Labels: append(targets[turnHead].Labels, e.turnLabel(cell))}
		}
		if r.loose {
			targets[lookalikeHead] = nn.Target{Labels: append(targets[lookalikeHead].Labels, oneIf(e.lookalike))}
		}
	}
	return nn.Batch{Input: in, Targets: targets}
}

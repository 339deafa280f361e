package locate

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/lesson"
	"puzzle-arena/vision/internal/render"
)

const (
	windowSide  = 128
	windowSpots = windowSide / stride
	batchSize   = 12
)

// Lesson teaches the network to find and tell apart some games, each of which covers one or more kinds.
func Lesson(games [][]solver.Kind) lesson.Lesson {
	return lesson.Lesson{
		Name: modelName, About: "finds boards in a picture, and tells their game", Spec: spec(len(games)), Steps: 8000, NeedsPieces: true,
		Examples: func(kit *render.Kit, seed uint64) lesson.Source {
			pool := lesson.Pool[page]{Seed: seed, Size: 4 * batchSize, Fresh: 4, Make: func(rng *rand.Rand) page { return newPage(rng, kit, games) }}
			return func(rng *rand.Rand, step int) (nn.Batch, error) { return batchOf(rng, pool.At(step)), nil }
		},
	}
}

// A page is a rendered picture that windows are cut from.
type page struct {
	picture    *imaging.Pyramid
	toPicture  imaging.Homography // from cells
	class      int
	rows, cols float64
}

func newPage(rng *rand.Rand, kit *render.Kit, games [][]solver.Kind) page {
	layout := render.Layout{MinPitch: 22, MaxPitch: 40, Margin: 3}
	p := page{rows: 8, cols: 8}
	var drawn *render.Picture
	if rng.Float64() < 0.13 {
		drawn = kit.Decoy(rng, layout)
	} else {
		kinds := slices.Concat(games...)
		kind := kinds[rng.IntN(len(kinds))]
		p.class = 1 + slices.IndexFunc(games, func(game []solver.Kind) bool { return slices.Contains(game, kind) })
		drawn = kit.Random(rng, kind, layout)
		rows, cols := drawn.Board.Size()
		p.rows, p.cols = float64(rows), float64(cols)
	}
	p.picture, p.toPicture = imaging.NewPyramid(drawn.Image), imaging.Scaling(drawn.Pitch, drawn.Origin.X, drawn.Origin.Y)
	return p
}

func batchOf(rng *rand.Rand, pages []page) nn.Batch {
	in := nn.NewTensor(batchSize, windowSide, windowSide, imaging.Channels)
	var games, across, down []int
	for i, pick := range rng.Perm(len(pages))[:batchSize] {
		p := pages[pick]
		toCells, known := p.window(rng)
		imaging.Planes(p.picture.View(toCells.Then(p.toPicture), image.Pt(windowSide, windowSide)), detailSide, in.Example(i))
		for spot := range windowSpots * windowSpots {
			x, y := spotToView.Then(toCells).Apply(float64(spot%windowSpots), float64(spot/windowSpots))
			if known && p.class > 0 && x >= 0 && y >= 0 && x < p.cols && y < p.rows && p.picture.Holds(p.toPicture.Apply(x, y)) {
				games, across, down = append(games, p.class), append(across, int(x*phases)%phases), append(down, int(y*phases)%phases)
			} else {
				games, across, down = append(games, 0), append(across, -1), append(down, -1)
			}
		}
	}
	return nn.Batch{Input: in, Targets: map[string]nn.Target{"game": {Labels: games}, "across": {Labels: across}, "down": {Labels: down}}}
}

// window chooses a map from a window's pixels to cells. Some windows show cells
// far too small or too large, which must not pass for a board.
func (p page) window(rng *rand.Rand) (toCells imaging.Homography, known bool) {
	between := func(low, high float64) float64 { return low + (high-low)*rng.Float64() }
	low, high := minPitch, maxPitch
	switch chance := rng.Float64(); {
	case chance < 0.04:
		low, high = 0.45*minPitch, 0.65*minPitch
	case chance < 0.1:
		low, high = 1.6*maxPitch, 3*maxPitch
	}
	pitch := math.Exp(between(math.Log(low), math.Log(high)))
	wide, tall, turn, leanX, leanY := 1/pitch, (1+0.03*rng.NormFloat64())/pitch, 0.0, 0.0, 0.0
	if rng.Float64() < 0.15 { // a photograph
		tall *= between(0.8, 1.25)
		turn, leanX, leanY = 0.12*rng.NormFloat64(), between(-0.0015, 0.0015), between(-0.002, 0.002)
	}
	sin, cos := math.Sincos(turn)
	slack := func(side float64) float64 { return max(1, side/2+1.5-windowSide/2/pitch) * between(-1, 1) }
	return imaging.Scaling(1, -windowSide/2, -windowSide/2).
		Then(imaging.Homography{wide * cos, -wide * sin, 0, tall * sin, tall * cos, 0, leanX, leanY, 1}).
		Then(imaging.Scaling(1, p.cols/2+slack(p.cols), p.rows/2+slack(p.rows))), low == minPitch
}

package locate

import (
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// Boards of a few loose tiles have a second network of the same shape. It
// leaves what the first says as it is, and is not run once that sees a larger board.
const (
	tilesModelName = "reader-tile-locator"
	maxTilesSide   = 5
	// maxTilesViewArea is in pixels. Tiles are large, so they show in a small view of any screen.
	maxTilesViewArea = 700 * 400
)

// A tileSearch is the second network at work on one picture.
type tileSearch struct {
	search
	tried    []float64 // the scales
	seen     bool      // it has found a board
	needless bool      // another game was given, or a board of too many cells has been seen clearly
}

// amend returns the boards of tiles that show at about a scale, or else what the first network found there.
func (t *tileSearch) amend(found []*Detection, scale float64) ([]*Detection, error) {
	isLarger := func(d *Detection) bool { return d.Confident() && d.longSide() > maxTilesSide }
	t.needless = t.needless || slices.ContainsFunc(found, isLarger)
	if t.needless {
		return found, nil
	}

	// Keeping an octave behind costs the other games next to nothing.
	// What the first network has found may be tiles, though, and is about to be read.
	scales := []float64{2 * scale}
	if len(found) > 0 {
		scales = append(scales, scale)
	}
	if slices.ContainsFunc(found, mayBeTiles) { // it may see them before the second can
		scales = append(scales, scale/2)
	}
	for _, scale := range scales {
		tiles, err := t.lookOnce(scale)
		if len(tiles) > 0 || err != nil {
			t.seen = true
			return tiles, err
		}
	}
	return found, nil
}

func mayBeTiles(d *Detection) bool { return d.Likely() && d.Square() && d.longSide() <= maxTilesSide }

// lookOnce returns the clear detections of a scale that has not been tried yet.
func (t *tileSearch) lookOnce(scale float64) ([]*Detection, error) {
	size := t.picture.Size()
	if slices.Contains(t.tried, scale) || float64(size.X*size.Y)/(scale*scale) > maxTilesViewArea {
		return nil, nil
	}
	t.tried = append(t.tried, scale)
	found, err := t.look(scale)
	return slices.DeleteFunc(found, func(d *Detection) bool {
		return !d.Confident() || d.longSide() > maxTilesSide+1 // it may have taken in a line too many
	}), err
}

// The shares of the second network's pages that show none of its boards.
const (
	lookalikeShare  = 0.26
	otherGameShare  = 0.18
	plainDecoyShare = 0.08
)

// TilesTask trains the second network to find some games of loose tiles, and to pass over the others.
func TilesTask(games, others [][]render.Painter) training.Task {
	task := Task(games)
	task.Name = tilesModelName
	task.About = "finds boards of loose tiles in a picture"
	task.Steps = 4000
	task.Batches = func(kit *render.Kit, seed uint64) training.BatchFunc {
		pool := training.Pool[page]{
			Seed:  seed,
			Size:  poolSize,
			Fresh: freshPages,
			Make:  func(rng *rand.Rand) page { return newTilesPage(rng, kit, games, slices.Concat(others...)) },
		}
		return func(rng *rand.Rand, step int) (nn.Batch, error) { return newBatch(rng, pool.At(step)), nil }
	}
	return task
}

func newTilesPage(rng *rand.Rand, kit *render.Kit, games [][]render.Painter, others []render.Painter) page {
	const smallest = 0.25 // of the usual scale: the network meets other boards before they are large enough to read
	layout := render.Layout{MinPitch: 26, MaxPitch: 52, Margin: 2.5, Covers: true}
	switch draw := rng.Float64(); {
	case draw < lookalikeShare:
		drawn, rows, cols := kit.Lookalike(rng, layout)
		return pageOf(drawn, noBoard, rows, cols)
	case draw < lookalikeShare+otherGameShare:
		drawn := others[rng.IntN(len(others))].Random(kit, rng, render.Layout{MinPitch: 16, MaxPitch: 26, Margin: 3})
		rows, cols := drawn.Board.Size()
		p := pageOf(drawn, noBoard, rows, cols)
		p.zoom = math.Pow(smallest, rng.Float64())
		return p
	case draw < lookalikeShare+otherGameShare+plainDecoyShare:
		drawn := kit.Decoy(rng, render.Layout{MinPitch: 18, MaxPitch: 30, Margin: 3})
		return pageOf(drawn, noBoard, decoySide, decoySide)
	}
	return gamePage(rng, kit, games, layout)
}

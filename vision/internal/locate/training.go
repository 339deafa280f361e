package locate

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// An example is a window cut from a rendered page.
const (
	windowSide  = 128 // pixels
	windowSpots = windowSide / stride
	batchSize   = 12
	// Rendering a page costs more than learning from it, so each stays in the pool for twelve steps.
	poolSize   = 4 * batchSize
	freshPages = 4
)

// The shares of the examples that are out of the ordinary.
const (
	decoyShare      = 0.12 // pages without a puzzle: about as many as of any one game
	tooSmallShare   = 0.04 // windows whose cells are far too small
	wrongScaleShare = 0.1  // those, and windows whose cells are far too large
	slantShare      = 0.08 // windows on a screenshot that are seen at a slant, as in a winning animation
	photoSlantShare = 0.7  // and those on a photograph
	turnedShare     = 0.2  // photographs that lie on their side or upside down
)

// Task trains the network to find and tell apart some games, each of which has one or more painters.
func Task(games [][]render.Painter) training.Task {
	return training.Task{
		Name:        modelName,
		About:       "finds boards in a picture, and tells their game",
		Spec:        spec(len(games)),
		Steps:       8000,
		NeedsPieces: true,
		Batches: func(kit *render.Kit, seed uint64) training.BatchFunc {
			pool := training.Pool[page]{
				Seed:  seed,
				Size:  poolSize,
				Fresh: freshPages,
				Make:  func(rng *rand.Rand) page { return newPage(rng, kit, games) },
			}
			return func(rng *rand.Rand, step int) (nn.Batch, error) { return newBatch(rng, pool.At(step)), nil }
		},
	}
}

// A page is a rendered picture that windows are cut from.
type page struct {
	truth      *render.Picture
	picture    *imaging.Pyramid
	toUpright  imaging.Homography // from the cells as they are seen to those that were painted
	toPicture  imaging.Homography // from the cells as they are seen
	class      int
	rows, cols float64
	zoom       float64 // of its windows, against the usual range of pitches
}

// decoySide is the cells that the windows on a page without a board are spread over.
const decoySide = 8

func newPage(rng *rand.Rand, kit *render.Kit, games [][]render.Painter) page {
	layout := render.Layout{MinPitch: 22, MaxPitch: 40, Margin: 3, Covers: true}
	if rng.Float64() < decoyShare {
		return pageOf(kit.Decoy(rng, layout), noBoard, decoySide, decoySide)
	}
	return gamePage(rng, kit, games, layout)
}

func gamePage(rng *rand.Rand, kit *render.Kit, games [][]render.Painter, layout render.Layout) page {
	// Each painter is as likely as any other, so a game with two gets twice the pages.
	var classes []int
	for game, painters := range games {
		for range painters {
			classes = append(classes, game+1)
		}
	}
	pick := rng.IntN(len(classes))
	drawn := slices.Concat(games...)[pick].Random(kit, rng, layout)
	rows, cols := drawn.Board.Size()
	p := pageOf(drawn, classes[pick], rows, cols)
	if drawn.Photographed && rows == cols && rng.Float64() < turnedShare {
		p.toUpright = imaging.QuarterTurns(1+rng.IntN(3), p.rows)
		p.toPicture = p.toUpright.Then(p.toPicture)
	}
	return p
}

func pageOf(drawn *render.Picture, class, rows, cols int) page {
	return page{
		truth:     drawn,
		picture:   imaging.NewPyramid(drawn.Image),
		toUpright: imaging.Scaling(1, 0, 0),
		toPicture: imaging.Scaling(drawn.Pitch, drawn.Origin.X, drawn.Origin.Y),
		class:     class,
		rows:      float64(rows),
		cols:      float64(cols),
		zoom:      1,
	}
}

// showsBoardAt reports whether a point, in cells, lies on a board and in the picture.
func (p page) showsBoardAt(x, y float64) bool {
	onBoard := p.class != noBoard && p.truth.Shows(paint.Pt(p.toUpright.Apply(x, y)))
	return onBoard && p.picture.Contains(p.toPicture.Apply(x, y))
}

// labels holds each head's right answer for every spot of a batch.
type labels struct{ game, across, down, hidden []int }

func (l *labels) addOffBoard() {
	l.game = append(l.game, noBoard)
	l.across = append(l.across, training.NoLabel)
	l.down = append(l.down, training.NoLabel)
	l.hidden = append(l.hidden, training.NoLabel)
}

func (l *labels) addOnBoard(p page, x, y float64) {
	l.game = append(l.game, p.class)
	l.across = append(l.across, int(x*phaseBins)%phaseBins)
	l.down = append(l.down, int(y*phaseBins)%phaseBins)
	hidden := 0
	if p.truth.Hides(paint.Pt(p.toUpright.Apply(x, y))) {
		hidden = 1
	}
	l.hidden = append(l.hidden, hidden)
}

func newBatch(rng *rand.Rand, pages []page) nn.Batch {
	in := nn.NewTensor(batchSize, windowSide, windowSide, imaging.Channels)
	var want labels
	for i, pick := range rng.Perm(len(pages))[:batchSize] {
		p := pages[pick]
		pitch, inRange := randomPitch(rng)
		toCells := p.randomWindow(rng, pitch*p.zoom)
		view := p.picture.View(toCells.Then(p.toPicture), image.Pt(windowSide, windowSide))
		imaging.Features(view, contrastSide, in.Example(i))

		spotToCells := spotToView.Then(toCells)
		for spot := range windowSpots * windowSpots {
			x, y := spotToCells.Apply(float64(spot%windowSpots), float64(spot/windowSpots))
			if inRange && p.showsBoardAt(x, y) {
				want.addOnBoard(p, x, y)
			} else {
				want.addOffBoard()
			}
		}
	}
	return nn.Batch{Input: in, Targets: map[string]nn.Target{
		gameHead:   {Labels: want.game},
		acrossHead: {Labels: want.across},
		downHead:   {Labels: want.down},
		hiddenHead: {Labels: want.hidden},
	}}
}

// randomPitch chooses the pixels to a cell. Some are far out of the network's range, and must not pass for a board.
func randomPitch(rng *rand.Rand) (pitch float64, inRange bool) {
	low, high := minPitch, maxPitch
	draw := rng.Float64()
	switch {
	case draw < tooSmallShare:
		low, high = 0.45*minPitch, 0.65*minPitch
	case draw < wrongScaleShare:
		low, high = 1.6*maxPitch, 3*maxPitch
	}
	return math.Exp(uniform(rng, math.Log(low), math.Log(high))), draw >= wrongScaleShare
}

// randomWindow chooses a map from a window's pixels to cells.
func (p page) randomWindow(rng *rand.Rand, pitch float64) imaging.Homography {
	scaleX := 1 / pitch
	scaleY := (1 + 0.03*rng.NormFloat64()) / pitch
	var angle, skew, leanX, leanY float64
	share := slantShare
	if p.truth.Photographed {
		share = photoSlantShare
	}
	if rng.Float64() < share {
		scaleY *= uniform(rng, 0.8, 1.25)
		angle = 0.1 * rng.NormFloat64()
		skew = 0.04 * rng.NormFloat64()
		leanX = uniform(rng, -0.0015, 0.0015)
		leanY = uniform(rng, -0.002, 0.002)
	}
	sin, cos := math.Sincos(angle)
	camera := imaging.Homography{
		scaleX * cos, scaleX * (skew - sin), 0,
		scaleY * sin, scaleY * cos, 0,
		leanX, leanY, 1,
	}

	middleX := randomMiddle(rng, p.cols, pitch)
	middleY := randomMiddle(rng, p.rows, pitch)
	centred := imaging.Scaling(1, -windowSide/2, -windowSide/2)
	return centred.Then(camera).Then(imaging.Scaling(1, middleX, middleY))
}

// randomMiddle places a window along a side of so many cells.
func randomMiddle(rng *rand.Rand, side, pitch float64) float64 {
	const overhang = 1.5 // cells of the page beyond the board that a window may show
	slack := max(1, side/2+overhang-windowSide/2/pitch)
	return side/2 + slack*uniform(rng, -1, 1)
}

func uniform(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }

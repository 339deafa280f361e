package locate

import (
	"cmp"
	"image"
	"math"
	"slices"

	"puzzle-arena/vision/internal/imaging"
)

// AnyGame stands for a game that is not known beforehand.
const AnyGame = -1

// A Candidate is one game and extent that a detection may have.
type Candidate struct {
	Game       int // counted from 0, in the order given to Task and then to TilesTask
	Rows, Cols int
	ToPicture  imaging.Homography // from cells
	Confident  bool
	GameProb   float64
	// Hidden holds, for each cell row by row, the probability that something lies over it.
	Hidden []float64
	// Covered says that the board would have to go on under something to have this size.
	Covered bool
	// Likeliest says that no other extent fits the detection better, and Adds that this one has cells which that lacks.
	Likeliest, Adds bool
	// Sharp says that the network is sure of the cells up to the edges, so that none can have been missed.
	Sharp bool

	score float64
}

// Candidates lists the plausible games and extents, likeliest first, among the sizes that
// each game has. A given game other than AnyGame is taken on trust.
func (d *Detection) Candidates(given int, hasSize func(game, rows, cols int) bool) []Candidate {
	const (
		// Each candidate costs a run of a cell network and of a solver.
		maxCandidates = 6
		maxPerGame    = 3
		minGameProb   = 2e-3
		// A row more or less is plausible unless the network is sure of most of its cells. This is
		// the log-odds that it may cost for each of them, of the 3.9 that a cell has at most.
		slackPerCell = 3.2
	)
	if min(d.likeliest.Dx(), d.likeliest.Dy()) < minBoardSide {
		return nil
	}
	minScore := d.score(d.likeliest) - slackPerCell*d.longSide()

	var all []Candidate
	for i, prob := range d.games {
		game := d.firstGame + i
		if given != AnyGame && game != given || given == AnyGame && prob < minGameProb {
			continue
		}
		side := int(d.longSide())
		mayBeCut := hasSize(game, side, side)
		var ofGame []Candidate
		for extent := range d.extents() {
			fits := d.score(extent) >= minScore || !mayBeCut && d.leavesOutFringe(extent)
			plausible := fits && hasSize(game, extent.Dy(), extent.Dx())
			tooSmall := mayBeCut && !d.keepsWhatIsSeen(extent)
			if plausible && d.addsLittle(extent) && !tooSmall {
				ofGame = append(ofGame, d.candidate(game, extent, game == given))
			}
		}
		perGame := maxPerGame
		if !d.Likely() && !mayBeCut { // most often another game's tiles, which are to be refused soon
			perGame = 1
		}
		all = append(all, best(ofGame, perGame)...)
	}
	return best(all, maxCandidates)
}

// keepsWhatIsSeen reports whether an extent leaves out no line of cells that plainly belongs to the board.
// A board that has lost a row would otherwise pass for a smaller one, less a column.
func (d *Detection) keepsWhatIsSeen(extent image.Rectangle) bool {
	const maxPerCell = 0.4 // log-odds: three to two
	lost := d.score(d.likeliest) - d.score(d.likeliest.Intersect(extent))
	return lost <= maxPerCell*d.longSide()
}

// leavesOutFringe reports whether an extent holds most of what was seen, and
// leaves out only what the network is less sure of, such as a keypad.
func (d *Detection) leavesOutFringe(extent image.Rectangle) bool {
	const maxPerCell = 2.5 // log-odds, of the 3.9 that a sure cell has
	kept := d.likeliest.Intersect(extent)
	keptCells := kept.Dx() * kept.Dy()
	lostCells := d.likeliest.Dx()*d.likeliest.Dy() - keptCells
	return lostCells < keptCells && d.score(d.likeliest)-d.score(kept) < maxPerCell*float64(lostCells)
}

// addsLittle reports whether an extent takes in no line of cells that plainly lies off the board, such as its buttons.
func (d *Detection) addsLittle(extent image.Rectangle) bool {
	const maxPerCell = 1.5 // log-odds: about one to four
	lost := d.score(d.likeliest.Intersect(extent)) - d.score(extent)
	return lost <= maxPerCell*d.longSide()
}

// reachesUnderCover reports whether the cells that an extent adds to the likeliest one lie under something.
func (d *Detection) reachesUnderCover(extent image.Rectangle) bool {
	const minHidden, minCells = 0.3, 2 // where no board shows the network is unsure of this too
	count := 0
	for i, prob := range d.hiddenProbs(extent) {
		at := extent.Min.Add(image.Pt(i%extent.Dx(), i/extent.Dx()))
		if prob > minHidden && !at.In(d.likeliest) {
			count++
		}
	}
	return count >= minCells
}

// hiddenProbs returns the probability that each cell of an extent is hidden, row by row.
func (d *Detection) hiddenProbs(extent image.Rectangle) (probs []float64) {
	for _, row := range d.cells[extent.Min.Y:extent.Max.Y] {
		for _, cell := range row[extent.Min.X:extent.Max.X] {
			probs = append(probs, cell.hidden/max(cell.spots, 1))
		}
	}
	return probs
}

func (d *Detection) candidate(game int, extent image.Rectangle, trusted bool) Candidate {
	// Nearly all boards are square, and an oblong one is more often a part of one.
	const oblongCost, minOblongOnBoard = 8.0, 0.96
	const minSharpOnBoard = 0.98

	prob := d.games[game-d.firstGame]
	gameWeight := d.longSide() / 2 // the game counts for as much as half a row of cells
	c := Candidate{
		Game:      game,
		Covered:   d.reachesUnderCover(extent),
		Sharp:     extent == d.likeliest && d.converged && d.onBoard > minSharpOnBoard,
		Adds:      !extent.In(d.likeliest),
		Likeliest: extent == d.likeliest,
		GameProb:  prob,
		Hidden:    d.hiddenProbs(extent),
		Rows:      extent.Dy(),
		Cols:      extent.Dx(),
		ToPicture: imaging.Scaling(1, float64(extent.Min.X), float64(extent.Min.Y)).Then(d.toPicture),
		Confident: extent == d.likeliest && d.Confident() && (trusted || prob > 0.5),
		score:     d.score(extent) + gameWeight*math.Log(prob+epsilon),
	}
	if c.Rows != c.Cols {
		c.score -= oblongCost
		c.Confident = c.Confident && d.onBoard > minOblongOnBoard
	}
	return c
}

func (d *Detection) longSide() float64 { return float64(max(d.likeliest.Dx(), d.likeliest.Dy())) }

func best(candidates []Candidate, count int) []Candidate {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[:min(len(candidates), count)]
}

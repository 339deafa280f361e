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
	Game       int // counted from 0, in the order given to Task
	Rows, Cols int
	ToPicture  imaging.Homography // from cells
	Confident  bool

	score float64
}

// Candidates lists the plausible games and extents, likeliest first, among the sizes that
// each game has. A given game other than AnyGame is taken on trust.
func (d *Detection) Candidates(given int, hasSize func(game, rows, cols int) bool) []Candidate {
	const (
		// Each candidate costs a run of a cell network and of a solver.
		maxCandidates = 6
		maxPerGame    = 3
		minGameProb   = 1e-3
		// A row more or less is plausible unless the network is sure of most of its cells. This is
		// the log-odds that it may cost for each of them, of the 3.9 that a cell has at most.
		slackPerCell = 3.2
	)
	if min(d.likeliest.Dx(), d.likeliest.Dy()) < minBoardSide {
		return nil
	}
	minScore := d.score(d.likeliest) - slackPerCell*d.longSide()

	var all []Candidate
	for game, prob := range d.games {
		if given != AnyGame && game != given || given == AnyGame && prob < minGameProb {
			continue
		}
		var ofGame []Candidate
		for extent := range d.extents() {
			if d.score(extent) >= minScore && hasSize(game, extent.Dy(), extent.Dx()) {
				ofGame = append(ofGame, d.candidate(game, extent, game == given))
			}
		}
		all = append(all, best(ofGame, maxPerGame)...)
	}
	return best(all, maxCandidates)
}

func (d *Detection) candidate(game int, extent image.Rectangle, trusted bool) Candidate {
	// Nearly all boards are square, and an oblong one is more often a part of one.
	const oblongCost, minOblongOnBoard = 8.0, 0.96

	prob := d.games[game]
	gameWeight := d.longSide() / 2 // the game counts for as much as half a row of cells
	c := Candidate{
		Game:      game,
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

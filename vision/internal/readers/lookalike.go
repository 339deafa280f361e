package readers

import (
	"math/rand/v2"

	"puzzle-arena/vision/internal/render"
)

// Loose tiles look much like a 2048, a keypad or a calendar, so their network is shown those too.
const (
	lookalikeHead  = "lookalike"
	lookalikeShare = 0.1 // of the training pictures
)

// lookalikeExample returns an example whose cells teach the lookalike head alone.
func (r *Reader) lookalikeExample(rng *rand.Rand, kit *render.Kit) example {
	truth, rows, cols := kit.Lookalike(rng, r.layout())
	for side := min(rows, cols); truth.Board == nil; side-- { // the largest board that fits in its corner
		if board, err := r.Blank("", side, side); err == nil {
			truth.Board = board
		}
	}
	e := r.exampleOf(rng, truth)
	e.lookalike = true
	return e
}

// isLookalike lets the cells vote on whether they are something else than the game's.
func (s *scan) isLookalike() bool {
	votes := 0.0
	for _, c := range s.cells {
		probs := s.probs(lookalikeHead, c)
		votes += logOdds(probs[1], probs[0])
	}
	return votes > 0
}

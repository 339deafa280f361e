// Package selfplay turns the games that an engine plays against itself into examples to learn from.
package selfplay

import (
	"math/rand/v2"

	"puzzle-arena/solver/duel"
)

// Returns gives each position of a game its λ-return: the share of the point that the side
// to move may expect, as a mean of its own search score and all later ones, in which each
// ply weighs lambda times the one before. The last score is the game's result.
//
// A discount below 1 pulls far results towards a draw, so that a nearer win is worth more.
func Returns(scores []duel.Score, lambda, discount float64) []float32 {
	returns := make([]float32, len(scores))
	var lead float64 // the share beyond a half, for the side to move
	for ply := len(scores) - 1; ply >= 0; ply-- {
		own := scores[ply].Share() - 0.5
		if lead = (1-lambda)*own - lambda*discount*lead; ply == len(scores)-1 {
			lead = own
		}
		returns[ply] = float32(0.5 + lead)
	}
	return returns
}

// A Replay keeps recent examples. Its window grows with the number added, so that the
// games of a weak early player are soon forgotten and those of a settled one are kept.
type Replay[Example any] struct {
	examples []Example
	added    int
}

// Add keeps an example.
func (r *Replay[Example]) Add(example Example) {
	const least, most = 10_000, 500_000
	r.examples = append(r.examples, example)
	if r.added++; len(r.examples) > min(max(r.added*3/5, least), most) {
		clear(r.examples[:1])
		r.examples = r.examples[1:]
	}
}

// Len returns the number of examples kept.
func (r *Replay[Example]) Len() int { return len(r.examples) }

// Draw returns an example at random. There must be one.
func (r *Replay[Example]) Draw(rng *rand.Rand) Example { return r.examples[rng.IntN(len(r.examples))] }

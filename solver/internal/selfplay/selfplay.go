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
		if ply == len(scores)-1 {
			lead = own
		} else {
			lead = (1-lambda)*own - lambda*discount*lead // the later lead is the opponent's
		}
		returns[ply] = float32(0.5 + lead)
	}
	return returns
}

// The size of the replay window.
const (
	minWindow    = 10_000  // so that an early batch is not drawn from a few games
	maxWindow    = 500_000 // bounds the memory
	windowFifths = 3       // of the examples added so far
)

// A Replay is a replay buffer of recent examples. Its window grows with the number added, so that the
// games of a weak early player are soon forgotten and those of a settled one are kept.
type Replay[Example any] struct {
	examples []Example
	added    int
}

// Add keeps an example.
func (r *Replay[Example]) Add(example Example) {
	r.examples = append(r.examples, example)
	r.added++
	window := min(max(r.added*windowFifths/5, minWindow), maxWindow)
	if len(r.examples) > window {
		clear(r.examples[:1])
		r.examples = r.examples[1:]
	}
}

// Draw returns an example at random. There must be one.
func (r *Replay[Example]) Draw(rng *rand.Rand) Example { return r.examples[rng.IntN(len(r.examples))] }

package arena

import (
	"context"
	"math"

	"puzzle-arena/nn"
)

// A mind decides how long a network thinks about each move.
type mind struct {
	thought *nn.Thought
	logits  []float32 // averaged over the last few spells of thought, which evens out swings
	spare   int       // spells left for pondering
}

const (
	loopsPerSpell = 2
	firstSpells   = 8   // the least before the first move; later ones start from the memory of it
	spellsPerMove = 32  // the most
	spareSpells   = 400 // the most for a whole puzzle, beyond one a move
	sureLogit     = 5   // a chance of 99.3%
	steady        = 0.003
	smoothing     = 0.5
)

func newMind(net *nn.GridNet, graph nn.Graph) (*mind, error) {
	thought, err := net.Consider(graph)
	return &mind{thought: thought, spare: spareSpells}, err
}

// choose thinks until it is sure of a move, has stopped changing its mind, or is out of time.
func (m *mind) choose(ctx context.Context, standings []nn.Standing, questions [][]int) []int {
	m.thought.Look(standings)
	least := 1
	if m.logits == nil {
		m.logits, least = make([]float32, len(standings)), firstSpells
	}
	previous := float32(math.Inf(1))
	for spell := 1; ; spell++ {
		for node, logit := range m.thought.Think(loopsPerSpell) {
			m.logits[node] += smoothing * (logit - m.logits[node])
		}
		question, top := surest(questions, m.logits)
		decided := top > sureLogit || max(top-previous, previous-top) < steady || spell >= spellsPerMove || m.spare <= 0
		if decided && spell >= least || ctx.Err() != nil {
			return question
		}
		previous = top
		m.spare--
	}
}

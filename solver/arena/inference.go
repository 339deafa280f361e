package arena

import (
	"context"
	"slices"

	"puzzle-arena/nn"
)

// A mind decides how long a network thinks about each move.
type mind struct {
	attention
	thought *nn.Thought
	logits  []float32
	spare   int // spells left for pondering
	// convinced is set when the network holds to a likely answer to every open question.
	convinced bool
	probing   bool // it thinks on though it is sure of some move
}

const (
	glanceLoops   = 8 // as many as in a step of training
	loopsPerSpell = 4
	calmSpells    = 3    // before the first stir, and for a conviction to last
	guessSpells   = 32   // for a guess, when the spare ones are spent
	spareSpells   = 3000 // for a whole puzzle; a move may take half of what is left
	sureLogit     = 3    // a chance of 95%
	likelyLogit   = 1.5  // a chance of 82%; a network that has a whole answer is seldom sure of every part at once
	// A network whose logits move by less than this on average has nothing more to say.
	steady = 0.01
)

func newMind(net *nn.GridNet, start *position) (*mind, error) {
	thought, err := net.Consider(start.graph())
	if err != nil {
		return nil, err
	}
	thought.Look(start.standings())
	m := &mind{thought: thought, logits: slices.Clone(thought.Think(glanceLoops)), spare: spareSpells}
	m.dismiss(m.logits)
	return m, nil
}

// ponder thinks until the network is convinced. Failing that, it leaves the mean of all that it has thought.
func (m *mind) ponder(ctx context.Context, standings []nn.Standing, questions [][]int) {
	m.thought.Look(m.inView(standings))
	previous, answeredSpells := slices.Clone(m.logits), 0
	for spell, most := 1, m.spare/2; ; spell++ {
		if spell > calmSpells && answeredSpells == 0 {
			m.thought.Stir()
		}
		logits, change := m.thought.Think(loopsPerSpell), float32(0)
		for node, logit := range logits {
			m.logits[node] += (logit - m.logits[node]) / float32(spell)
			change += max(logit-previous[node], previous[node]-logit)
		}
		copy(previous, logits)
		if answeredSpells++; !answersAll(questions, logits) {
			answeredSpells, m.convinced = 0, false
		} else if m.convinced = m.convinced || answeredSpells > calmSpells; m.convinced {
			copy(m.logits, logits)
		}
		_, top := surest(questions, m.logits)
		tired := spell > most && (top > sureLogit && !m.probing || spell >= guessSpells)
		if m.convinced || tired || change < steady*float32(len(logits)) || ctx.Err() != nil {
			m.spare = max(m.spare-spell+1, 0)
			return
		}
	}
}

func answersAll(questions [][]int, logits []float32) bool {
	return !slices.ContainsFunc(questions, func(question []int) bool { return !favoursAny(question, logits, likelyLogit) })
}

func favoursAny(moves []int, logits []float32, bar float32) bool {
	return slices.ContainsFunc(moves, func(move int) bool { return logits[move] > bar })
}

// shares divides certainty among some moves, the likeliest first. None is left with nothing.
func (m *mind) shares(moves []int) []float32 {
	const least = 0.04 // hard puzzles are those on which a network is sure and wrong
	shares, total := make([]float32, len(moves)), float32(0)
	for i, move := range moves {
		shares[i] = chance(m.logits[move]) + least
		total += shares[i]
	}
	for i := range shares {
		shares[i] = min(shares[i]/min(total, 1), 1) // where several moves hold, each keeps its own chance
	}
	if m.convinced && len(moves) > 0 {
		shares[0] = 1
	}
	return shares
}

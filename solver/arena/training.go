package arena

import (
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// NewLesson turns a solved puzzle into a training example. The network plays it as
// it would alone, but with each move put right, until it has the whole answer.
// So it spends its steps on the positions that it reaches and finds hard.
func NewLesson(puzzle solver.Puzzle, answer solver.Fill) (nn.Lesson, error) {
	p, err := newPosition(puzzle)
	if err != nil {
		return nn.Lesson{}, err
	}
	e := &example{position: p, holds: make([]bool, len(p.Layout().Features))}
	for _, node := range p.Holding(answer) {
		e.holds[node] = true
	}
	return nn.Lesson{Graph: p.graph(), Holds: e.holds, Next: e.next}, nil
}

// An example is a puzzle that a network is training on.
type example struct {
	position
	pruned pruningMask // nil until the network's first logits
	holds  []bool      // the label of each node
}

const (
	// halfPlayedChance is the share of examples that start with some moves made, as a player's board may.
	halfPlayedChance = 0.2
	// continueChance is how often an example goes on though the network has the answer, so that it sees endings too.
	continueChance = 0.3
	// moveChance is how often a step brings a move. The others only iterate, as a hard position needs.
	moveChance = 0.1
)

// next is the Next of an nn.Lesson.
func (e *example) next(rng *rand.Rand, logits []float32) []nn.Standing {
	if logits == nil {
		e.start(rng)
		return e.statuses()
	}
	if e.pruned == nil {
		e.prune(logits)
	}

	moves := 0
	if e.allRight(logits) {
		if rng.Float64() > continueChance {
			return nil
		}
		moves = 1 + rng.IntN(len(e.Layout().Questions))
	} else if rng.Float64() < moveChance {
		moves = 1
	}
	e.play(rng, moves, func(questions [][]int) []int {
		question, _ := surest(questions, logits)
		return question
	})

	statuses := e.statuses()
	if len(e.questions(statuses)) == 0 {
		return nil
	}
	return e.pruned.apply(statuses)
}

// start may answer up to half of the questions, at random.
func (e *example) start(rng *rand.Rand) {
	if rng.Float64() >= halfPlayedChance {
		return
	}
	moves := rng.IntN(len(e.Layout().Questions)/2 + 1)
	e.play(rng, moves, func(questions [][]int) []int { return questions[rng.IntN(len(questions))] })
}

// prune leaves out what the network rules out, but never a node that holds.
func (e *example) prune(logits []float32) {
	e.pruned = newPruningMask(logits)
	for node, holds := range e.holds {
		if holds {
			e.pruned[node] = false
		}
	}
}

// allRight reports whether the network leans the right way on every open node.
func (e *example) allRight(logits []float32) bool {
	for node, status := range e.pruned.apply(e.statuses()) {
		predicted := logits[node] > 0
		if status == nn.Open && predicted != e.holds[node] {
			return false
		}
	}
	return true
}

// play makes up to so many right moves, each for the question that pick chooses.
func (e *example) play(rng *rand.Rand, moves int, pick func(questions [][]int) []int) {
	for range moves {
		questions := e.questions(e.statuses())
		if len(questions) == 0 {
			return
		}
		question := slices.Clone(pick(questions))
		right := slices.DeleteFunc(question, func(move int) bool { return !e.holds[move] })
		e.made = append(e.made, right[rng.IntN(len(right))])
	}
}

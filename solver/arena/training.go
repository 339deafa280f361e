package arena

import (
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// NewLesson turns a solved puzzle into training. The network plays it as it
// would alone, but with each move put right, until it has the whole answer.
// So it spends its steps on the positions that it reaches and finds hard.
func NewLesson(puzzle solver.Puzzle, answer solver.Fill) (nn.Lesson, error) {
	p, err := newPosition(puzzle)
	if err != nil {
		return nn.Lesson{}, err
	}
	l := &lesson{position: p, holds: make([]bool, len(p.Layout().Features))}
	for _, node := range p.Holding(answer) {
		l.holds[node] = true
	}
	return nn.Lesson{Graph: p.graph(), Holds: l.holds, Next: l.next}, nil
}

type lesson struct {
	position
	attention
	holds []bool
}

// The chances that a lesson starts half-played, that it goes on though the
// network has the answer, and that a step brings a move and not only more thought.
const halfPlayed, lingering, moving = 0.2, 0.3, 0.1

func (l *lesson) next(rng *rand.Rand, logits []float32) []nn.Standing {
	total := len(l.Layout().Questions)
	if logits == nil {
		if rng.Float64() < halfPlayed {
			l.play(rng.IntN(total/2+1), func(questions [][]int) []int { return questions[rng.IntN(len(questions))] }, rng)
		}
		return l.standings()
	}
	if l.dismissed == nil {
		l.dismiss(logits)
		for node, holds := range l.holds {
			l.dismissed[node] = l.dismissed[node] && !holds
		}
	}
	moves := 0
	if l.mastered(logits) {
		if rng.Float64() > lingering {
			return nil
		}
		moves = 1 + rng.IntN(total)
	} else if rng.Float64() < moving {
		moves = 1
	}
	if !l.play(moves, func(questions [][]int) []int { best, _ := surest(questions, logits); return best }, rng) {
		return nil
	}
	return l.inView(l.standings())
}

// mastered reports whether the network leans the right way on every open node.
func (l *lesson) mastered(logits []float32) bool {
	for node, standing := range l.inView(l.standings()) {
		if standing == nn.Open && (logits[node] > 0) != l.holds[node] {
			return false
		}
	}
	return true
}

// play makes some right moves, and reports whether any question is left.
func (l *lesson) play(moves int, pick func([][]int) []int, rng *rand.Rand) bool {
	for ; ; moves-- {
		questions := l.questions(l.standings())
		if moves == 0 || len(questions) == 0 {
			return len(questions) > 0
		}
		right := slices.DeleteFunc(slices.Clone(pick(questions)), func(move int) bool { return !l.holds[move] })
		l.made = append(l.made, right[rng.IntN(len(right))])
	}
}

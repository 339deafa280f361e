// Package choice is how a game puts questions to a network's outputs, without either knowing the other.
// A choice is a softmax over some options, and an option's score is the sum of some outputs.
package choice

import (
	"math"
	"slices"
)

// A Set is a list of choices. The zero value is empty.
type Set struct {
	outputs []int32
	options []option
	ends    []int // of each choice, in options
}

type option struct {
	from, to int32 // in outputs
	right    bool
}

// Reset empties the set, and keeps its memory.
func (s *Set) Reset() {
	s.outputs = s.outputs[:0]
	s.options = s.options[:0]
	s.ends = s.ends[:0]
}

// Option adds an option to the next choice. Without outputs it scores 0.
func (s *Set) Option(right bool, outputs ...int) {
	from := len(s.outputs)
	for _, output := range outputs {
		s.outputs = append(s.outputs, int32(output))
	}
	s.options = append(s.options, option{from: int32(from), to: int32(len(s.outputs)), right: right})
}

// End makes a choice of the options since the last one.
func (s *Set) End() { s.ends = append(s.ends, len(s.options)) }

// YesOrNo adds a choice in which one output is the logit of yes.
func (s *Set) YesOrNo(yes bool, output int) {
	s.Option(yes, output)
	s.Option(!yes)
	s.End()
}

// Len returns the number of choices.
func (s *Set) Len() int { return len(s.ends) }

// lowestScore, below the best of a choice, keeps a probability and its gradient clear of denormals.
const lowestScore = -25

// Probabilities returns that of every option within its choice, in the order in which they were added.
func (s *Set) Probabilities(logits []float32) []float32 {
	scores := make([]float32, len(s.options))
	for i, o := range s.options {
		for _, output := range s.outputs[o.from:o.to] {
			scores[i] += logits[output]
		}
	}
	start := 0
	for _, end := range s.ends {
		softmax(scores[start:end])
		start = end
	}
	return scores
}

func softmax(scores []float32) {
	if len(scores) == 0 {
		return
	}
	best := slices.Max(scores)
	var total float32
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(max(score-best, lowestScore))))
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// CrossEntropy returns the summed loss, and in how many choices the right option has more than half of the
// probability. It adds the gradient to dLogits. Each choice must have one right option.
func (s *Set) CrossEntropy(dLogits, logits []float32) (loss float64, right int) {
	for i, probability := range s.Probabilities(logits) {
		o := s.options[i]
		gradient := probability
		if o.right {
			gradient--
			loss -= math.Log(float64(probability))
			if probability > 0.5 {
				right++
			}
		}
		for _, output := range s.outputs[o.from:o.to] {
			dLogits[output] += gradient
		}
	}
	return loss, right
}

// Package ranker scores candidates by their features. It sees numbers only, never a word.
package ranker

import (
	"math"

	"gonum.org/v1/gonum/blas/gonum"
)

var blas gonum.Implementation

// A Net adds a linear score to that of one hidden layer of rectified units. With no units it is linear.
type Net struct {
	Linear []float32   `json:"linear"`
	Hidden [][]float32 `json:"hidden,omitempty"` // by unit: a weight for each feature, and the bias
	Output []float32   `json:"output,omitempty"` // by unit
}

// Fits reports whether the net is whole, and takes so many features.
func (n *Net) Fits(features int) bool {
	for _, unit := range n.Hidden {
		if len(unit) != features+1 {
			return false
		}
	}
	return len(n.Linear) == features && len(n.Output) == len(n.Hidden)
}

// Score is the logarithm of a candidate's odds.
func (n *Net) Score(features []float32) float32 {
	score := dot(features, n.Linear)
	for i, unit := range n.Hidden {
		if level := activation(features, unit); level > 0 {
			score += n.Output[i] * level
		}
	}
	return score
}

func activation(features, unit []float32) float32 { return dot(features, unit) + unit[len(features)] }

// dot is as long as its first argument.
func dot(x, y []float32) float32 { return blas.Sdot(len(x), x, 1, y, 1) }

// LogSoftmax turns scores into the logarithms of chances that add up to 1, in place.
func LogSoftmax(scores []float32) []float32 {
	highest := float32(math.Inf(-1))
	for _, score := range scores {
		highest = max(highest, score)
	}
	var sum float64
	for _, score := range scores {
		sum += math.Exp(float64(score - highest))
	}
	for i := range scores {
		scores[i] -= highest + float32(math.Log(sum))
	}
	return scores
}

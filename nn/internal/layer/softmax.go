package layer

import (
	"math"

	"puzzle-arena/nn/internal/kernel"
)

// Softmax turns each run of so many logits into probabilities, in place.
func Softmax(logits []float32, classes int) {
	// With the greatest of a run at 0, no exponential overflows.
	for at := 0; at < len(logits); at += classes {
		row := logits[at:][:classes]
		top := row[argmax(row)]
		for i := range row {
			row[i] -= top
		}
	}

	kernel.Exp(logits)

	for at := 0; at < len(logits); at += classes {
		row := logits[at:][:classes]
		var total float32
		for _, v := range row {
			total += v
		}
		scale := 1 / total
		for i := range row {
			row[i] *= scale
		}
	}
}

// Sigmoid turns a logit into a probability.
func Sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

func argmax(row []float32) int {
	best := 0
	for i, v := range row {
		if v > row[best] {
			best = i
		}
	}
	return best
}

package layer

import (
	"puzzle-arena/internal/choice"
	"puzzle-arena/nn/internal/graph"
)

// Options is the cross-entropy of each example's choices, whose options are scored by sums
// of its outputs. Those are numbered position×Classes + class.
type Options struct {
	Classes int
	Choices []*choice.Set
}

func (o Options) evaluate(pool *graph.Pool, d, outputs []float32, width int) Tally {
	positions := len(outputs) / width / len(o.Choices)
	logits := pool.Get(positions * o.Classes)
	dLogits := pool.Get(len(logits))

	var tally Tally
	for n, set := range o.Choices {
		first := n * positions * width
		Unpad(logits, outputs[first:], o.Classes, width)
		clear(dLogits)
		loss, right := set.CrossEntropy(dLogits, logits)
		tally.Add(Tally{Loss: loss, Count: set.Len(), Right: right})
		for position := range positions {
			copy(d[first+position*width:], dLogits[position*o.Classes:][:o.Classes])
		}
	}
	return tally
}

// Unpad fills logits with the first classes of each position of padded.
func Unpad(logits, padded []float32, classes, width int) {
	for position := range len(logits) / classes {
		copy(logits[position*classes:], padded[position*width:][:classes])
	}
}

package eval

import (
	"fmt"
	"math"

	"puzzle-arena/nn"
	"puzzle-arena/solver/duel"
)

// Units is the number of hidden units that each side has. The vector code is written for it.
const Units = 32

// The integers that stand for 1 in a unit's sum, and in its activation.
const (
	sumScale        = 1 << 11
	activationScale = 1 << 14
)

// A row is what a term adds to the units of its own side, then to those of the other.
type row [2 * Units]int16

// A head turns sums into a score.
type head struct {
	bias   [Units]int16
	output row // for the units of the side to move, then the other's
}

// Weights are an [nn.SparseNet] in 16-bit integers, whose sums can be updated without drifting.
type Weights struct {
	rows [Terms]row
	head head
}

// NewWeights quantizes a network's weights.
func NewWeights(net *nn.SparseNet) (*Weights, error) {
	spec := net.Spec()
	if spec.Inputs != Terms || spec.Units != Units {
		return nil, fmt.Errorf("the network has %d inputs and %d units, and the chess evaluation %d and %d",
			spec.Inputs, spec.Units, Terms, Units)
	}

	w := new(Weights)
	rows := net.Parameter("rows")
	for term := range w.rows {
		quantize(w.rows[term][:], rows[term*len(row{}):], sumScale, math.MaxInt16)
	}
	quantize(w.head.bias[:], net.Parameter("bias"), sumScale, math.MaxInt16)
	const maxOutputWeight = math.MaxInt32 / float64(activationScale*len(row{})) // so that the output fits 32 bits
	quantize(w.head.output[:], net.Parameter("output"), duel.ScorePerLogit, maxOutputWeight)
	return w, nil
}

func quantize(whole []int16, values []float32, scale, limit float64) {
	for i := range whole {
		whole[i] = int16(min(max(math.Round(float64(values[i])*scale), -limit), limit))
	}
}

// accumulatePlain sets sum to start plus the row of each term times its count.
func accumulatePlain(sum, start *row, rows *[Terms]row, terms []nn.Term) {
	*sum = *start
	for _, term := range terms {
		for i, weight := range &rows[term.Index] {
			sum[i] += weight * term.Count
		}
	}
}

// activatePlain returns the network's output, given the sums of the side to move and of the other.
func activatePlain(mover, other *row, h *head) (output int32) {
	// The activation is a squared clipped ReLU.
	squared := func(sum int16) int32 {
		clipped := int32(min(max(sum, 0), sumScale-1))
		return clipped * clipped / (sumScale * sumScale / activationScale)
	}
	for i, bias := range &h.bias {
		output += squared(bias+mover[i]+other[Units+i]) * int32(h.output[i])
		output += squared(bias+other[i]+mover[Units+i]) * int32(h.output[Units+i])
	}
	return output
}

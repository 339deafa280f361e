package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Linear is a tensor times a matrix of weights, which is input channels × output channels.
type Linear struct {
	X       Tensor
	Weights graph.Span
}

// AddLinear returns base plus the terms: a dense layer on several inputs and a residual sum, in one operation.
func AddLinear(tape *graph.Tape, base Tensor, terms ...Linear) Tensor {
	inputs := []graph.Value{base.Value}
	for _, term := range terms {
		inputs = append(inputs, term.X.Value, tape.Weight(term.Weights))
	}
	return apply(tape, addLinear{width: base.C}, base.Shape, inputs...)
}

// The inputs of an addLinear are the base, and then each term's tensor and weights.
type addLinear struct{ width int }

func (a addLinear) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	copy(out, in[0])
	sums := pool.Matrix(out, a.width)
	for i := 1; i < len(in); i += 2 {
		weights := in[i+1]
		x := pool.Matrix(in[i], len(weights)/a.width)
		kernel.MatMul(sums, x, weights, a.width, a.width, nil)
	}
}

func (a addLinear) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	copy(dIn[0], dOut)
	dSums := pool.Matrix(dOut, a.width)
	for i := 1; i < len(in); i += 2 {
		weights := in[i+1]
		channels := len(weights) / a.width
		x := pool.Matrix(in[i], channels)
		zeros := pool.Zeros(max(channels, a.width))

		dWeights := pool.Matrix(dIn[i+1], a.width)
		kernel.MatMul(dWeights, x.T(), dOut, a.width, a.width, zeros)
		if dIn[i] != nil {
			dx := pool.Matrix(dIn[i], channels)
			kernel.MatMul(dx, dSums, pool.Transposed(weights, a.width), channels, channels, zeros)
		}
		pool.Put(zeros)
	}
}

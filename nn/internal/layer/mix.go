package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// Mix returns base plus each of the terms times its matrix of weights: a dense
// layer on several inputs and a residual sum, in one operation.
func Mix(f *graph.Flow, base Tensor, terms ...Term) Tensor {
	inputs := []graph.Value{base.Value}
	for _, term := range terms {
		inputs = append(inputs, term.X.Value, f.Weight(term.Weights))
	}
	return Tensor{base.Shape, f.Apply(mix{base.C}, base.Size(), inputs...)}
}

// A Term is a tensor with the matrix, input channels × output channels, that Mix multiplies it by.
type Term struct {
	X       Tensor
	Weights graph.Span
}

type mix struct{ width int }

func (m mix) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	copy(out, in[0])
	sums := pool.Matrix(out, m.width)
	for i := 1; i < len(in); i += 2 {
		x, weights := in[i], in[i+1]
		kernel.MatMul(sums, pool.Matrix(x, len(weights)/m.width), weights, m.width, m.width, nil)
	}
}

func (m mix) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	copy(dIn[0], dOut)
	dSums := pool.Matrix(dOut, m.width)
	for i := 1; i < len(in); i += 2 {
		x, weights := in[i], in[i+1]
		channels := len(weights) / m.width
		zeros := pool.Zeros(max(channels, m.width))
		kernel.MatMul(pool.Matrix(dIn[i+1], m.width), pool.Matrix(x, channels).T(), dOut, m.width, m.width, zeros)
		if dIn[i] != nil {
			kernel.MatMul(pool.Matrix(dIn[i], channels), dSums, pool.Transposed(weights, m.width), channels, channels, zeros)
		}
		pool.Put(zeros)
	}
}

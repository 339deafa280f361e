package nn

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Tensor holds N examples of H rows and W columns, with the C channels of a position side by side.
type Tensor struct {
	N, H, W, C int
	Data       []float32
}

// NewTensor returns a tensor of zeros.
func NewTensor(n, h, w, c int) Tensor {
	return Tensor{N: n, H: h, W: w, C: c, Data: make([]float32, n*h*w*c)}
}

// At returns the channels of one position.
func (t Tensor) At(n, y, x int) []float32 { return t.Data[((n*t.H+y)*t.W+x)*t.C:][:t.C] }

// Example returns all the numbers of one example.
func (t Tensor) Example(n int) []float32 { return t.examples(n, n+1).Data }

func (t Tensor) examples(from, to int) Tensor {
	size := t.H * t.W * t.C
	t.N = to - from
	t.Data = t.Data[from*size : to*size]
	return t
}

func (t Tensor) shape() layer.Shape { return layer.Shape{N: t.N, H: t.H, W: t.W, C: t.C} }

// input brings the tensor into a pass.
func (t Tensor) input(tape *graph.Tape) layer.Tensor {
	return layer.Tensor{Shape: t.shape(), Value: tape.Input(t.Data)}
}

// Package layer holds the operations that networks are made of, each with its
// backward pass under its forward pass. Tensors keep their channels last, so
// that every heavy step is a matrix product.
package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Shape is the extent of a tensor: examples, rows, columns and channels.
type Shape struct{ N, H, W, C int }

// Positions returns the number of channel vectors.
func (s Shape) Positions() int { return s.N * s.H * s.W }

// Size returns the number of elements.
func (s Shape) Size() int { return s.Positions() * s.C }

// A Tensor is a shaped value of a pass.
type Tensor struct {
	Shape
	Value graph.Value
}

// Padded rounds a number of channels up to a width that the kernels take.
func Padded(channels int) int { return (channels + kernel.Panel - 1) / kernel.Panel * kernel.Panel }

// Add returns the sum of two or more tensors of one shape.
func Add(f *graph.Flow, terms ...Tensor) Tensor {
	values := make([]graph.Value, len(terms))
	for i, term := range terms {
		values[i] = term.Value
	}
	return Tensor{terms[0].Shape, f.Apply(add{}, terms[0].Size(), values...)}
}

type add struct{}

func (add) Forward(_ *graph.Pool, out []float32, in [][]float32) {
	kernel.Sum(out, in[0], in[1])
	for _, term := range in[2:] {
		kernel.Sum(out, out, term)
	}
}

func (add) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	for _, d := range dIn {
		copy(d, dOut)
	}
}

// Rectify clears the negative elements of x.
func Rectify(f *graph.Flow, x Tensor) Tensor {
	return Tensor{x.Shape, f.Apply(rectify{}, x.Size(), x.Value)}
}

type rectify struct{}

func (rectify) Forward(_ *graph.Pool, out []float32, in [][]float32) { kernel.Mask(out, in[0], in[0]) }

func (rectify) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	kernel.Mask(dIn[0], dOut, in[0])
}

// A Norm scales the channels of each position to a root mean square of 1, then
// applies a learned gain and shift. No position affects another, so a result
// depends neither on the size of the input nor on the rest of the batch.
type Norm struct {
	Gain, Shift graph.Span
	Rectify     bool
}

// Apply adds the layer to a pass.
func (n Norm) Apply(f *graph.Flow, x Tensor) Tensor {
	return Tensor{x.Shape, f.Apply(&norm{rectify: n.Rectify}, x.Size(), x.Value, f.Weight(n.Gain), f.Weight(n.Shift))}
}

type norm struct {
	rectify bool
	scales  []float32
}

func (n *norm) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	n.scales = pool.Get(len(out) / len(in[1]))
	kernel.Norm(out, n.scales, in[0], in[1], in[2], n.rectify)
}

func (n *norm) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	dx := dIn[0]
	if dx == nil {
		dx = pool.Get(len(dOut))
	}
	kernel.NormBackward(dx, dIn[1], dIn[2], dOut, n.scales, in[0], in[1], in[2], n.rectify)
}

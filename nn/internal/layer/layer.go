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

// rowsOf is the shape of a plain matrix.
func rowsOf(rows, channels int) Shape { return Shape{N: rows, H: 1, W: 1, C: channels} }

// Positions returns the number of channel vectors.
func (s Shape) Positions() int { return s.N * s.H * s.W }

// Size returns the number of elements.
func (s Shape) Size() int { return s.Positions() * s.C }

// offset returns the index of a position's first channel.
func (s Shape) offset(n, y, x int) int { return ((n*s.H+y)*s.W + x) * s.C }

// A Tensor is a shaped value of a pass.
type Tensor struct {
	Shape
	Value graph.Value
}

// apply adds an operation to a pass, and gives its result a shape.
func apply(tape *graph.Tape, op graph.Op, out Shape, inputs ...graph.Value) Tensor {
	return Tensor{Shape: out, Value: tape.Apply(op, out.Size(), inputs...)}
}

// Padded rounds a number of channels up to a width that the kernels take.
func Padded(channels int) int { return (channels + kernel.Panel - 1) / kernel.Panel * kernel.Panel }

// Add returns the sum of two or more tensors of one shape.
func Add(tape *graph.Tape, terms ...Tensor) Tensor {
	values := make([]graph.Value, len(terms))
	for i, term := range terms {
		values[i] = term.Value
	}
	return apply(tape, add{}, terms[0].Shape, values...)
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

// ReLU clears the negative elements of x.
func ReLU(tape *graph.Tape, x Tensor) Tensor { return apply(tape, relu{}, x.Shape, x.Value) }

type relu struct{}

func (relu) Forward(_ *graph.Pool, out []float32, in [][]float32) { kernel.Mask(out, in[0], in[0]) }

func (relu) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	kernel.Mask(dIn[0], dOut, in[0])
}

// GELU is a smooth ReLU: x times the standard normal distribution function at x.
func GELU(tape *graph.Tape, x Tensor) Tensor { return apply(tape, gelu{}, x.Shape, x.Value) }

type gelu struct{}

func (gelu) Forward(_ *graph.Pool, out []float32, in [][]float32) { kernel.GELU(out, in[0]) }

func (gelu) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	kernel.GELUBackward(dIn[0], dOut, in[0])
}

// Hook passes x on, and calls a function with its content when the pass runs.
func Hook(tape *graph.Tape, x Tensor, call func([]float32)) Tensor {
	return apply(tape, hook(call), x.Shape, x.Value)
}

type hook func([]float32)

func (call hook) Forward(_ *graph.Pool, out []float32, in [][]float32) {
	copy(out, in[0])
	call(out)
}

func (hook) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	copy(dIn[0], dOut)
}

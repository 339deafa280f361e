package nn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A parameter is one named tensor of a network.
type parameter struct {
	graph.Span
	name         string
	shape        []int
	mean, stdDev float64 // of its first, random values
	hidden       bool    // a matrix inside the network: it decays, and Muon may step it
}

// weights keeps all of a network's parameters in one block, so that stepping,
// averaging and saving them are one loop each.
type weights struct {
	parameters []parameter
	size       int
	block      []float32
}

// Size returns the number of weights.
func (w *weights) Size() int { return w.size }

// Parameter returns a copy of the tensor of that name in the weight file, or nil.
func (w *weights) Parameter(name string) []float32 {
	for _, p := range w.parameters {
		if p.name == name {
			return slices.Clone(p.Of(w.block))
		}
	}
	return nil
}

// declare gives a parameter the next place in the block.
func (w *weights) declare(p parameter) graph.Span {
	p.Span = graph.Span{Offset: w.size, Size: 1}
	for _, side := range p.shape {
		p.Size *= side
	}
	w.parameters = append(w.parameters, p)
	w.size += p.Size
	return p.Span
}

// matrix declares hidden weights, outputs last, whose outputs start about gain times as large as their inputs.
func (w *weights) matrix(name string, gain float64, shape ...int) graph.Span {
	inputs := 1
	for _, side := range shape[:len(shape)-1] {
		inputs *= side
	}
	return w.declare(parameter{name: name, shape: shape, stdDev: gain / math.Sqrt(float64(inputs)), hidden: true})
}

// conv declares a hidden convolution, with the gain of matrix.
func (w *weights) conv(name string, side, in, out int, gain float64) layer.Conv {
	return w.oblongConv(name, 0, side, in, out, gain)
}

// oblongConv is conv for a kernel of so many rows; 0 makes it square.
func (w *weights) oblongConv(name string, rows, side, in, out int, gain float64) layer.Conv {
	const biasShare = 0.1 // of the gain, so that the weights decide the first outputs
	return layer.Conv{
		Kernel:  side,
		Rows:    rows,
		Stride:  1,
		Weights: w.matrix(name+".weight", gain, cmp.Or(rows, side), side, in, out),
		Bias:    w.declare(parameter{name: name + ".bias", shape: []int{out}, stdDev: biasShare * gain}),
	}
}

// output declares a last 1×1 convolution.
func (w *weights) output(name string, in, classes int) layer.Conv {
	const gain = 0.2 // small, so that the first predictions are nearly uniform
	out := layer.Padded(classes)
	stdDev := gain / math.Sqrt(float64(in))
	return layer.Conv{
		Kernel:  1,
		Stride:  1,
		Weights: w.declare(parameter{name: name + ".weight", shape: []int{1, 1, in, out}, stdDev: stdDev}),
		Bias:    w.declare(parameter{name: name + ".bias", shape: []int{out}}),
	}
}

func (w *weights) norm(name string, channels int, relu bool) layer.Norm {
	return layer.Norm{
		Gain:  w.declare(parameter{name: name + ".gain", shape: []int{channels}, mean: 1}),
		Shift: w.declare(parameter{name: name + ".shift", shape: []int{channels}}),
		ReLU:  relu,
	}
}

func (w *weights) randomise(seed uint64) {
	rng := rand.New(rand.NewPCG(seed, math.MaxUint64)) // a stream that no step's examples use
	w.block = make([]float32, w.size)
	for _, p := range w.parameters {
		values := p.Of(w.block)
		for i := range values {
			values[i] = float32(p.mean + p.stdDev*rng.NormFloat64())
		}
	}
}

// Package nn holds the networks, their training and their weight files. It knows no game.
//
// A [ConvNet] is a stack of convolutions described by data. A [GridNet] loops one
// block over the constraints of a puzzle. Both serve any number of callers at
// once, and train by a [Job].
package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// Kernels names the instructions that networks run on here: "AVX-512", "AVX2" or "Go".
func Kernels() string { return kernel.Name() }

// A parameter is one named tensor of a network.
type parameter struct {
	graph.Span
	name         string
	shape        []int
	mean, spread float64 // of its first, random values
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

func (w *weights) declare(p parameter) graph.Span {
	p.Span = graph.Span{Offset: w.size, Size: 1}
	for _, side := range p.shape {
		p.Size *= side
	}
	w.parameters, w.size = append(w.parameters, p), w.size+p.Size
	return p.Span
}

// conv declares a hidden convolution whose outputs start about gain times as large as its inputs.
func (w *weights) conv(name string, side, in, out int, gain float64) layer.Conv {
	spread := gain / math.Sqrt(float64(side*side*in))
	return layer.Conv{
		Kernel: side, Stride: 1,
		Weights: w.declare(parameter{name: name + ".weight", shape: []int{side, side, in, out}, spread: spread, hidden: true}),
		Bias:    w.declare(parameter{name: name + ".bias", shape: []int{out}, spread: 0.1 * gain}),
	}
}

// output declares a last 1×1 convolution, which starts with no strong opinion.
func (w *weights) output(name string, in, classes int) layer.Conv {
	out := layer.Padded(classes)
	return layer.Conv{
		Kernel: 1, Stride: 1,
		Weights: w.declare(parameter{name: name + ".weight", shape: []int{1, 1, in, out}, spread: 0.2 / math.Sqrt(float64(in))}),
		Bias:    w.declare(parameter{name: name + ".bias", shape: []int{out}}),
	}
}

func (w *weights) norm(name string, channels int, rectify bool) layer.Norm {
	return layer.Norm{
		Gain:    w.declare(parameter{name: name + ".gain", shape: []int{channels}, mean: 1}),
		Shift:   w.declare(parameter{name: name + ".shift", shape: []int{channels}}),
		Rectify: rectify,
	}
}

func (w *weights) randomise(seed uint64) {
	rng := rand.New(rand.NewPCG(seed, math.MaxUint64)) // a stream that no step's examples use
	w.block = make([]float32, w.size)
	for _, p := range w.parameters {
		values := p.Of(w.block)
		for i := range values {
			values[i] = float32(p.mean + p.spread*rng.NormFloat64())
		}
	}
}

// flows holds the buffers of finished predictions for the next ones.
var flows = sync.Pool{New: func() any { return new(graph.Flow) }}

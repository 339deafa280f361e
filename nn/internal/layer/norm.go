package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Norm is RMS normalisation: it scales the channels of each position to a root mean square
// of 1, then applies a learned gain and shift. No position affects another, so a result
// depends neither on the size of the input nor on the rest of the batch.
type Norm struct {
	Gain, Shift graph.Span
	ReLU        bool
}

// Apply adds the layer to a pass.
func (n Norm) Apply(tape *graph.Tape, x Tensor) Tensor {
	return apply(tape, &norm{relu: n.ReLU}, x.Shape, x.Value, tape.Weight(n.Gain), tape.Weight(n.Shift))
}

// The inputs of a norm are x, the gain and the shift.
type norm struct {
	relu   bool
	scales []float32
}

func (n *norm) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	width := len(in[1])
	n.scales = pool.Get(len(out) / width)
	kernel.Norm(out, n.scales, in[0], in[1], in[2], n.relu)
}

func (n *norm) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	dx := dIn[0]
	if dx == nil { // the kernel writes it all the same
		dx = pool.Get(len(dOut))
	}
	kernel.NormBackward(dx, dIn[1], dIn[2], dOut, n.scales, in[0], in[1], in[2], n.relu)
}

package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// Relay passes messages through groups of positions. What a position says is the exponential of x.
func Relay(f *graph.Flow, x Tensor, wiring *kernel.Groups) Tensor {
	return Tensor{x.Shape, f.Apply(&relay{wiring: wiring}, x.Size(), x.Value)}
}

type relay struct {
	wiring *kernel.Groups
	said   []float32
}

func (r *relay) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	r.said = pool.Get(len(out))
	copy(r.said, in[0])
	kernel.Exp(r.said)
	kernel.PassMessages(out, r.said, r.wiring)
}

func (r *relay) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	kernel.PassMessagesBackward(dIn[0], dOut, r.said, r.wiring)
}

// Tap passes x on, and shows its content to see when the pass runs.
func Tap(f *graph.Flow, x Tensor, see func([]float32)) Tensor {
	return Tensor{x.Shape, f.Apply(tap(see), x.Size(), x.Value)}
}

type tap func([]float32)

func (see tap) Forward(_ *graph.Pool, out []float32, in [][]float32) {
	copy(out, in[0])
	see(out)
}

func (tap) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	copy(dIn[0], dOut)
}

package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// PassMessages passes messages through groups of positions. What a position sends is the exponential of x.
func PassMessages(tape *graph.Tape, x Tensor, groups *kernel.Groups) Tensor {
	return apply(tape, &messages{groups: groups}, x.Shape, x.Value)
}

type messages struct {
	groups *kernel.Groups
	sent   []float32
}

func (m *messages) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	m.sent = pool.Get(len(out))
	copy(m.sent, in[0])
	kernel.Exp(m.sent)
	kernel.PassMessages(out, m.sent, m.groups)
}

func (m *messages) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	kernel.PassMessagesBackward(dIn[0], dOut, m.sent, m.groups)
}

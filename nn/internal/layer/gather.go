package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Gather builds a row for each of some candidates: the channels of the
// positions that it points at, then features of its own.
type Gather struct {
	Pointers, Features int
	Positions          []int     // Pointers for each candidate, among all of the input's
	Values             []float32 // Features for each candidate
}

// Apply adds the layer to a pass. Rows beyond the candidates' are zero.
func (g Gather) Apply(tape *graph.Tape, x Tensor, rows int) Tensor {
	width := g.Pointers*x.C + g.Features
	return apply(tape, gather{Gather: g, channels: x.C, width: width}, rowsOf(rows, width), x.Value)
}

type gather struct {
	Gather
	channels, width int
}

func (g gather) Forward(_ *graph.Pool, out []float32, in [][]float32) {
	filled := 0
	for row := range len(g.Positions) / g.Pointers {
		for _, position := range g.Positions[row*g.Pointers:][:g.Pointers] {
			filled += copy(out[filled:], in[0][position*g.channels:][:g.channels])
		}
		filled += copy(out[filled:], g.Values[row*g.Features:][:g.Features])
	}
	clear(out[filled:])
}

func (g gather) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	clear(dIn[0])
	for i, position := range g.Positions {
		row, pointer := i/g.Pointers, i%g.Pointers
		d := dIn[0][position*g.channels:][:g.channels]
		kernel.Sum(d, d, dOut[row*g.width+pointer*g.channels:][:g.channels])
	}
}

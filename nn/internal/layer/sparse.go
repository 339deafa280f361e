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
func (g Gather) Apply(f *graph.Flow, x Tensor, rows int) Tensor {
	out := Shape{rows, 1, 1, g.Pointers*x.C + g.Features}
	return Tensor{out, f.Apply(gather{g, x.C, out.C}, out.Size(), x.Value)}
}

type gather struct {
	Gather
	channels, width int
}

func (g gather) Forward(_ *graph.Pool, out []float32, in [][]float32) {
	for row := range len(g.Positions) / g.Pointers {
		for _, position := range g.Positions[row*g.Pointers:][:g.Pointers] {
			out = out[copy(out, in[0][position*g.channels:][:g.channels]):]
		}
		out = out[copy(out, g.Values[row*g.Features:][:g.Features]):]
	}
	clear(out)
}

func (g gather) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	clear(dIn[0])
	for i, position := range g.Positions {
		d := dIn[0][position*g.channels:][:g.channels]
		kernel.Sum(d, d, dOut[i/g.Pointers*g.width+i%g.Pointers*g.channels:][:g.channels])
	}
}

// Groups is the cross-entropy of a softmax over each run of positions, which have one output each.
type Groups struct {
	Sizes  []int
	Labels []int // a place within each run
}

func (g Groups) judge(_ *graph.Pool, d, outputs []float32, width int) (tally Tally) {
	var chances []float32
	for n, size := range g.Sizes {
		chances = chances[:0]
		for i := range size {
			chances = append(chances, outputs[i*width])
		}
		Softmax(chances, size)
		tally.score(chances, g.Labels[n])
		for i, slope := range chances {
			d[i*width] = slope
		}
		d, outputs = d[size*width:], outputs[size*width:]
	}
	return tally
}

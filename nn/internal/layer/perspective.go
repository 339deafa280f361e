package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Contest is one example for a Perspective: the terms of two sides, and a logit to start from.
// Package nn exports it, so its name is fixed.
type Contest struct {
	Sides         [2][]kernel.Term
	Prior, Target float32
}

// A Perspective is a hidden layer as in an NNUE: it gives each of two sides the same units. A term's
// row adds its first half to the units of its own side and its second to the other's. The units are
// clipped to [0, 1], squared and weighed into one logit.
type Perspective struct{ Rows, Bias, Output graph.Span }

// Apply adds the layer to a pass.
func (p Perspective) Apply(tape *graph.Tape, examples []Contest) Tensor {
	return apply(tape, &perspective{examples: examples}, rowsOf(len(examples), 1),
		tape.Weight(p.Rows), tape.Weight(p.Bias), tape.Weight(p.Output))
}

// The inputs of a perspective are the rows, the bias and the output weights.
type perspective struct {
	examples []Contest
	clipped  []float32 // both sides' units, for each example
}

func clip(x float32) float32 { return min(max(x, 0), 1) }

func (p *perspective) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	rows, bias := in[0], in[1]
	output := in[2]
	width := len(output)
	p.clipped = pool.Get(len(out) * width)
	second := pool.Get(width)

	for n, example := range p.examples {
		units := p.clipped[n*width:][:width]
		kernel.SumRows(units, rows, example.Sides[0])
		kernel.SumRows(second, rows, example.Sides[1])

		logit := example.Prior
		for i, b := range bias {
			j := i + len(bias) // the same unit of the second side
			units[i] = clip(b + units[i] + second[j])
			units[j] = clip(b + units[j] + second[i])
			logit += units[i]*units[i]*output[i] + units[j]*units[j]*output[j]
		}
		out[n] = logit
	}
}

func (p *perspective) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	for _, d := range dIn {
		clear(d)
	}
	dRows, dBias := dIn[0], dIn[1]
	output, dOutput := in[2], dIn[2]
	width := len(output)
	half := width / 2
	dUnits := pool.Get(width + half) // the first side's come again at the end, for the second side's rows

	for n, example := range p.examples {
		for i, unit := range p.clipped[n*width:][:width] {
			dOutput[i] += dOut[n] * unit * unit
			dUnits[i] = 2 * dOut[n] * unit * output[i]
			if unit == 1 { // clipped from above
				dUnits[i] = 0
			}
		}
		for i := range dBias {
			dBias[i] += dUnits[i] + dUnits[half+i]
		}

		copy(dUnits[width:], dUnits)
		kernel.SumRowsBackward(dRows, dUnits[:width], example.Sides[0])
		kernel.SumRowsBackward(dRows, dUnits[half:], example.Sides[1])
	}
}

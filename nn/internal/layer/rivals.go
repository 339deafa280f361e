package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Contest is one example for Rivals: the terms of two sides, and a logit to start from.
type Contest struct {
	Sides         [2][]kernel.Term
	Prior, Target float32
}

// Rivals gives each of two sides the same hidden units. A term's row adds its first half to the units of
// its own side and its second to the other's. The units are clipped to [0, 1], squared and weighed into one logit.
type Rivals struct{ Rows, Bias, Output graph.Span }

// Apply adds the layer to a pass.
func (r Rivals) Apply(f *graph.Flow, contests []Contest) Tensor {
	value := f.Apply(&rivals{contests: contests}, len(contests), f.Weight(r.Rows), f.Weight(r.Bias), f.Weight(r.Output))
	return Tensor{Shape{len(contests), 1, 1, 1}, value}
}

type rivals struct {
	contests []Contest
	clipped  []float32 // both sides' units, for each contest
}

func (r *rivals) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	rows, bias, output := in[0], in[1], in[2]
	width := len(output)
	r.clipped = pool.Get(len(out) * width)
	second := pool.Get(width)
	for n, contest := range r.contests {
		units := r.clipped[n*width:][:width]
		kernel.SumRows(units, rows, contest.Sides[0])
		kernel.SumRows(second, rows, contest.Sides[1])
		logit := contest.Prior
		for i, b := range bias {
			j := i + len(bias)
			units[i], units[j] = min(max(b+units[i]+second[j], 0), 1), min(max(b+units[j]+second[i], 0), 1)
			logit += units[i]*units[i]*output[i] + units[j]*units[j]*output[j]
		}
		out[n] = logit
	}
}

func (r *rivals) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	dRows, dBias, dOutput, output := dIn[0], dIn[1], dIn[2], in[2]
	clear(dRows)
	clear(dBias)
	clear(dOutput)
	width, half := len(output), len(dBias)
	slopes := pool.Get(width + half) // the first side's come again at the end, for the second side's rows
	for n, contest := range r.contests {
		for i, unit := range r.clipped[n*width:][:width] {
			dOutput[i] += dOut[n] * unit * unit
			if slopes[i] = 2 * dOut[n] * unit * output[i]; unit == 1 {
				slopes[i] = 0
			}
		}
		for i := range dBias {
			dBias[i] += slopes[i] + slopes[half+i]
		}
		copy(slopes[width:], slopes)
		kernel.SumRowsBackward(dRows, slopes[:width], contest.Sides[0])
		kernel.SumRowsBackward(dRows, slopes[half:], contest.Sides[1])
	}
}

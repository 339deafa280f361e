package kernel

import "math"

// plain is the Go twin of the vector kernels: what other processors run, and what the tests trust.
type plain struct{}

func (plain) name() string { return "Go" }

func (plain) product(c, a Scattered, b []float32, stride, width int, start []float32) {
	for i, row := range a.Rows {
		out := c.Data[c.Rows[i]:][:width]
		copy(out, start)
		for j, col := range a.Cols {
			factor := a.Data[row+col]
			for k, v := range b[j*stride:][:len(out)] {
				out[k] += factor * v
			}
		}
	}
}

func (p plain) norm(y, scales, x, gain, shift []float32, rectify bool) {
	width := len(gain)
	for r := range scales {
		in, out := x[r*width:][:width], y[r*width:][:width]
		scales[r] = 1 / sqrt(p.dot(in, in)/float32(width)+normFloor)
		for k, v := range in {
			out[k] = v*scales[r]*gain[k] + shift[k]
			if rectify {
				out[k] = max(out[k], 0)
			}
		}
	}
}

func (plain) normBack(dx, dGain, dShift, dy, scales, x, gain, shift []float32, rectify bool) {
	width := len(gain)
	for r, scale := range scales {
		in, dOut, dIn := x[r*width:][:width], dy[r*width:][:width], dx[r*width:][:width]
		var along float32
		for k, d := range dOut {
			unit := in[k] * scale
			if rectify && unit*gain[k]+shift[k] <= 0 {
				d = 0
			}
			dGain[k] += d * unit
			dShift[k] += d
			dIn[k] = d * gain[k]
			along += dIn[k] * unit
		}
		along *= scale / float32(width)
		for k, v := range in {
			dIn[k] = (dIn[k] - v*along) * scale
		}
	}
}

func (plain) blend(y []float32, keep float32, x []float32, take float32) {
	for i, v := range x {
		y[i] = keep*y[i] + take*v
	}
}

func (plain) sum(z, x, y []float32) {
	for i := range z {
		z[i] = x[i] + y[i]
	}
}

func (p plain) sumRows(sum, rows []float32, terms []Term) {
	clear(sum)
	for _, term := range terms {
		p.blend(sum, 1, rows[int(term.Index)*len(sum):][:len(sum)], float32(term.Count))
	}
}

func (p plain) sumRowsBack(dRows, dSum []float32, terms []Term) {
	for _, term := range terms {
		p.blend(dRows[int(term.Index)*len(dSum):], 1, dSum, float32(term.Count))
	}
}

func (plain) dot(x, y []float32) float32 {
	var total float64
	for i, v := range x {
		total += float64(v * y[i])
	}
	return float32(total)
}

func (p plain) columnSums(sums, x []float32) {
	for at := 0; at < len(x); at += len(sums) {
		p.sum(sums, sums, x[at:])
	}
}

func (plain) gate(y, x, by []float32) {
	for i, v := range x {
		if by[i] <= 0 {
			v = 0
		}
		y[i] = v
	}
}

func (plain) exp(x []float32) {
	for i, v := range x {
		x[i] = float32(math.Exp(float64(min(max(v, -expLimit), expLimit))))
	}
}

func (plain) adam(weights, mean, square, grad []float32, s AdamStep) {
	for i, g := range grad {
		mean[i] = s.Beta1*mean[i] + (1-s.Beta1)*g
		square[i] = s.Beta2*square[i] + (1-s.Beta2)*g*g
		weights[i] = s.Keep*weights[i] - s.Rate*mean[i]/(sqrt(square[i])+adamFloor)
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

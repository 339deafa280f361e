package kernel

// normEpsilon keeps the scale of a row of zeros finite.
const normEpsilon = 1e-5

// Norm is RMS normalisation. It scales each row of x to a root mean square of 1,
// applies a gain and a shift per column and, if asked, a ReLU. It keeps each
// row's scale for NormBackward.
func Norm(y, scales, x, gain, shift []float32, relu bool) {
	checkRows(len(scales), len(gain), x, y)
	active.norm(y, scales, x, gain, shift[:len(gain)], relu)
}

func (p plain) norm(y, scales, x, gain, shift []float32, relu bool) {
	width := len(gain)
	for r := range scales {
		in := x[r*width:][:width]
		out := y[r*width:][:width]
		scales[r] = 1 / sqrt(p.dot(in, in)/float32(width)+normEpsilon)
		for k, v := range in {
			out[k] = v*scales[r]*gain[k] + shift[k]
			if relu {
				out[k] = max(out[k], 0)
			}
		}
	}
}

// NormBackward writes the gradients of Norm.
func NormBackward(dx, dGain, dShift, dy, scales, x, gain, shift []float32, relu bool) {
	checkRows(len(scales), len(gain), x, dx, dy)
	checkRows(1, len(gain), dGain, dShift, shift)
	clear(dGain)
	clear(dShift)
	active.normBackward(dx, dGain, dShift, dy, scales, x, gain, shift, relu)
}

func (plain) normBackward(dx, dGain, dShift, dy, scales, x, gain, shift []float32, relu bool) {
	width := len(gain)
	for r, scale := range scales {
		in := x[r*width:][:width]
		dIn := dx[r*width:][:width]

		var projection float32
		for k, d := range dy[r*width:][:width] {
			normed := in[k] * scale
			if relu && normed*gain[k]+shift[k] <= 0 {
				d = 0
			}
			dGain[k] += d * normed
			dShift[k] += d
			dIn[k] = d * gain[k]
			projection += dIn[k] * normed
		}

		// The norm undoes any change along its input, so that part of the gradient is taken out.
		projection *= scale / float32(width)
		for k, v := range in {
			dIn[k] = (dIn[k] - v*projection) * scale
		}
	}
}

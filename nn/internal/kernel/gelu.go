package kernel

import "math"

// GELU sets y to x times the standard normal distribution function at x.
func GELU(y, x []float32) { active.gelu(y, x[:len(y)]) }

func (plain) gelu(y, x []float32) {
	for i, v := range x {
		y[i] = v * normalBelow(v)
	}
}

// GELUBackward writes the gradient of GELU.
func GELUBackward(dx, dy, x []float32) { active.geluBackward(dx, dy[:len(dx)], x[:len(dx)]) }

func (plain) geluBackward(dx, dy, x []float32) {
	for i, v := range x {
		dx[i] = dy[i] * (normalBelow(v) + v*normalDensity(v))
	}
}

func normalBelow(x float32) float32 { return float32(1+math.Erf(float64(x)/math.Sqrt2)) / 2 }

func normalDensity(x float32) float32 {
	return float32(math.Exp(float64(-x*x/2)) / (math.Sqrt2 * math.SqrtPi))
}

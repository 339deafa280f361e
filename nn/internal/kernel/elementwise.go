package kernel

import "math"

// Blend sets y to keep×y + take×x, as BLAS's axpby does.
func Blend(y []float32, keep float32, x []float32, take float32) {
	active.blend(y, keep, x[:len(y)], take)
}

// Scale multiplies x by a factor.
func Scale(x []float32, factor float32) { active.blend(x, factor, x, 0) }

func (plain) blend(y []float32, keep float32, x []float32, take float32) {
	for i, v := range x {
		y[i] = keep*y[i] + take*v
	}
}

// Sum sets z to x + y.
func Sum(z, x, y []float32) { active.sum(z, x[:len(z)], y[:len(z)]) }

func (plain) sum(z, x, y []float32) {
	for i := range z {
		z[i] = x[i] + y[i]
	}
}

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 { return active.dot(x, y[:len(x)]) }

// Length returns the Euclidean length of x.
func Length(x []float32) float64 { return math.Sqrt(float64(Dot(x, x))) }

func (plain) dot(x, y []float32) float32 {
	var total float64
	for i, v := range x {
		total += float64(v * y[i])
	}
	return float32(total)
}

// ColumnSums adds up the rows of x, which are as long as sums.
func ColumnSums(sums, x []float32) {
	checkRows(len(x)/len(sums), len(sums), x)
	clear(sums)
	active.columnSums(sums, x)
}

func (p plain) columnSums(sums, x []float32) {
	for at := 0; at < len(x); at += len(sums) {
		p.sum(sums, sums, x[at:])
	}
}

// Mask sets y to x where by is positive and to 0 elsewhere: a ReLU, or its gradient.
func Mask(y, x, by []float32) { active.mask(y, x[:len(y)], by[:len(y)]) }

func (plain) mask(y, x, by []float32) {
	for i, v := range x {
		if by[i] <= 0 {
			v = 0
		}
		y[i] = v
	}
}

// expLimit bounds the arguments of Exp, which keeps its results clear of denormals and infinity.
const expLimit = 60

// Exp replaces each element of x by its exponential.
func Exp(x []float32) { active.exp(x) }

func (plain) exp(x []float32) {
	for i, v := range x {
		clamped := min(max(v, -expLimit), expLimit)
		x[i] = float32(math.Exp(float64(clamped)))
	}
}

// An AdamStep holds the coefficients of one AdamW update.
type AdamStep struct {
	Beta1, Beta2 float32
	Rate         float32 // with both bias corrections folded in
	Keep         float32 // what weight decay leaves
}

// adamEpsilon keeps the step finite for a weight that has had no gradient.
const adamEpsilon = 1e-8

// Adam updates weights and the running mean and mean square of their gradient.
func Adam(weights, mean, square, grad []float32, s AdamStep) {
	n := len(weights)
	active.adam(weights, mean[:n], square[:n], grad[:n], s)
}

func (plain) adam(weights, mean, square, grad []float32, s AdamStep) {
	for i, g := range grad {
		mean[i] = s.Beta1*mean[i] + (1-s.Beta1)*g
		square[i] = s.Beta2*square[i] + (1-s.Beta2)*g*g
		weights[i] = s.Keep*weights[i] - s.Rate*mean[i]/(sqrt(square[i])+adamEpsilon)
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

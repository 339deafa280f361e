package layer

import (
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A GroupNorm gives each group of an example's channels a mean of 0 and a variance
// of 1 over all its positions, and then applies a learned gain and shift to each channel.
type GroupNorm struct {
	Groups      int
	Gain, Shift graph.Span
}

// groupNormEpsilon keeps the scale of a constant group finite.
const groupNormEpsilon = 1e-5

// Apply adds the layer to a pass.
func (g GroupNorm) Apply(tape *graph.Tape, x Tensor) Tensor {
	op := &groupNorm{Shape: x.Shape, groups: g.Groups}
	return apply(tape, op, x.Shape, x.Value, tape.Weight(g.Gain), tape.Weight(g.Shift))
}

// The inputs of a groupNorm are x, the gain and the shift.
type groupNorm struct {
	Shape
	groups        int
	means, scales []float32 // of each group of each example
}

func (g *groupNorm) example(data []float32, n int) []float32 {
	return data[g.offset(n, 0, 0):g.offset(n+1, 0, 0)]
}

// channels returns the bounds of a group.
func (g *groupNorm) channels(group int) (from, to int) {
	size := g.C / g.groups
	return group * size, (group + 1) * size
}

// share is the weight of one number in its group's mean.
func (g *groupNorm) share() float32 { return float32(g.groups) / float32(g.H*g.W*g.C) }

func (g *groupNorm) newCombination(pool *graph.Pool) kernel.Combination {
	return kernel.Combination{X: pool.Get(g.C), Y: pool.Zeros(g.C), Shift: pool.Get(g.C)}
}

func (g *groupNorm) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	gain, shift := in[1], in[2]
	g.means = pool.Get(g.N * g.groups)
	g.scales = pool.Get(g.N * g.groups)
	sums, squares := pool.Get(g.C), pool.Get(g.C)
	c := g.newCombination(pool)

	for n := range g.N {
		x := g.example(in[0], n)
		kernel.ColumnMoments(sums, squares, x, x)
		for group := range g.groups {
			from, to := g.channels(group)
			mean := total(sums[from:to]) * g.share()
			variance := max(total(squares[from:to])*g.share()-mean*mean, 0)
			scale := float32(1 / math.Sqrt(float64(variance+groupNormEpsilon)))
			g.means[n*g.groups+group] = mean
			g.scales[n*g.groups+group] = scale
			for k := from; k < to; k++ {
				c.X[k] = gain[k] * scale
				c.Shift[k] = shift[k] - mean*c.X[k]
			}
		}
		kernel.CombineColumns(g.example(out, n), x, x, c)
	}
}

func (g *groupNorm) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	gain := in[1]
	dGain, dShift := dIn[1], dIn[2]
	clear(dGain)
	clear(dShift)
	sums, products := pool.Get(g.C), pool.Get(g.C)
	c := g.newCombination(pool)

	for n := range g.N {
		x, dy := g.example(in[0], n), g.example(dOut, n)
		kernel.ColumnMoments(sums, products, dy, x)
		for group := range g.groups {
			from, to := g.channels(group)
			mean, scale := g.means[n*g.groups+group], g.scales[n*g.groups+group]

			// The norm undoes a shift or a stretch of the whole group, so those parts of the gradient are taken out.
			var shifting, stretching float32
			for k := from; k < to; k++ {
				alongNormed := (products[k] - mean*sums[k]) * scale
				dGain[k] += alongNormed
				dShift[k] += sums[k]
				shifting += gain[k] * sums[k]
				stretching += gain[k] * alongNormed
			}
			shifting *= g.share() * scale
			stretching *= g.share() * scale * scale
			for k := from; k < to; k++ {
				c.X[k] = gain[k] * scale
				c.Y[k] = -stretching
				c.Shift[k] = mean*stretching - shifting
			}
		}
		if dIn[0] != nil {
			kernel.CombineColumns(g.example(dIn[0], n), dy, x, c)
		}
	}
}

func total(x []float32) (sum float32) {
	for _, v := range x {
		sum += v
	}
	return sum
}

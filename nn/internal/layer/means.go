package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// AddMeans returns base plus a 1×1 convolution over means of x: for each position, that of its unit in each
// family. The weights are a square matrix for each family. A mean is multiplied once, not once for each position.
func AddMeans(tape *graph.Tape, base, x Tensor, families []kernel.Units, weights graph.Span) Tensor {
	op := &addMeans{families: families, width: x.C}
	return apply(tape, op, base.Shape, base.Value, x.Value, tape.Weight(weights))
}

// The inputs of an addMeans are the base, x and the weights. The first two must depend on weights.
type addMeans struct {
	families []kernel.Units
	width    int
	means    [][]float32 // of each family
}

func (a *addMeans) matrix(weights []float32, family int) []float32 {
	size := a.width * a.width
	return weights[family*size:][:size]
}

// divide turns each unit's sum into its mean.
func (a *addMeans) divide(sums []float32, units *kernel.Units) {
	for unit, size := range units.Sizes() {
		kernel.Scale(sums[unit*a.width:][:a.width], 1/float32(max(size, 1)))
	}
}

func (a *addMeans) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	sum := in[0]
	zeros := pool.Zeros(a.width)
	for i := range a.families {
		units := &a.families[i]
		means := pool.Get(len(units.Sizes()) * a.width)
		kernel.PoolRows(means, in[1], units)
		a.divide(means, units)
		a.means = append(a.means, means)

		mixed := pool.Get(len(means))
		weights := a.matrix(in[2], i)
		kernel.MatMul(pool.Matrix(mixed, a.width), pool.Matrix(means, a.width), weights, a.width, a.width, zeros)
		kernel.SpreadRows(out, sum, mixed, units)
		sum = out
		pool.Put(mixed)
	}
	pool.Put(zeros)
}

func (a *addMeans) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	copy(dIn[0], dOut)
	dx := dIn[1]
	clear(dx)
	zeros := pool.Zeros(a.width)
	for i := range a.families {
		units := &a.families[i]
		dMixed := pool.Get(len(a.means[i]))
		kernel.PoolRows(dMixed, dOut, units)

		means := pool.Matrix(a.means[i], a.width)
		dWeights := pool.Matrix(a.matrix(dIn[2], i), a.width)
		kernel.MatMul(dWeights, means.T(), dMixed, a.width, a.width, zeros)

		// The gradient of the means takes their place.
		transposed := pool.Transposed(a.matrix(in[2], i), a.width)
		kernel.MatMul(means, pool.Matrix(dMixed, a.width), transposed, a.width, a.width, zeros)
		a.divide(means.Data, units)
		kernel.SpreadRows(dx, dx, means.Data, units)
		pool.Put(dMixed)
	}
	pool.Put(zeros)
}

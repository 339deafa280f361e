// Package kernel holds the inner loops of the networks. Each has a vector body
// in C, for AVX-512, AVX2 and NEON, and a plain Go twin; the widest that the
// processor runs is chosen at start-up. The exported functions check the bounds
// that the C bodies take on trust.
package kernel

// Panel is the number of columns that kernels work on at once. The width of a
// matrix is a multiple of it.
const Panel = 16

// A set is one implementation of every kernel.
type set interface {
	name() string

	matMul(c, a Scattered, b []float32, stride, width int, bias []float32)
	norm(y, scales, x, gain, shift []float32, relu bool)
	normBackward(dx, dGain, dShift, dy, scales, x, gain, shift []float32, relu bool)
	sumRows(sum, rows []float32, terms []Term)
	sumRowsBackward(dRows, dSum []float32, terms []Term)
	passMessages(received, sent []float32, g *Groups)
	passMessagesBackward(dSent, dReceived, sent []float32, g *Groups)
	columnMoments(sums, products, x, y []float32)
	combineColumns(z, x, y []float32, c Combination)
	poolRows(pooled, x []float32, units Offsets, width int)
	spreadRows(z, x, pooled []float32, units Offsets, width int)
	toPoints(points, pixels []float32, t Tiling, width int)
	fromPoints(pixels, points []float32, t Tiling, width int)

	blend(y []float32, keep float32, x []float32, take float32)
	sum(z, x, y []float32)
	dot(x, y []float32) float32
	columnSums(sums, x []float32)
	mask(y, x, by []float32)
	exp(x []float32)
	gelu(y, x []float32)
	geluBackward(dx, dy, x []float32)
	adam(weights, mean, square, grad []float32, s AdamStep)
}

// plain is the Go twin of the vector kernels: what other processors run, and what the tests trust.
// Each of its methods stands under the function that calls it.
type plain struct{}

func (plain) name() string { return "Go" }

// sets lists what this processor runs, fastest first.
var (
	sets   = append(vectorSets(), plain{})
	active = sets[0]
)

// Name says which kernels are in use: "AVX-512", "AVX2", "NEON" or "Go".
func Name() string { return active.name() }

func checkRows(rows, width int, matrices ...[]float32) {
	for _, matrix := range matrices {
		if width%Panel != 0 || len(matrix) != rows*width {
			panic("kernel: the shapes of matrices do not agree")
		}
	}
}

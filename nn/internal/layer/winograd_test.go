package layer

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn/internal/graph"
)

// The direct convolution has the numerical gradient test; this one must agree with it.
func TestWinogradAgreesWithTheDirectConvolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func(n int) []float32 {
		values := make([]float32, n)
		for i := range values {
			values[i] = float32(rng.NormFloat64())
		}
		return values
	}
	for _, in := range []Shape{{2, 9, 9, 32}, {3, 8, 4, 16}, {1, 1, 2, 48}} {
		out, framed := Shape{in.N, in.H, in.W, 32}, Shape{in.N, in.H + 2, in.W + 2, in.C}
		inputs, dOut := [][]float32{random(in.Size()), random(9 * in.C * out.C), random(out.C)}, random(out.Size())
		run := func(op graph.Op) [][]float32 {
			var pool graph.Pool
			results := [][]float32{random(len(inputs[0])), random(len(inputs[1])), random(out.C), random(out.Size())}
			op.Forward(&pool, results[3], inputs)
			op.Backward(&pool, results[:3], dOut, inputs)
			return results
		}
		got, want := run(&winograd{in: in, out: out}), run(&conv{Conv: Conv{Kernel: 3, Stride: 1}, in: in, framed: framed, out: out})
		for part, name := range []string{"input gradient", "weight gradient", "bias gradient", "output"} {
			for i, value := range want[part] {
				if math.Abs(float64(got[part][i]-value)) > 2e-3 {
					t.Fatalf("%v: number %d of the %s is %g, want %g", in, i, name, got[part][i], value)
				}
			}
		}
	}
}

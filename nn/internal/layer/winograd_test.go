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
	for _, in := range []Shape{{N: 2, H: 9, W: 9, C: 32}, {N: 3, H: 8, W: 4, C: 16}, {N: 1, H: 1, W: 2, C: 48}} {
		out := Shape{N: in.N, H: in.H, W: in.W, C: 32}
		inputs := [][]float32{noise(rng, in.Size()), noise(rng, 3*3*in.C*out.C), noise(rng, out.C)}
		dOut := noise(rng, out.Size())

		// The results start as noise, which an operation must overwrite.
		run := func(op graph.Op) [][]float32 {
			var pool graph.Pool
			output := noise(rng, out.Size())
			dIn := [][]float32{noise(rng, len(inputs[0])), noise(rng, len(inputs[1])), noise(rng, out.C)}
			op.Forward(&pool, output, inputs)
			op.Backward(&pool, dIn, dOut, inputs)
			return append(dIn, output)
		}
		got := run(&winograd{in: in, out: out})
		want := run(newConv(Conv{Kernel: 3, Stride: 1}, in, out))

		for part, name := range []string{"input gradient", "weight gradient", "bias gradient", "output"} {
			for i, value := range want[part] {
				if math.Abs(float64(got[part][i]-value)) > 2e-3 {
					t.Fatalf("%v: number %d of the %s is %g, want %g", in, i, name, got[part][i], value)
				}
			}
		}
	}
}

package layer

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn/internal/graph"
)

func noise(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.NormFloat64())
	}
	return x
}

func randomConv(rng *rand.Rand, in, out int) Conv {
	side := 1 + rng.IntN(5)
	weights := graph.Span{Size: side * side * in * out}
	return Conv{
		Kernel:  side,
		Stride:  1 + rng.IntN(side),
		Valid:   rng.IntN(2) == 0,
		Weights: weights,
		Bias:    graph.Span{Offset: weights.Size, Size: out},
	}
}

// byDefinition works out one output of a convolution the slow way.
func byDefinition(c Conv, block, data []float32, in Shape, n, row, col, channel int) float32 {
	before := (c.Kernel - c.Stride + 1) / 2
	if c.Valid {
		before = 0
	}
	weights := c.Weights.Of(block)
	total := c.Bias.Of(block)[channel]
	for tap := range c.Kernel * c.Kernel {
		y := row*c.Stride + tap/c.Kernel - before
		x := col*c.Stride + tap%c.Kernel - before
		if y < 0 || y >= in.H || x < 0 || x >= in.W {
			continue
		}
		for k := range in.C {
			total += data[((n*in.H+y)*in.W+x)*in.C+k] * weights[(tap*in.C+k)*c.Bias.Size+channel]
		}
	}
	return total
}

func TestConvAgreesWithItsDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		in := Shape{N: 1 + rng.IntN(2), H: 5 + rng.IntN(5), W: 5 + rng.IntN(5), C: 1 + rng.IntN(5)}
		c := randomConv(rng, in.C, 16)
		block := noise(rng, c.Weights.Size+c.Bias.Size)
		x := noise(rng, in.Size())

		var tape graph.Tape
		tape.Begin(block)
		out := c.Apply(&tape, Tensor{Shape: in, Value: tape.Input(x)})

		wantRows := (in.H + c.Stride - 1) / c.Stride
		if c.Valid {
			wantRows = (in.H-c.Kernel)/c.Stride + 1
		}
		if out.H != wantRows {
			t.Fatalf("%+v on %v gives %d rows, not %d", c, in, out.H, wantRows)
		}
		for i, got := range tape.Data(out.Value) {
			position, channel := i/out.C, i%out.C
			line, col := position/out.W, position%out.W
			want := byDefinition(c, block, x, in, line/out.H, line%out.H, col, channel)
			if math.Abs(float64(got-want)) > 1e-4 {
				t.Fatalf("%+v on %v: output %d is %v, not %v", c, in, i, got, want)
			}
		}
	}
}

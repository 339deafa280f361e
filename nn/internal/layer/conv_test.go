package layer

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn/internal/graph"
)

func noise(rng *rand.Rand, n int, spread float64) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(spread * rng.NormFloat64())
	}
	return x
}

// A layout hands out the spans of a block of weights.
type layout int

func (l *layout) span(size int) graph.Span {
	*l += layout(size)
	return graph.Span{Offset: int(*l) - size, Size: size}
}

func (l *layout) conv(side, in, out int) Conv {
	return Conv{Kernel: side, Stride: 1, Weights: l.span(side * side * in * out), Bias: l.span(out)}
}

// byDefinition works out one output of a convolution the slow way.
func byDefinition(c Conv, block, x []float32, in Shape, n, row, col, channel int) float32 {
	total, before := c.Bias.Of(block)[channel], (c.Kernel-c.Stride+1)/2
	if c.Valid {
		before = 0
	}
	for tap := range c.Kernel * c.Kernel {
		y, z := row*c.Stride+tap/c.Kernel-before, col*c.Stride+tap%c.Kernel-before
		for k := 0; k < in.C && y >= 0 && y < in.H && z >= 0 && z < in.W; k++ {
			total += x[((n*in.H+y)*in.W+z)*in.C+k] * c.Weights.Of(block)[(tap*in.C+k)*c.Bias.Size+channel]
		}
	}
	return total
}

func TestConvAgreesWithItsDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		var l layout
		in := Shape{1 + rng.IntN(2), 5 + rng.IntN(5), 5 + rng.IntN(5), 1 + rng.IntN(5)}
		c := l.conv(1+rng.IntN(5), in.C, 16)
		c.Stride, c.Valid = 1+rng.IntN(c.Kernel), rng.IntN(2) == 0
		block, x := noise(rng, int(l), 1), noise(rng, in.Size(), 1)
		var f graph.Flow
		f.Begin(block)
		out := c.Apply(&f, Tensor{in, f.Input(x)})
		wantRows := (in.H + c.Stride - 1) / c.Stride
		if c.Valid {
			wantRows = (in.H-c.Kernel)/c.Stride + 1
		}
		if out.H != wantRows {
			t.Fatalf("%+v on %v gives %d rows, not %d", c, in, out.H, wantRows)
		}
		for i, got := range f.Data(out.Value) {
			at := i / out.C
			if want := byDefinition(c, block, x, in, at/out.W/out.H, at/out.W%out.H, at%out.W, i%out.C); math.Abs(float64(got-want)) > 1e-4 {
				t.Fatalf("%+v on %v: output %d is %v, not %v", c, in, i, got, want)
			}
		}
	}
}

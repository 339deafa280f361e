package nn

import (
	"math/rand/v2"
	"sync"
	"testing"
)

var readerSpec = Spec{
	Inputs: 3,
	Layers: []Layer{
		{Kernel: 4, Stride: 2, Channels: 16},
		{Kernel: 3, Stride: 2, Channels: 32},
		{Kernel: 3, Stride: 2, Channels: 48},
		{Kernel: 3, Channels: 48, Residual: 1},
		{Kernel: 6, Channels: 128, Valid: true},
	},
	Heads: []Head{{Name: "glyph", Classes: 24}},
}

func TestPredictionsIgnoreTheBatchAndOtherCallers(t *testing.T) {
	net := must(NewConvNet(readerSpec, 1))
	in := randomTensor(rand.New(rand.NewPCG(1, 1)), 13, 48, 48, 3)
	together := must(net.Predict(in))["glyph"]
	var callers sync.WaitGroup
	for n := range in.N {
		callers.Go(func() {
			alone := must(net.Predict(in.examples(n, n+1)))["glyph"].Data
			if !nearlyEqual(alone, together.Example(n), 1e-6) || !sumsToOne(alone) {
				t.Errorf("example %d gives %v alone and %v in a batch", n, alone, together.Example(n))
			}
		})
	}
	callers.Wait()
}

func TestPredictionsIgnoreTheSizeOfThePicture(t *testing.T) {
	net := must(NewConvNet(Spec{Inputs: 3, Layers: readerSpec.Layers[:2], Heads: readerSpec.Heads}, 1))
	large := randomTensor(rand.New(rand.NewPCG(1, 1)), 1, 37, 50, 3)
	small := NewTensor(1, 16, 21, 3)
	for y := range small.H {
		for x := range small.W {
			copy(small.At(0, y, x), large.At(0, y, x))
		}
	}

	a := must(net.Predict(large))["glyph"]
	b := must(net.Predict(small))["glyph"]
	if a.H != 10 || a.W != 13 || !nearlyEqual(a.At(0, 1, 2), b.At(0, 1, 2), 1e-6) {
		t.Errorf("the %d×%d output has %v where a crop has %v", a.H, a.W, a.At(0, 1, 2), b.At(0, 1, 2))
	}
}

func BenchmarkReaderStep(b *testing.B) {
	net := must(NewConvNet(readerSpec, 1))
	in := randomTensor(rand.New(rand.NewPCG(1, 1)), 64, 48, 48, 3)
	batch := Batch{Input: in, Targets: map[string]Target{"glyph": {Labels: make([]int, in.N)}}}
	must(net.Train(b.Context(), Job{Steps: b.N}, func(*rand.Rand, int) (Batch, error) { return batch, nil }))
}

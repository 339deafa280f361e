package nn

import (
	"math/rand/v2"
	"slices"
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func nearlyEqual(a, b []float32, tolerance float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return max(x-y, y-x) <= tolerance })
}

func TestPredictionsIgnoreTheBatchAndOtherCallers(t *testing.T) {
	net, in := must(NewConvNet(readerSpec, 1)), NewTensor(13, 48, 48, 3)
	copy(in.Data, noise(rand.New(rand.NewPCG(1, 1)), len(in.Data)))
	together := must(net.Predict(in))["glyph"]
	var callers sync.WaitGroup
	for n := range in.N {
		callers.Go(func() {
			alone, total := must(net.Predict(in.examples(n, n+1)))["glyph"].Data, float32(0)
			for _, chance := range alone {
				total += chance
			}
			if !nearlyEqual(alone, together.Example(n), 1e-6) || !nearlyEqual([]float32{total}, []float32{1}, 1e-5) {
				t.Errorf("example %d gives %v alone and %v in a batch", n, alone, together.Example(n))
			}
		})
	}
	callers.Wait()
}

func TestPredictionsIgnoreTheSizeOfThePicture(t *testing.T) {
	net := must(NewConvNet(Spec{3, readerSpec.Layers[:2], readerSpec.Heads}, 1))
	large, small := NewTensor(1, 37, 50, 3), NewTensor(1, 16, 21, 3)
	copy(large.Data, noise(rand.New(rand.NewPCG(1, 1)), len(large.Data)))
	for i := range small.H * small.W {
		copy(small.At(0, i/small.W, i%small.W), large.At(0, i/small.W, i%small.W))
	}
	a, b := must(net.Predict(large))["glyph"], must(net.Predict(small))["glyph"]
	if a.H != 10 || a.W != 13 || !nearlyEqual(a.At(0, 1, 2), b.At(0, 1, 2), 1e-6) {
		t.Errorf("the %d×%d output has %v where a crop has %v", a.H, a.W, a.At(0, 1, 2), b.At(0, 1, 2))
	}
}

func BenchmarkReaderStep(b *testing.B) {
	net, in := must(NewConvNet(readerSpec, 1)), NewTensor(64, 48, 48, 3)
	copy(in.Data, noise(rand.New(rand.NewPCG(1, 1)), len(in.Data)))
	batch := Batch{in, map[string]Target{"glyph": {Labels: make([]int, in.N)}}}
	must(net.Train(b.Context(), Job{Steps: b.N}, func(*rand.Rand, int) (Batch, error) { return batch, nil }))
}

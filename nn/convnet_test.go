package nn

import (
	"context"
	"math/rand/v2"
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

// glyphs draws one of 24 random 5×5 patterns into each picture, at any place, size and colour, under noise.
func glyphs(rng *rand.Rand, count int) Batch {
	in, labels := NewTensor(count, 48, 48, 3), make([]int, count)
	for n := range labels {
		labels[n] = rng.IntN(24)
		pattern := rand.NewPCG(uint64(labels[n]), 0).Uint64()
		zoom := 4 + rng.IntN(3)
		top, left := rng.IntN(48-5*zoom), rng.IntN(48-5*zoom)
		var colours [2][3]float32
		for c := range 6 {
			colours[c/3][c%3] = rng.Float32() - 1.2*float32(c/3)
		}
		for y := range 48 {
			noise := rng.Uint64()
			for x := range 48 {
				ink := uint64(0)
				if y >= top && x >= left && y < top+5*zoom && x < left+5*zoom {
					ink = pattern >> ((y-top)/zoom*5 + (x-left)/zoom) & 1
				}
				copy(in.At(n, y, x), colours[ink][:])
				in.At(n, y, x)[x%3] += 0.2 * float32(noise>>x&1)
			}
		}
	}
	return Batch{in, map[string]Target{"glyph": {Labels: labels}}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func BenchmarkReaderStep(b *testing.B) {
	net, batch := must(NewConvNet(readerSpec, 1)), glyphs(rand.New(rand.NewPCG(1, 1)), 64)
	must(net.Train(context.Background(), Job{Steps: b.N, Threads: 1}, func(*rand.Rand, int) (Batch, error) { return batch, nil }))
}

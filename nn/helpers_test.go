package nn

import (
	"math"
	"math/rand/v2"
	"slices"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func nearlyEqual(a, b []float32, tolerance float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return max(x-y, y-x) <= tolerance })
}

func noise(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.NormFloat64())
	}
	return x
}

func randomTensor(rng *rand.Rand, n, h, w, c int) Tensor {
	return Tensor{N: n, H: h, W: w, C: c, Data: noise(rng, n*h*w*c)}
}

func sumsToOne(probabilities []float32) bool {
	var total float64
	for _, probability := range probabilities {
		total += float64(probability)
	}
	return math.Abs(total-1) <= 1e-5
}

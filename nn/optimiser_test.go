package nn

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn/internal/graph"
)

func TestOrthogonaliseEvensOutSingularValues(t *testing.T) {
	const height, width = 40, 16
	x := noise(rand.New(rand.NewPCG(1, 1)), height*width)
	for i := range x {
		x[i] *= float32(1 + i%width*3)
	}
	x = orthogonalise(new(graph.Pool), x, width)

	for i := range width {
		for j := range width {
			var product, want float64
			for row := range height {
				product += float64(x[row*width+i] * x[row*width+j])
			}
			if i == j {
				want = 1
			}
			if math.Abs(product-want) > 0.55 { // five steps bring singular values to between 0.7 and 1.2
				t.Fatalf("columns %d and %d have a product of %.2f", i, j, product)
			}
		}
	}
}

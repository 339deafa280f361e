package eval

import (
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn"
)

func TestVectorCodeAgreesWithPlainGo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	fill := func(values []int16, limit int) {
		for i := range values {
			values[i] = int16(rng.IntN(2*limit) - limit)
		}
	}
	w := new(Weights)
	for term := range w.rows {
		fill(w.rows[term][:], sumScale/8)
	}
	fill(w.head.bias[:], sumScale)
	fill(w.head.output[:], 2000)
	for size := range 100 {
		var sums [2]row
		for side := range sums {
			var start, want row
			fill(start[:], sumScale)
			terms := make([]nn.Term, size)
			for i := range terms {
				terms[i] = nn.Term{Index: uint16(rng.IntN(Terms)), Count: int16(rng.IntN(9) - 4)}
			}
			accumulatePlain(&want, &start, &w.rows, terms)
			accumulate(&sums[side], &start, &w.rows, terms)
			if sums[side] != want {
				t.Fatalf("%d terms sum to %v, want %v", size, sums[side], want)
			}
		}
		got := activate(&sums[0], &sums[1], &w.head)
		want := activatePlain(&sums[0], &sums[1], &w.head)
		if got != want {
			t.Fatalf("the output is %d, want %d", got, want)
		}
	}
}

func TestANetworkOfAnotherShapeIsRefused(t *testing.T) {
	net, err := nn.NewSparseNet(nn.SparseSpec{Inputs: Terms - 1, Units: Units}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := NewWeights(net); err == nil {
		t.Error("it is taken")
	}
}

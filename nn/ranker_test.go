package nn

import (
	"math/rand/v2"
	"testing"
)

func TestRankerGradientsAndPredictions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	spec := RankerSpec{
		Inputs:   3,
		Trunk:    []Layer{{Kernel: 3, Channels: 16}},
		Pointers: 2,
		Features: 16,
		Scorer:   []Layer{{Kernel: 1, Channels: 16}},
	}
	ranker := must(NewRanker(spec, 1))
	batch := RankerBatch{
		Input:     randomTensor(rng, 2, 3, 4, 3),
		Counts:    []int{3, 2},
		Labels:    []int{2, 0},
		Positions: []int{0, 1, 0, 11, 5, 5, 7, 2, 3, 2},
		Features:  noise(rng, 5*spec.Features),
	}
	checkGradient(t, &ranker.weights, must(ranker.passes(batch)))

	both := must(ranker.Predict(batch))
	second := must(ranker.Predict(RankerBatch{
		Input:     batch.Input.examples(1, 2),
		Counts:    []int{2},
		Positions: batch.Positions[3*spec.Pointers:],
		Features:  batch.Features[3*spec.Features:],
	}))
	if !sumsToOne(both[:3]) || !nearlyEqual(both[3:], second, 1e-5) {
		t.Errorf("two grids give %v, and the second alone %v", both, second)
	}

	batch.Positions[0] = 12
	if _, err := ranker.Predict(batch); err == nil {
		t.Error("a candidate may point off the grid")
	}
}

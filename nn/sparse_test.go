package nn

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
)

func TestRankerGradientsAndPredictions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	spec := RankerSpec{Inputs: 3, Trunk: []Layer{{Kernel: 3, Channels: 16}}, Pointers: 2, Features: 16, Scorer: []Layer{{Kernel: 1, Channels: 16}}}
	ranker := must(NewRanker(spec, 1))
	batch := RankerBatch{
		Input: Tensor{2, 3, 4, 3, noise(rng, 2*3*4*3)}, Counts: []int{3, 2}, Labels: []int{2, 0},
		Positions: []int{0, 1, 0, 11, 5, 5, 7, 2, 3, 2}, Features: noise(rng, 5*16),
	}
	checkGradient(t, &ranker.net.weights, must(ranker.passes(batch)))

	both := must(ranker.Predict(batch))
	second := must(ranker.Predict(RankerBatch{Input: batch.Input.examples(1, 2), Counts: []int{2}, Positions: batch.Positions[6:], Features: batch.Features[3*16:]}))
	if math.Abs(float64(both[0]+both[1]+both[2]-1)) > 1e-5 || math.Abs(float64(both[3]-second[0])) > 1e-5 {
		t.Errorf("two grids give %v, and the second alone %v", both, second)
	}
	batch.Positions[0] = 12
	if _, err := ranker.Predict(batch); err == nil {
		t.Error("a candidate may point off the grid")
	}
}

func TestSparseNetLearnsAndLoads(t *testing.T) {
	// Either term alone wins for its side and both together lose, which no sum of weights can say.
	a, b := Term{Index: 0, Count: 2}, Term{Index: 2, Count: -1}
	examples := []SparseExample{
		{Sides: [2][]Term{{a}, nil}, Target: 0.8},
		{Sides: [2][]Term{{b}, nil}, Target: 0.8},
		{Sides: [2][]Term{{a, b}, nil}, Target: 0.2},
		{Sides: [2][]Term{nil, {a}}, Target: 0.3},
		{Target: 0.5},
		{Prior: 1, Target: 0.731},
	}
	net := must(NewSparseNet(SparseSpec{Inputs: 3, Units: 16}, 1))
	checkGradient(t, &net.weights, must(net.passes(examples)))
	job := Job{Name: "sparse", Dir: t.TempDir(), Steps: 300, Rate: 0.02, Optimiser: AdamW}
	must(net.Train(t.Context(), job, func(*rand.Rand) []SparseExample { return examples }))
	path := filepath.Join(job.Dir, "sparse.safetensors")
	for i, got := range must(must(OpenSparseNet(path)).Predict(examples)) {
		if math.Abs(float64(got-examples[i].Target)) > 0.02 {
			t.Errorf("example %d gets %v, want %v", i, got, examples[i].Target)
		}
	}
	if _, err := OpenRanker(path); err == nil {
		t.Error("a sparse network is opened as a ranker")
	}
	if _, err := net.Predict([]SparseExample{{Sides: [2][]Term{nil, {{Index: 3, Count: 1}}}}}); err == nil {
		t.Error("a term may lie beyond the inputs")
	}
}

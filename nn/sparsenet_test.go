package nn

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
)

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
	reloaded := must(OpenSparseNet(path))
	for i, got := range must(reloaded.Predict(examples)) {
		if math.Abs(float64(got-examples[i].Target)) > 0.02 {
			t.Errorf("example %d gets %v, want %v", i, got, examples[i].Target)
		}
	}

	if _, err := OpenRanker(path); err == nil {
		t.Error("a sparse network is opened as a ranker")
	}
	beyond := SparseExample{Sides: [2][]Term{nil, {{Index: 3, Count: 1}}}}
	if _, err := net.Predict([]SparseExample{beyond}); err == nil {
		t.Error("a term may lie beyond the inputs")
	}
}

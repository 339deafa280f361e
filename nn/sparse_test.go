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

func TestTableLearnsAndLoads(t *testing.T) {
	batch := TableBatch{Examples: [][]Term{{{Index: 0, Factor: 1}}, {{Index: 0, Factor: 1}, {Index: 2, Factor: -2}}}, Targets: []float32{0.731, 0.269}}
	table := NewTable([]float32{0, 7, 0})
	checkGradient(t, &NewTable(make([]float32, 3)).weights, must(table.passes(batch)))
	job := Job{Name: "table", Dir: t.TempDir(), Steps: 200, Rate: 0.05}
	must(table.Train(t.Context(), job, func(*rand.Rand, int) (TableBatch, error) { return batch, nil }))
	path := filepath.Join(job.Dir, "table.safetensors")
	for i, got := range must(OpenTable(path)).Values() {
		if want := []float32{1, 7, 1}[i]; math.Abs(float64(got-want)) > 0.05 {
			t.Errorf("weight %d is %v, want %v", i, got, want)
		}
	}
	if _, err := OpenRanker(path); err == nil {
		t.Error("a table is opened as a ranker")
	}
}

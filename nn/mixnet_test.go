package nn

import (
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"puzzle-arena/internal/choice"
)

// randomMixExample has three scattered regions, and a class to choose in each cell.
func randomMixExample(rng *rand.Rand, spec MixSpec, rows, cols int) MixExample {
	e := MixExample{
		Board:   MixBoard{Rows: rows, Cols: cols, Planes: noise(rng, rows*cols*spec.Planes)},
		Choices: new(choice.Set),
	}
	for cell := range rows * cols {
		e.Board.Regions = append(e.Board.Regions, rng.IntN(3))
		label := rng.IntN(spec.Classes)
		for class := range spec.Classes {
			e.Choices.Option(class == label, cell*spec.Classes+class)
		}
		e.Choices.End()
	}
	return e
}

// mixedBatch has enough 6×6 boards for Winograd's method, and one that takes the direct convolution.
func mixedBatch(spec MixSpec) []MixExample {
	rng := rand.New(rand.NewPCG(1, 2))
	examples := []MixExample{randomMixExample(rng, spec, 4, 5)}
	for range 6 {
		examples = append(examples, randomMixExample(rng, spec, 6, 6))
	}
	for _, e := range examples {
		e.Choices.YesOrNo(true, 1)
		e.Choices.Option(false, 0, 4, 7)
		e.Choices.Option(true, 4, 5)
		e.Choices.End()
	}
	return examples
}

// The gradients pass through GroupNorm, GELU, the means, both forms of the centre, and sums of outputs.
func TestMixNetGradients(t *testing.T) {
	for _, spec := range []MixSpec{
		{Planes: 3, Classes: 5, Width: 16, Blocks: 2},
		{Planes: 3, Classes: 5, Width: 48, Blocks: 1},
	} {
		net := must(NewMixNet(spec, 1))
		checkGradient(t, &net.weights, must(net.passes(mixedBatch(spec), 1)))
	}
}

func TestMixNetTrainsOnWhatItPredicts(t *testing.T) {
	spec := MixSpec{Planes: 3, Classes: 5, Width: 48, Blocks: 2}
	net := must(NewMixNet(spec, 1))
	examples := mixedBatch(spec)
	for i, e := range examples {
		examples[i].Logits = make([]float32, len(e.Board.Regions)*spec.Classes)
	}
	if err := newWorker(net.size).run(net.block, must(net.passes(examples, 1))); err != nil {
		t.Fatal(err)
	}
	for i, e := range examples {
		if !nearlyEqual(e.Logits, must(net.Logits(e.Board)), 1e-3) {
			t.Errorf("board %d has other logits in its batch than alone", i)
		}
	}
}

func TestMixNetHasThePublishedSizes(t *testing.T) {
	for millions, spec := range map[float64]MixSpec{
		0.43: {Planes: 8, Classes: 6, Width: 64, Blocks: 6},
		3.37: {Planes: 10, Classes: 9, Width: 128, Blocks: 12},
	} {
		if size := must(declareMixNet(spec)).Size(); math.Abs(float64(size)/1e6-millions) > 0.005 {
			t.Errorf("%+v has %d weights, want %.2fM", spec, size, millions)
		}
	}
}

func TestMixNetIsSavedAndRefusesOtherBoards(t *testing.T) {
	spec := MixSpec{Planes: 3, Classes: 5, Width: 16, Blocks: 1}
	net := must(NewMixNet(spec, 1))
	examples := mixedBatch(spec)
	job := Job{Name: "mix", Dir: t.TempDir(), Steps: 2}
	must(net.Train(t.Context(), job, 1, func(*rand.Rand, int) ([]MixExample, error) { return examples, nil }))

	path := filepath.Join(job.Dir, "mix.safetensors")
	board := examples[0].Board
	if !nearlyEqual(must(must(OpenMixNet(path)).Logits(board)), must(net.Logits(board)), 0.01) {
		t.Error("the saved network gives other logits")
	}
	if _, err := OpenGridNet(path); !errors.Is(err, ErrOtherKind) {
		t.Errorf("as a looped network it opens with %v", err)
	}
	board.Planes = board.Planes[1:]
	if _, err := net.Logits(board); err == nil {
		t.Error("a board that lacks a plane is accepted")
	}
}

package nn

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var tinySpec = Spec{
	Inputs: 1,
	Layers: []Layer{{Kernel: 3, Channels: 16}, {Kernel: 4, Channels: 16, Valid: true}},
	Heads:  []Head{{Name: "row", Classes: 4}},
}

// brightRows asks which row of a noisy picture holds its bright spot.
func brightRows(rng *rand.Rand, _ int) (Batch, error) {
	in := randomTensor(rng, 16, 4, 4, 1)
	labels := make([]int, in.N)
	for n := range labels {
		labels[n] = rng.IntN(4)
		in.At(n, labels[n], rng.IntN(4))[0] = 8
	}
	return Batch{Input: in, Targets: map[string]Target{"row": {Labels: labels}}}, nil
}

func TestEachOptimiserLearnsAndSavesAModel(t *testing.T) {
	for _, optimiser := range []Optimiser{Muon, AdamW} {
		net := must(NewConvNet(tinySpec, 1))
		held := must(brightRows(rand.New(rand.NewPCG(9, 9)), 0))
		var log strings.Builder
		job := Job{Name: "rows", Dir: t.TempDir(), Steps: 200, Optimiser: optimiser, Progress: &log}
		job.Validate = func() (Figures, error) { return net.Evaluate(held) }
		manifest := must(net.Train(t.Context(), job, brightRows))

		learned := manifest.Validation["row accuracy"] >= 0.9
		if !learned || len(manifest.Curve) != curvePoints || !strings.Contains(log.String(), "step 200") {
			t.Errorf("%s: %+v\n%s", optimiser, manifest, &log)
		}
		saved := must(OpenConvNet(job.path(weightsExtension)))
		reloaded := must(saved.Evaluate(held))
		if math.Abs(reloaded["row loss"]-manifest.Validation["row loss"]) > 0.01 {
			t.Errorf("%s: the file scores %v, and its manifest %v", optimiser, reloaded, manifest.Validation)
		}
		files := must(os.ReadDir(job.Dir))
		if len(files) != 2 {
			t.Errorf("a finished run leaves %v", files)
		}
	}
}

// A trainRun trains a new network and returns its weights. It calls tick for every batch or example.
type trainRun func(ctx context.Context, job Job, tick func()) ([]float32, Manifest, error)

func trainConvNet(ctx context.Context, job Job, tick func()) ([]float32, Manifest, error) {
	net := must(NewConvNet(tinySpec, 1))
	manifest, err := net.Train(ctx, job, func(rng *rand.Rand, step int) (Batch, error) {
		tick()
		return brightRows(rng, step)
	})
	return net.block, manifest, err
}

func trainGridNet(ctx context.Context, job Job, tick func()) ([]float32, Manifest, error) {
	net := must(NewGridNet(smallGrid, 1))
	manifest, err := net.Train(ctx, job, func(rng *rand.Rand) (Lesson, error) {
		tick()
		return largestFirstFeature(rng)
	})
	return net.block, manifest, err
}

func TestResumingIsExact(t *testing.T) {
	t.Run("ConvNet", func(t *testing.T) { checkResuming(t, trainConvNet) })
	t.Run("GridNet", func(t *testing.T) { checkResuming(t, trainGridNet) })
}

func checkResuming(t *testing.T, run trainRun) {
	job := Job{Name: "net", Dir: t.TempDir(), Steps: maxExampleSteps + 8, Seed: 5, Threads: 2}
	wantCalls := 0
	want, wantManifest, err := run(t.Context(), job, func() { wantCalls++ })
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, _, err = run(ctx, job, func() {
		calls++
		if calls == 13 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled run ends with %v", err)
	}

	other := job
	other.Seed++
	_, _, err = run(t.Context(), other, func() {})
	if err == nil || !strings.Contains(err.Error(), "other settings") {
		t.Errorf("another job takes the checkpoint: %v", err)
	}

	got, manifest, err := run(t.Context(), job, func() { calls++ })
	if err != nil || calls != wantCalls || !slices.Equal(got, want) || !reflect.DeepEqual(manifest, wantManifest) {
		t.Errorf("the resumed run differs, after %d calls against %d: %v", calls, wantCalls, err)
	}
}

func TestStartingFromAFileKeepsWhatFits(t *testing.T) {
	first := must(NewConvNet(tinySpec, 1))
	job := Job{Name: "first", Dir: t.TempDir(), Steps: 1}
	must(first.Train(t.Context(), job, brightRows))

	wider := tinySpec
	wider.Heads = append(slices.Clone(wider.Heads), Head{Name: "more", Classes: 2})
	second := must(NewConvNet(wider, 2))
	must(second.Train(t.Context(), Job{Steps: 1, Rate: 1e-9, From: job.path(weightsExtension)}, brightRows))

	if !nearlyEqual(first.Parameter("trunk.1.weight"), second.Parameter("trunk.1.weight"), 1e-3) {
		t.Error("the weights of the file were not taken")
	}
}

func TestBadBatchesAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Batch){
		"no head":         func(b *Batch) { b.Targets["column"] = Target{} },
		"needs 16 labels": func(b *Batch) { b.Targets["row"] = Target{Labels: []int{1}} },
		"not among":       func(b *Batch) { b.Targets["row"].Labels[3] = 4 },
		"too small":       func(b *Batch) { b.Input.H, b.Input.W = 2, 8 },
		"1 channels":      func(b *Batch) { b.Input.C = 3 },
		"not finite":      func(b *Batch) { b.Input.Data[0] = float32(math.NaN()) },
	} {
		net := must(NewConvNet(tinySpec, 1))
		_, err := net.Train(t.Context(), Job{Steps: 1}, func(rng *rand.Rand, step int) (Batch, error) {
			b := must(brightRows(rng, step))
			spoil(&b)
			return b, nil
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFiguresReadAsSharesOrLosses(t *testing.T) {
	got := Figures{"solved alone": 1, "digit accuracy": 0.9913, "digit loss": 0.00018}.String()
	if got != "digit accuracy 99.13%, digit loss 0.0002, solved alone 100%" {
		t.Errorf("got %q", got)
	}
}

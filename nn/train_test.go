package nn

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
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
	in, labels := NewTensor(16, 4, 4, 1), make([]int, 16)
	copy(in.Data, noise(rng, len(in.Data)))
	for n := range labels {
		labels[n] = rng.IntN(4)
		in.At(n, labels[n], rng.IntN(4))[0] = 8
	}
	return Batch{in, map[string]Target{"row": {Labels: labels}}}, nil
}

func TestEachOptimiserLearnsAndSavesAModel(t *testing.T) {
	for _, optimiser := range []Optimiser{Muon, AdamW} {
		net, held := must(NewConvNet(tinySpec, 1)), must(brightRows(rand.New(rand.NewPCG(9, 9)), 0))
		var log strings.Builder
		job := Job{Name: "rows", Dir: t.TempDir(), Steps: 200, Optimiser: optimiser, Progress: &log}
		job.Validate = func() (Figures, error) { return net.Evaluate(held) }
		manifest := must(net.Train(t.Context(), job, brightRows))
		if manifest.Validation["row accuracy"] < 0.9 || len(manifest.Curve) != curvePoints || !strings.Contains(log.String(), "step 200") {
			t.Errorf("%s: %+v\n%s", optimiser, manifest, &log)
		}
		reloaded := must(must(OpenConvNet(job.path(weightsExtension))).Evaluate(held))
		if math.Abs(reloaded["row loss"]-manifest.Validation["row loss"]) > 0.01 {
			t.Errorf("%s: the file scores %v, and its manifest %v", optimiser, reloaded, manifest.Validation)
		}
		if files := must(os.ReadDir(job.Dir)); len(files) != 2 {
			t.Errorf("a finished run leaves %v", files)
		}
	}
}

func TestResumingIsExact(t *testing.T) {
	// Each returns the weights after a run in which tick is called for every batch or lesson.
	for name, run := range map[string]func(context.Context, Job, func()) ([]float32, Manifest, error){
		"ConvNet": func(ctx context.Context, job Job, tick func()) ([]float32, Manifest, error) {
			net := must(NewConvNet(tinySpec, 1))
			manifest, err := net.Train(ctx, job, func(rng *rand.Rand, step int) (Batch, error) { tick(); return brightRows(rng, step) })
			return net.block, manifest, err
		},
		"GridNet": func(ctx context.Context, job Job, tick func()) ([]float32, Manifest, error) {
			net := must(NewGridNet(smallGrid, 1))
			manifest, err := net.Train(ctx, job, func(rng *rand.Rand) (Lesson, error) { tick(); return largestFirstFeature(rng) })
			return net.block, manifest, err
		},
	} {
		t.Run(name, func(t *testing.T) {
			job, whole, calls := Job{Name: "net", Dir: t.TempDir(), Steps: lessonRound + 8, Seed: 5, Threads: 2}, 0, 0
			want, wantManifest, _ := run(t.Context(), job, func() { whole++ })
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if _, _, err := run(ctx, job, func() {
				if calls++; calls == 13 {
					cancel()
				}
			}); !errors.Is(err, context.Canceled) {
				t.Fatalf("a cancelled run ends with %v", err)
			}
			other := job
			other.Seed++
			if _, _, err := run(t.Context(), other, func() {}); err == nil || !strings.Contains(err.Error(), "other settings") {
				t.Errorf("another job takes the checkpoint: %v", err)
			}
			got, manifest, err := run(t.Context(), job, func() { calls++ })
			if err != nil || calls != whole || !slices.Equal(got, want) || !reflect.DeepEqual(manifest, wantManifest) {
				t.Errorf("the resumed run differs, after %d calls against %d: %v", calls, whole, err)
			}
		})
	}
}

func TestStartingFromAFileKeepsWhatFits(t *testing.T) {
	first, job := must(NewConvNet(tinySpec, 1)), Job{Name: "first", Dir: t.TempDir(), Steps: 1}
	must(first.Train(t.Context(), job, brightRows))
	wider := tinySpec
	wider.Heads = append(slices.Clone(wider.Heads), Head{Name: "more", Classes: 2})
	second := must(NewConvNet(wider, 2))
	must(second.Train(t.Context(), Job{Steps: 1, Rate: 1e-9, From: job.path(weightsExtension)}, brightRows))
	if a, b := first.Parameter("trunk.1.weight"), second.Parameter("trunk.1.weight"); !nearlyEqual(a, b, 1e-3) {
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
		_, err := must(NewConvNet(tinySpec, 1)).Train(t.Context(), Job{Steps: 1}, func(rng *rand.Rand, step int) (Batch, error) {
			b := must(brightRows(rng, step))
			spoil(&b)
			return b, nil
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBadWeightFilesAreExplained(t *testing.T) {
	net := must(NewConvNet(tinySpec, 1))
	good := string(must(net.encode("rows", Shape{Conv: &tinySpec})))
	for want, content := range map[string]string{
		"not a safetensors file": "hello, world",
		"cut off":                good[:len(good)-2],
		"version 7":              strings.Replace(good, `"version":"1"`, `"version":"7"`, 1),
		"not written by":         strings.Replace(good, `"version"`, `"edition"`, 1),
		"lacks the tensor":       strings.Replace(good, "trunk.0.gain", "trunk.9.gain", 1),
		"has the shape":          strings.Replace(good, `channels\":16`, `channels\":32`, 1),
		"multiple of 16":         strings.Replace(good, `channels\":16`, `channels\":-1`, 1),
		"another kind":           string(must(net.encode("rows", Shape{Grid: &smallGrid}))),
	} {
		path := filepath.Join(t.TempDir(), "weights")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := OpenConvNet(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryEmbeddedModelLoadsAndMatchesItsManifest(t *testing.T) {
	for _, m := range must(Manifests()) {
		size := m.Weights
		switch {
		case m.Shape.Conv != nil:
			size = must(EmbeddedConvNet(m.Name)).Size()
		case m.Shape.Grid != nil:
			size = must(EmbeddedGridNet(m.Name)).Size()
		}
		if size != m.Weights || m.Format != formatVersion || m.Command == "" || m.Data == "" || len(m.Curve) == 0 {
			t.Errorf("%s has %d weights, and the manifest %+v", m.Name, size, m)
		}
	}
	if _, err := EmbeddedConvNet("no such model"); err == nil {
		t.Error("a missing model loads")
	}
}

func TestFiguresReadAsSharesOrLosses(t *testing.T) {
	if got := (Figures{"solved alone": 1, "digit accuracy": 0.9913, "digit loss": 0.00018}).String(); got != "digit accuracy 99.13%, digit loss 0.0002, solved alone 100%" {
		t.Errorf("got %q", got)
	}
}

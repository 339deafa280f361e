package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// checkGradient compares, for each tensor, the slope that the backward pass
// gives along its gradient and along a random direction with the measured slope.
func checkGradient(t *testing.T, w *weights, passes []pass) {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range w.block { // moves gains and shifts off their special values
		w.block[i] += 0.05 * float32(rng.NormFloat64())
	}
	probe := newWorker(w.size)
	loss := func() float64 {
		if err := probe.run(w.block, passes); err != nil {
			t.Fatal(err)
		}
		return probe.loss
	}
	loss()
	gradient := slices.Clone(probe.gradient)

	for _, p := range w.parameters {
		claimed := p.Of(gradient)
		length := kernel.Length(claimed)
		if length == 0 {
			t.Errorf("%s gets no gradient", p.name)
			continue
		}
		for _, direction := range [][]float32{slices.Clone(claimed), noise(rng, p.Size)} {
			const step = 4e-4
			kernel.Scale(direction, float32(1/kernel.Length(direction)))
			kernel.Blend(p.Of(w.block), 1, direction, step)
			above := loss()
			kernel.Blend(p.Of(w.block), 1, direction, -2*step)
			below := loss()
			kernel.Blend(p.Of(w.block), 1, direction, step)

			got := float64(kernel.Dot(claimed, direction))
			want := (above - below) / (2 * step)
			if math.Abs(got-want) > 0.06*length+1e-3 {
				t.Errorf("%s: the backward pass gives a slope of %.5f, but it measures %.5f", p.name, got, want)
			}
		}
	}
}

// randomTarget ignores one prediction in four.
func randomTarget(rng *rand.Rand, kind HeadKind, out layer.Shape) (target Target) {
	switch kind {
	case Class:
		for range out.Positions() {
			target.Labels = append(target.Labels, rng.IntN(out.C))
		}
	case Choice:
		for range out.N {
			allowed := rng.Perm(out.H * out.W * out.C)[:4]
			target.Labels = append(target.Labels, allowed[2])
			target.Allowed = append(target.Allowed, allowed)
		}
	case Sequence:
		for n := range out.N {
			repeated := 1 + rng.IntN(out.C-1)
			target.Sequences = append(target.Sequences, []int{repeated, repeated, 1 + rng.IntN(out.C-1)}[n:])
		}
	case Value, Chance:
		for range out.Size() {
			target.Values = append(target.Values, rng.Float32())
		}
	}
	for i := 1; i < len(target.Labels); i += 4 {
		target.Labels[i] = -1
	}
	for i := 1; i < len(target.Values); i += 4 {
		target.Values[i] = float32(math.NaN())
	}
	return target
}

func TestConvNetGradients(t *testing.T) {
	first := Layer{Kernel: 3, Channels: 16}
	for name, layers := range map[string][]Layer{
		"same":    {first, {Kernel: 3, Channels: 32}},
		"strided": {{Kernel: 4, Stride: 2, Channels: 16}, {Kernel: 3, Stride: 2, Channels: 16}},
		"valid":   {first, {Kernel: 2, Stride: 2, Channels: 16, Valid: true}, {Kernel: 3, Channels: 48, Valid: true}},
		"plain":   {{Kernel: 1, Channels: 16, Plain: true}, {Kernel: 1, Channels: 16, Plain: true}},
		"residual": {
			first, {Kernel: 3, Channels: 16, Residual: 1},
			first, {Kernel: 1, Channels: 16, Residual: 3},
		},
	} {
		t.Run(name, func(t *testing.T) { checkConvNetGradient(t, layers, Head{Name: "a", Classes: 5}) })
	}
	t.Run("sequence", func(t *testing.T) {
		layers := []Layer{first, {Kernel: 3, Rows: 7, Channels: 32}, {Kernel: 5, Rows: 1, Channels: 32, Residual: 1}}
		checkConvNetGradient(t, layers, Head{Name: "a", Classes: 5, Kind: Sequence})
	})
	t.Run("heads", func(t *testing.T) {
		checkConvNetGradient(t, []Layer{first},
			Head{Name: "a", Classes: 17, Weight: 0.5},
			Head{Name: "b", Classes: 3, Kind: Choice},
			Head{Name: "c", Classes: 2, Kind: Value, Layers: []Layer{{Kernel: 6, Channels: 16, Valid: true}}},
			Head{Name: "d", Classes: 1, Kind: Chance})
	})
}

func checkConvNetGradient(t *testing.T, layers []Layer, heads ...Head) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	net := must(NewConvNet(Spec{Inputs: 3, Layers: layers, Heads: heads}, 1))
	batch := Batch{Input: randomTensor(rng, 3, 7, 6, 3), Targets: make(map[string]Target)}
	for _, head := range net.heads {
		batch.Targets[head.Name] = randomTarget(rng, head.Kind, net.outputShape(head, batch.Input))
	}
	checkGradient(t, &net.weights, must(net.passes(batch, 2)))
}

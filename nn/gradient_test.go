package nn

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn/internal/kernel"
)

// checkGradient compares, for each tensor, the slope that the backward pass
// gives along its gradient and along a random direction with the measured slope.
func checkGradient(t *testing.T, w *weights, passes []pass) {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range w.block { // moves gains and shifts off their special values
		w.block[i] += 0.05 * float32(rng.NormFloat64())
	}
	probe := worker{gradient: make([]float32, w.size), results: make(tallies)}
	loss := func() float64 {
		if err := probe.run(w.block, passes); err != nil {
			t.Fatal(err)
		}
		return probe.loss
	}
	loss()
	gradient := append([]float32(nil), probe.gradient...)
	for _, p := range w.parameters {
		claimed := p.Of(gradient)
		length := math.Sqrt(float64(kernel.Dot(claimed, claimed)))
		if length == 0 {
			t.Errorf("%s gets no gradient", p.name)
			continue
		}
		for _, direction := range [][]float32{append([]float32(nil), claimed...), noise(rng, p.Size)} {
			const step = 4e-4
			kernel.Scale(direction, float32(1/math.Sqrt(float64(kernel.Dot(direction, direction)))))
			kernel.Blend(p.Of(w.block), 1, direction, step)
			above := loss()
			kernel.Blend(p.Of(w.block), 1, direction, -2*step)
			below := loss()
			kernel.Blend(p.Of(w.block), 1, direction, step)
			got, want := float64(kernel.Dot(claimed, direction)), (above-below)/(2*step)
			if math.Abs(got-want) > 0.06*length+1e-3 {
				t.Errorf("%s: the backward pass gives a slope of %.5f, but it measures %.5f", p.name, got, want)
			}
		}
	}
}

func noise(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.NormFloat64())
	}
	return x
}

// randomTarget ignores one prediction in four.
func randomTarget(rng *rand.Rand, kind HeadKind, out Tensor) (target Target) {
	switch kind {
	case Class:
		for range out.N * out.H * out.W {
			target.Labels = append(target.Labels, rng.IntN(out.C))
		}
	case Choice:
		for range out.N {
			allowed := rng.Perm(out.H * out.W * out.C)[:4]
			target.Labels, target.Allowed = append(target.Labels, allowed[2]), append(target.Allowed, allowed)
		}
	case Value, Chance:
		for range out.N * out.H * out.W * out.C {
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
	class := []Head{{Name: "a", Classes: 5}}
	for name, spec := range map[string]Spec{
		"same":     {3, []Layer{first, {Kernel: 3, Channels: 32}}, class},
		"strided":  {3, []Layer{{Kernel: 4, Stride: 2, Channels: 16}, {Kernel: 3, Stride: 2, Channels: 16}}, class},
		"valid":    {3, []Layer{first, {Kernel: 2, Stride: 2, Channels: 16, Valid: true}, {Kernel: 3, Channels: 48, Valid: true}}, class},
		"plain":    {3, []Layer{{Kernel: 1, Channels: 16, Plain: true}, {Kernel: 1, Channels: 16, Plain: true}}, class},
		"residual": {3, []Layer{first, {Kernel: 3, Channels: 16, Residual: 1}, first, {Kernel: 1, Channels: 16, Residual: 3}}, class},
		"heads": {3, []Layer{first}, []Head{
			{Name: "a", Classes: 17, Weight: 0.5},
			{Name: "b", Classes: 3, Kind: Choice},
			{Name: "c", Classes: 2, Kind: Value, Layers: []Layer{{Kernel: 6, Channels: 16, Valid: true}}},
			{Name: "d", Classes: 1, Kind: Chance},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			rng, net := rand.New(rand.NewPCG(1, 2)), must(NewConvNet(spec, 1))
			batch := Batch{Tensor{3, 7, 6, 3, noise(rng, 3*7*6*3)}, make(map[string]Target)}
			for _, head := range net.heads {
				batch.Targets[head.Name] = randomTarget(rng, head.Kind, net.outputShape(head, batch.Input))
			}
			checkGradient(t, &net.weights, must(net.passes(batch, 2)))
		})
	}
}

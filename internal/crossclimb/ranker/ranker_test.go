package ranker

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// cases makes the right candidate the one whose first feature is nearest to 100, which no linear score can tell.
func cases(rng *rand.Rand, count int) (made []Case) {
	for range count {
		var c Case
		for range 4 {
			c = append(c, Candidate{Features: []float32{100 + 20*float32(rng.NormFloat64()), rng.Float32()}})
		}
		off := func(c Candidate) int { return int((c.Features[0] - 100) * (c.Features[0] - 100)) }
		slices.SortFunc(c, func(a, b Candidate) int { return off(a) - off(b) })
		made = append(made, c)
	}
	return made
}

func TestTheHiddenLayerLearnsFromFeaturesOfAnyScale(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	net, err := Fit(t.Context(), cases(rng, 400), Options{Units: 8, Epochs: 30, Rate: 0.05}, rng)
	if err != nil || !net.Fits(2) || net.Fits(3) {
		t.Fatalf("the net is %+v: %v", net, err)
	}
	right := 0
	for _, c := range cases(rng, 200) {
		beats := func(rival Candidate) bool { return net.Score(rival.Features) >= net.Score(c[0].Features) }
		if !slices.ContainsFunc(c[1:], beats) {
			right++
		}
	}
	if right < 160 {
		t.Errorf("%d of 200 unseen cases are right", right)
	}
}

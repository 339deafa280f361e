package rank

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var small = Layout{Features: 2, Kinds: 3, Traits: 2}

// randomCase tells the right candidate, which is the first, by feature 0 alone.
func randomCase(rng *rand.Rand, lead float64) Case {
	var c Case
	for i := range 6 {
		candidate := Candidate{Traits: []float32{1, rng.Float32()}}
		for range 3 {
			var pieces []Piece
			for range 1 + rng.IntN(3) {
				kind := rng.IntN(small.Kinds)
				signal := Feature{Weight: 0, Value: float32(lead + rng.NormFloat64()/2)}
				noise := Feature{Weight: 1, Value: rng.Float32()}
				pieces = append(pieces, Piece{Kind: kind, Features: []Feature{signal, noise}})
			}
			candidate.Clues = append(candidate.Clues, pieces)
		}
		c.Candidates = append(c.Candidates, candidate)
		c.Right = append(c.Right, i == 0)
		lead = 0
	}
	return c
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	c := randomCase(rng, 0)
	weights := make([]float64, small.Size())
	c.Right[3] = true
	for i := range weights {
		weights[i] = 0.3 * rng.NormFloat64()
	}
	gradient := make([]float64, len(weights))
	NewModel(small, weights).backward(c, &tape{}, gradient)
	for i := range weights {
		lossAt := func(shift float64) float64 {
			shifted := slices.Clone(weights)
			shifted[i] += shift
			return NewModel(small, shifted).backward(c, &tape{}, make([]float64, len(weights)))
		}
		slope := (lossAt(1e-5) - lossAt(-1e-5)) / 2e-5
		if math.Abs(slope-gradient[i]) > 1e-6 {
			t.Errorf("weight %d: gradient %v, slope %v", i, gradient[i], slope)
		}
	}
}

func TestFitFindsTheFeatureThatMatters(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	priors := slices.Repeat([]Prior{{Deviation: 0.5}}, small.Size())
	for theme := range Themes {
		priors[small.Gain(theme)].Mean = 1
	}
	var cases []Case
	for range 100 {
		cases = append(cases, randomCase(rng, 1.5))
	}
	model, err := Fit(t.Context(), small, priors, cases, rng)
	if err != nil {
		t.Fatal(err)
	}
	var share float64
	for range 50 {
		share += model.Scores(randomCase(rng, 1.5).Candidates)[0].Total() / 50
	}
	if share < 0.9 {
		t.Errorf("on new cases the right candidate has %.2f of the odds", share)
	}
}

func TestCalibrationTamesAnOverconfidentModel(t *testing.T) {
	var outcomes []Outcome
	for i := range 500 {
		outcomes = append(outcomes, Outcome{Share: 0.99, Right: i%10 < 8}, Outcome{Share: 0.6, Right: i%10 < 3})
	}
	c := Calibrate(outcomes)
	if high, low := c.Chance(0.99), c.Chance(0.6); math.Abs(high-0.8) > 0.02 || math.Abs(low-0.3) > 0.02 {
		t.Errorf("got %.2f and %.2f; want 0.8 and 0.3", high, low)
	}
}

package rank

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A Case is a puzzle's candidates, with those that count as right.
type Case struct {
	Candidates []Candidate
	Right      []bool
}

// A Prior is what is believed of a weight before any puzzle is seen.
type Prior struct {
	Mean, Deviation float64
}

const (
	epochs    = 10
	batchSize = 16
	firstRate = 0.15 // of a prior's deviation
	momentum  = 0.85
)

// Fit finds the weights under which the right answers are likeliest, held to their priors.
func Fit(ctx context.Context, layout Layout, priors []Prior, cases []Case, rng *rand.Rand) (*Model, error) {
	cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !slices.Contains(c.Right, true) })
	weights := make([]float64, len(priors))
	for i, prior := range priors {
		weights[i] = prior.Mean
	}
	optimizer := NewAdam(len(priors), momentum)
	gradient := make([]float64, len(priors))
	t := &tape{}
	for epoch := range epochs {
		rng.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
		for batch := range slices.Chunk(cases, batchSize) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			share := float64(len(batch)) / float64(len(cases))
			for i, prior := range priors {
				gradient[i] = share * (weights[i] - prior.Mean) / (prior.Deviation * prior.Deviation)
			}
			model := NewModel(layout, weights)
			for _, c := range batch {
				model.backward(c, t, gradient)
			}
			optimizer.Step(gradient, firstRate*(1-float64(epoch)/epochs))
			for i, step := range gradient {
				weights[i] += priors[i].Deviation * step
			}
		}
	}
	return NewModel(layout, weights), nil
}

// backward adds the gradient of the loss, which it returns: minus the logarithm of the right candidates' share.
func (m *Model) backward(c Case, t *tape, gradient []float64) float64 {
	scores := m.forward(c.Candidates, t)
	right := 1e-300 // never 0, for the logarithm and the division
	for i, score := range scores {
		if c.Right[i] {
			right += score.Total()
		}
	}
	strengths, evidence := t.strengths, t.evidence
	for i, candidate := range c.Candidates {
		errs := scores[i]
		if c.Right[i] {
			for theme := range errs {
				errs[theme] *= 1 - 1/right
			}
		}
		// Most candidates have no share worth the work.
		matters := math.Abs(errs.Total()) > negligible
		if matters {
			m.backwardTraits(candidate, errs, t.logs[i], gradient)
		}
		for _, pieces := range candidate.Clues {
			if matters {
				m.backwardClue(pieces, strengths, evidence[0], errs, gradient)
			}
			strengths = strengths[len(pieces):]
			evidence = evidence[1:]
		}
	}
	return -math.Log(right)
}

// negligible is the error below which a candidate adds nothing to the gradient.
const negligible = 1e-5

func (m *Model) backwardTraits(candidate Candidate, errs Score, logs evidenceLogs, gradient []float64) {
	for theme, err := range errs {
		gradient[m.Gain(theme)] += err * logs[theme][gain]
		gradient[m.Saturation(theme)] -= err * logs[theme][saturation]
		own := gradient[m.ThemeTrait(theme, 0):]
		shared := gradient[m.Trait(0):]
		for trait, value := range candidate.Traits {
			own[trait] += err * float64(value)
			shared[trait] += err * float64(value)
		}
	}
}

func (m *Model) backwardClue(
	pieces []Piece, strengths []float64, evidence [Themes]float64, errs Score, gradient []float64,
) {
	for theme, sum := range evidence {
		errs[theme] *= m.Weights[m.Gain(theme)]/sum - m.Weights[m.Saturation(theme)]/(1+sum)
	}
	for i, piece := range pieces {
		var total float64
		for theme, err := range errs {
			part := err * strengths[i] * m.affinities[piece.Kind][theme]
			gradient[m.Affinity(theme, piece.Kind)] += part
			total += part
		}
		for _, feature := range piece.Features {
			gradient[feature.Weight] += total * float64(feature.Value)
		}
	}
}

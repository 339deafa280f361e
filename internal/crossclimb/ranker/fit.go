package ranker

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/words/rank"
)

// A Case is the candidates for one clue. The first is the right one.
type Case []Candidate

// A Candidate has features, and may have been drawn to stand for several that were left out.
type Candidate struct {
	Features []float32
	LogCount float32 // the logarithm of how many it stands for
}

// Options shape a net and its fitting.
type Options struct {
	Units, Epochs int
	Rate          float32
	Decay         float32 // the pull of each weight towards 0, against the mean loss
}

const (
	batchSize = 16
	momentum  = 0.9
	// negligible is the error below which a candidate adds nothing to the gradient.
	negligible = 2e-4
)

// Fit finds the net under which the right candidates are likeliest, by Adam on the softmax loss.
func Fit(ctx context.Context, cases []Case, o Options, rng *rand.Rand) (*Net, error) {
	if len(cases) == 0 {
		return nil, errors.New("there is no puzzle to fit the ranker on")
	}
	scale := scaleOf(cases)
	cases = scale.apply(cases)
	features := len(scale.means)
	net, weights := newNet(features, o.Units)
	gradient, slopes := newNet(features, o.Units)
	const spread = 0.1 // of the hidden layer's first weights
	for i := range weights[features:] {
		weights[features+i] = spread * float32(rng.NormFloat64())
	}
	optimizer := rank.NewAdam[float32](len(weights), momentum)
	for epoch := range o.Epochs {
		rng.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
		for batch := range slices.Chunk(cases, batchSize) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for i, weight := range weights {
				slopes[i] = o.Decay * float32(len(batch)) * weight
			}
			for _, c := range batch {
				net.backward(c, gradient)
			}
			optimizer.Step(slopes, o.Rate*(1-float32(epoch)/float32(o.Epochs)))
			addScaled(weights, slopes, 1)
		}
	}
	scale.foldInto(net)
	return net, nil
}

// newNet returns a net of zeros, and the one block that holds all its weights.
func newNet(features, units int) (*Net, []float32) {
	block := make([]float32, features+units+units*(features+1))
	n := &Net{Linear: block[:features], Output: block[features : features+units]}
	n.Hidden = slices.Collect(slices.Chunk(block[features+units:], features+1))
	return n, block
}

// backward adds the gradient of minus the logarithm of the right candidate's chance.
func (n *Net) backward(c Case, gradient *Net) {
	scores := make([]float32, len(c))
	for i, candidate := range c {
		scores[i] = n.Score(candidate.Features) + candidate.LogCount
	}
	for i, logChance := range LogSoftmax(scores) {
		err := float32(math.Exp(float64(logChance)))
		if i == 0 {
			err--
		} else if err < negligible {
			continue
		}
		features := c[i].Features
		addScaled(gradient.Linear, features, err)
		for u, unit := range n.Hidden {
			if level := activation(features, unit); level > 0 {
				gradient.Output[u] += err * level
				addScaled(gradient.Hidden[u], features, err*n.Output[u])
				gradient.Hidden[u][len(features)] += err * n.Output[u]
			}
		}
	}
}

func addScaled(sum, values []float32, factor float32) {
	blas.Saxpy(len(values), factor, values, 1, sum, 1)
}

// Package tuning plays the engine against itself,
// and fits the evaluation's network to the TD(λ) returns of those games.
package tuning

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/internal/selfplay"
)

const (
	lambda    = 0.8  // a target looks about five plies ahead
	batchSize = 2048 // large, since most terms count in few positions
	heldOut   = 25   // one game in so many; whole games, since the positions of one are alike
)

// A Dataset is the quiet positions of some games.
type Dataset struct {
	Start                board.Position
	games                int
	training, validation []sample
}

// Read adds games, one on each line.
func (d *Dataset) Read(ctx context.Context, games io.Reader) error {
	for game, err := range ReadGames(games, d.Start) {
		if err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
		d.games++
		if d.games%heldOut == 1 {
			d.validation = d.appendQuiet(d.validation, game)
		} else {
			d.training = d.appendQuiet(d.training, game)
		}
	}
	return ctx.Err()
}

// appendQuiet leaves out positions in the midst of tactics, which the search never asks the network to judge alone.
func (d *Dataset) appendQuiet(samples []sample, game Game) []sample {
	p := d.Start
	targets := selfplay.Returns(game.Scores, lambda, 1)
	for ply, m := range game.Moves {
		scored := ply - game.firstScored()
		if scored >= 0 && p.Checkers == 0 && !p.Noisy(m) && !eval.HasEndgameRule(&p) {
			samples = append(samples, pack(&p, targets[scored]))
		}
		p = p.After(m)
	}
	return samples
}

// Train fits a network of random weights, or the job's From, to the dataset.
func (d *Dataset) Train(ctx context.Context, job nn.Job) error {
	if len(d.training) == 0 || len(d.validation) == 0 {
		return fmt.Errorf("%d games are too few to learn from", d.games)
	}
	net, err := nn.NewSparseNet(nn.SparseSpec{Inputs: eval.Terms, Units: eval.Units}, job.Seed)
	if err != nil {
		return err
	}

	job.Data = fmt.Sprintf("%d positions from %d games against itself", len(d.training)+len(d.validation), d.games)
	job.Validate = func() (nn.Figures, error) { return d.validate(net) }
	drawn := make([]sample, batchSize)
	examples := make([]nn.SparseExample, batchSize)
	_, err = net.Train(ctx, job, func(rng *rand.Rand) []nn.SparseExample {
		for i := range drawn {
			drawn[i] = d.training[rng.IntN(len(d.training))]
		}
		return encode(examples, drawn)
	})
	return err
}

// encode reuses the lists of earlier examples.
func encode(examples []nn.SparseExample, samples []sample) []nn.SparseExample {
	var encoder eval.Encoder
	for i := range samples {
		p := samples[i].position()
		encoder.Encode(&p, &examples[i])
		examples[i].Target = samples[i].target
	}
	return examples[:len(samples)]
}

// validate gives the root mean square error in the share of the point.
func (d *Dataset) validate(net *nn.SparseNet) (nn.Figures, error) {
	var squares float64
	examples := make([]nn.SparseExample, batchSize)
	for samples := range slices.Chunk(d.validation, batchSize) {
		chances, err := net.Predict(encode(examples, samples))
		if err != nil {
			return nil, err
		}
		for i, chance := range chances {
			squares += math.Pow(float64(chance-samples[i].target), 2)
		}
	}
	return nn.Figures{"value error": math.Sqrt(squares / float64(len(d.validation)))}, nil
}

// Package tuning plays the engine against itself, and fits the evaluation's network to the TD(λ) returns of those games.
package tuning

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/internal/selfplay"
)

const (
	lambda    = 0.8
	batchSize = 2048
	heldOut   = 25 // one game in so many; whole games, since the positions of one are alike
)

// A Lesson is the calm positions of some games.
type Lesson struct {
	Start                board.Position
	games                int
	training, validation []sample
}

// Read adds games, one on each line.
func (l *Lesson) Read(ctx context.Context, games io.Reader) error {
	lines := bufio.NewScanner(games)
	for lines.Scan() && ctx.Err() == nil {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		game, err := parseGame(lines.Text(), l.Start)
		if err != nil {
			return fmt.Errorf("game %d: %w", l.games+1, err)
		}
		if l.games++; l.games%heldOut == 1 {
			l.validation = l.appendCalm(l.validation, game)
		} else {
			l.training = l.appendCalm(l.training, game)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading the games: %w", err)
	}
	return ctx.Err()
}

// appendCalm leaves out positions in the midst of tactics, which the search never asks the network to judge alone.
func (l *Lesson) appendCalm(samples []sample, game Game) []sample {
	p, targets := l.Start, selfplay.Returns(game.Scores, lambda, 1)
	for ply, m := range game.Moves {
		if scored := ply - game.firstScored(); scored >= 0 && p.Checkers == 0 && !p.Noisy(m) && !eval.Ruled(&p) {
			samples = append(samples, pack(&p, targets[scored]))
		}
		before := p
		p.Play(&before, m)
	}
	return samples
}

// Train fits a network of random weights, or the job's From, to the lesson.
func (l *Lesson) Train(ctx context.Context, job nn.Job) error {
	if len(l.training) == 0 || len(l.validation) == 0 {
		return fmt.Errorf("%d games are too few to learn from", l.games)
	}
	net, err := nn.NewSparseNet(nn.SparseSpec{Inputs: eval.Terms, Units: eval.Units}, job.Seed)
	if err != nil {
		return err
	}
	job.Data = fmt.Sprintf("%d positions from %d games against itself", len(l.training)+len(l.validation), l.games)
	job.Validate = func() (nn.Figures, error) { return l.validate(net) }
	drawn, examples := make([]sample, batchSize), make([]nn.SparseExample, batchSize)
	_, err = net.Train(ctx, job, func(rng *rand.Rand) []nn.SparseExample {
		for i := range drawn {
			drawn[i] = l.training[rng.IntN(len(l.training))]
		}
		return describe(examples, drawn)
	})
	return err
}

// describe reuses the lists of earlier examples.
func describe(examples []nn.SparseExample, samples []sample) []nn.SparseExample {
	var describer eval.Describer
	for i := range samples {
		p := samples[i].position()
		describer.Describe(&p, &examples[i])
		examples[i].Target = samples[i].target
	}
	return examples[:len(samples)]
}

// validate gives the root mean square error in the share of the point.
func (l *Lesson) validate(net *nn.SparseNet) (nn.Figures, error) {
	var squares float64
	examples := make([]nn.SparseExample, batchSize)
	for samples := range slices.Chunk(l.validation, batchSize) {
		chances, err := net.Predict(describe(examples, samples))
		if err != nil {
			return nil, err
		}
		for i, chance := range chances {
			squares += math.Pow(float64(chance-samples[i].target), 2)
		}
	}
	return nn.Figures{"value error": math.Sqrt(squares / float64(len(l.validation)))}, nil
}

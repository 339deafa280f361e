// Package tuning learns the evaluation's weights by TD(λ) from games that the engine plays against itself.
package tuning

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/selfplay"
)

const (
	nodesPerMove = 1000
	lambda       = 0.92
	batchSize    = 2048
)

// Weights turns a table, which holds logits, into the evaluation's weights.
func Weights(table *nn.Table) (*eval.Weights, error) {
	values := table.Values()
	if len(values) != 2*eval.Terms {
		return nil, fmt.Errorf("the table has %d weights, and the chess evaluation %d", len(values), 2*eval.Terms)
	}
	for i := range values {
		values[i] *= duel.ScorePerLogit
	}
	return eval.NewWeights(values), nil
}

// NewTable returns the table that learning starts from.
func NewTable() *nn.Table {
	values := eval.Prior()
	for i := range values {
		values[i] /= duel.ScorePerLogit
	}
	return nn.NewTable(values)
}

type example struct {
	terms  []nn.Term
	target float32
}

// Train plays one game for each step of the job, with the weights as they then are.
func Train(ctx context.Context, job nn.Job, start board.Position) error {
	table, batch := NewTable(), leanings()
	fixed := len(batch.Examples)
	var replay selfplay.Replay[example]
	player := search.New(nil, nil, 0, duel.Flaws{})
	job.Validate = func() (nn.Figures, error) {
		weights, err := Weights(table)
		if err != nil {
			return nil, err
		}
		return nn.Figures{"points against material": pointsAgainstMaterial(weights, start)}, nil
	}
	_, err := table.Train(ctx, job, func(rng *rand.Rand, _ int) (nn.TableBatch, error) {
		weights, err := Weights(table)
		if err != nil {
			return batch, err
		}
		player.Evaluate = weights.Evaluate
		player.Forget()
		for played := false; !played || replay.Len() < batchSize; played = true {
			positions, scores := play([2]*search.Searcher{player, player}, opening(rng, start))
			for ply, target := range selfplay.Returns(scores, lambda, 1)[:len(positions)] {
				if terms := termsOf(weights, positions[ply]); terms != nil {
					replay.Add(example{terms, target})
				}
			}
		}
		batch.Examples, batch.Targets = batch.Examples[:fixed], batch.Targets[:fixed]
		for range batchSize {
			e := replay.Draw(rng)
			batch.Examples, batch.Targets = append(batch.Examples, e.terms), append(batch.Targets, e.target)
		}
		return batch, nil
	})
	return err
}

// termsOf returns nil for a position that the evaluation is not meant to judge alone.
func termsOf(weights *eval.Weights, p *board.Position) (terms []nn.Term) {
	if p == nil {
		return nil
	}
	trace := weights.Trace(p)
	if trace.Fixed != 0 {
		return nil
	}
	for term, count := range trace.Counts {
		for phase, share := range [2]float32{trace.Middle, trace.Ending} {
			if factor := float32(count) * share; factor != 0 {
				terms = append(terms, nn.Term{Index: int32(2*term + phase), Factor: factor})
			}
		}
	}
	return append([]nn.Term(nil), terms...)
}

// leanings are made-up even positions in every batch. They hold a weight that
// the games say little about near its neighbours' and near zero.
func leanings() (batch nn.TableBatch) {
	const smoothing, shrinking = 1.8, 0.7
	add := func(terms ...nn.Term) {
		batch.Examples, batch.Targets = append(batch.Examples, terms), append(batch.Targets, 0.5)
	}
	for _, pair := range eval.Neighbours() {
		for phase := range 2 {
			add(nn.Term{Index: int32(2*pair[0] + phase), Factor: smoothing}, nn.Term{Index: int32(2*pair[1] + phase), Factor: -smoothing})
		}
	}
	for i, prior := range eval.Prior() {
		if prior == 0 {
			add(nn.Term{Index: int32(i), Factor: shrinking})
		}
	}
	return batch
}

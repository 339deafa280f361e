package nn

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// Train runs a job as [ConvNet.Train] does.
func (r *Ranker) Train(
	ctx context.Context, job Job, batch func(rng *rand.Rand, step int) (RankerBatch, error),
) (Manifest, error) {
	passes := func(rng *rand.Rand, step int) ([]pass, error) {
		b, err := batch(rng, step)
		if err != nil {
			return nil, err
		}
		return r.passes(b)
	}
	return train(ctx, job, trainConfig{weights: &r.weights, shape: Shape{Ranker: &r.spec}, passes: passes, period: 1})
}

// A training pass pads its candidates to a multiple of rowMultiple, so that its buffers come in few sizes.
const rowMultiple = 48

func (r *Ranker) passes(b RankerBatch) ([]pass, error) {
	if err := r.checkBatch(b); err != nil {
		return nil, err
	}
	for i, count := range b.Counts {
		if len(b.Labels) != len(b.Counts) || b.Labels[i] < 0 || b.Labels[i] >= count {
			return nil, fmt.Errorf("grid %d needs a label among its %d candidates", i, count)
		}
	}
	gridWeight := 1 / float32(b.Input.N)

	var passes []pass
	for _, shard := range r.shards(b) {
		rows := (r.candidates(shard) + rowMultiple - 1) / rowMultiple * rowMultiple
		criterion := layer.Runs{Sizes: shard.Counts, Labels: shard.Labels}
		passes = append(passes, func(tape *graph.Tape, results tallies) []layer.Tensor {
			logits := r.apply(tape, shard, rows)
			return []layer.Tensor{layer.Loss(tape, logits, criterion, gridWeight, results.of("choice"))}
		})
	}
	return passes, nil
}

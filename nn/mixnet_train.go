package nn

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A MixExample is a board, with the choices that a MixNet should get right on it.
type MixExample struct {
	Board   MixBoard
	Choices *choice.Set
	// Logits, if it is not nil, gets the network's outputs during the step.
	Logits []float32
}

// mixShardCells is about the most cells in a shard. Fewer would spend too long on the weights' gradients.
const mixShardCells = 700

// Train runs a job, or the rest of it, and leaves the network with its averaged weights.
//
// It calls batch as [ConvNet.Train] does. A batch may depend on those before it in the
// same period of so many steps, since a run is saved only between periods.
func (n *MixNet) Train(
	ctx context.Context, job Job, period int, batch func(rng *rand.Rand, step int) ([]MixExample, error),
) (Manifest, error) {
	passes := func(rng *rand.Rand, step int) ([]pass, error) {
		examples, err := batch(rng, step)
		if err != nil {
			return nil, err
		}
		return n.passes(examples, job.threads())
	}
	config := trainConfig{weights: &n.weights, shape: Shape{Mix: &n.spec}, passes: passes, period: max(period, 1)}
	return train(ctx, job, config)
}

// passes cuts a batch into shards. The boards of a shard have one size, so none is padded.
func (n *MixNet) passes(examples []MixExample, threads int) ([]pass, error) {
	choices := 0
	for _, e := range examples {
		if err := n.checkBoard(e.Board); err != nil {
			return nil, err
		}
		choices += e.Choices.Len()
	}
	scale := 1 / float32(max(choices, 1))

	var passes []pass
	for _, alike := range bySize(examples) {
		cells := len(alike) * len(alike[0].Board.Regions)
		shards := (cells + mixShardCells - 1) / mixShardCells
		shards = max(shards, threads*len(alike)/len(examples)) // so that every thread has one
		shards = min(shards, len(alike))
		for i := range shards {
			passes = append(passes, n.pass(alike[i*len(alike)/shards:(i+1)*len(alike)/shards], scale))
		}
	}
	return passes, nil
}

func bySize(examples []MixExample) (groups [][]MixExample) {
	compare := func(a, b MixExample) int { return cmp.Or(a.Board.Rows-b.Board.Rows, a.Board.Cols-b.Board.Cols) }
	for _, e := range slices.SortedStableFunc(slices.Values(examples), compare) {
		if len(groups) == 0 || compare(e, groups[len(groups)-1][0]) != 0 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], e)
	}
	return groups
}

func (n *MixNet) pass(examples []MixExample, scale float32) pass {
	var boards []MixBoard
	criterion := layer.Options{Classes: n.spec.Classes}
	for _, e := range examples {
		boards = append(boards, e.Board)
		criterion.Choices = append(criterion.Choices, e.Choices)
	}
	return func(tape *graph.Tape, results tallies) []layer.Tensor {
		out := n.forward(tape, boards)
		out = layer.Hook(tape, out, func(padded []float32) {
			for i, e := range examples {
				layer.Unpad(e.Logits, padded[i*len(padded)/len(examples):], n.spec.Classes, out.C)
			}
		})
		return []layer.Tensor{layer.Loss(tape, out, criterion, scale, results.of("choice"))}
	}
}

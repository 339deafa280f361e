package nn

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Batch is the examples of one step. A head without a target is left out of that step.
type Batch struct {
	Input   Tensor
	Targets map[string]Target // by the name of the head
}

// Train runs a job, or the rest of it, and leaves the network with its averaged weights.
//
// It calls batch once a step, never concurrently, with a stream that depends
// on the job's seed and the step alone; if the batch does too, a resumed run is
// exactly the uninterrupted one. A batch's buffers may be used again for the next.
func (n *ConvNet) Train(
	ctx context.Context, job Job, batch func(rng *rand.Rand, step int) (Batch, error),
) (Manifest, error) {
	passes := func(rng *rand.Rand, step int) ([]pass, error) {
		b, err := batch(rng, step)
		if err != nil {
			return nil, err
		}
		return n.passes(b, job.threads())
	}
	return train(ctx, job, trainConfig{weights: &n.weights, shape: Shape{Conv: &n.spec}, passes: passes, period: 1})
}

// Evaluate returns each head's mean loss and share of right answers, as "NAME loss" and "NAME accuracy".
func (n *ConvNet) Evaluate(batches ...Batch) (Figures, error) {
	tape := borrowTape()
	defer tapes.Put(tape)
	results := make(tallies)
	for _, b := range batches {
		passes, err := n.passes(b, 1)
		if err != nil {
			return nil, err
		}
		for _, run := range passes {
			tape.Begin(n.block)
			run(tape, results)
		}
	}
	return results.figures(), nil
}

// passes cuts a batch into shards, as many for each thread.
func (n *ConvNet) passes(b Batch, threads int) ([]pass, error) {
	if err := n.checkInput(b.Input); err != nil {
		return nil, err
	}
	heads, err := n.trainedHeads(b)
	if err != nil || len(heads) == 0 {
		return nil, err
	}

	examples := b.Input.N
	atOnce := n.shardSize(b.Input) * threads
	perThread := (examples + atOnce - 1) / atOnce
	passes := make([]pass, min(perThread*threads, examples))
	for i := range passes {
		from := i * examples / len(passes)
		to := (i + 1) * examples / len(passes)
		passes[i] = n.pass(b, heads, from, to)
	}
	return passes, nil
}

// trainedHeads checks a batch's targets, and returns the heads that have any.
// The Weight of each is that of a single prediction.
func (n *ConvNet) trainedHeads(b Batch) ([]headLayers, error) {
	for name := range b.Targets {
		if !slices.ContainsFunc(n.heads, func(h headLayers) bool { return h.Name == name }) {
			return nil, fmt.Errorf("the network has no head %q", name)
		}
	}

	var heads []headLayers
	for _, head := range n.heads {
		target, given := b.Targets[head.Name]
		if !given {
			continue
		}
		count, err := target.count(head.Kind, n.outputShape(head, b.Input))
		if err != nil {
			return nil, fmt.Errorf("head %q: %w", head.Name, err)
		}
		if count > 0 {
			head.Weight = cmp.Or(head.Weight, 1) / float32(count)
			heads = append(heads, head)
		}
	}
	return heads, nil
}

// pass returns the pass over the examples from..to of a batch.
func (n *ConvNet) pass(b Batch, heads []headLayers, from, to int) pass {
	return func(tape *graph.Tape, results tallies) []layer.Tensor {
		features := n.trunk.apply(tape, b.Input.examples(from, to).input(tape))
		var losses []layer.Tensor
		for _, head := range heads {
			outputs := head.apply(tape, features)
			criterion := b.Targets[head.Name].criterion(head.Head, from, to, b.Input.N)
			losses = append(losses, layer.Loss(tape, outputs, criterion, head.Weight, results.of(head.Name)))
		}
		return losses
	}
}

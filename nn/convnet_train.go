package nn

import (
	"cmp"
	"context"
	"fmt"
	"math"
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

// A Target is what one head should say of a batch.
type Target struct {
	// Labels has a class for each output position of each example. For a Choice
	// head it has one number an example: position×Classes + class. -1 is ignored.
	Labels []int
	// Allowed lists, for each example of a Choice head, the outputs that compete. The label is one of them.
	Allowed [][]int
	// Values has a number for each output of a Value or Chance head. NaN is ignored.
	Values []float32
}

// Train runs a job, or the rest of it, and leaves the network with its averaged weights.
//
// It calls batch once a step, never concurrently, with a stream that depends
// on the job's seed and the step alone; if the batch does too, a resumed run is
// exactly the uninterrupted one. A batch's buffers may be used again for the next.
func (n *ConvNet) Train(ctx context.Context, job Job, batch func(rng *rand.Rand, step int) (Batch, error)) (Manifest, error) {
	return train(ctx, job, course{
		weights: &n.weights, shape: Shape{Conv: &n.spec}, round: 1,
		passes: func(rng *rand.Rand, step int) ([]pass, error) {
			b, err := batch(rng, step)
			if err != nil {
				return nil, err
			}
			return n.passes(b, job.threads())
		},
	})
}

// Evaluate returns each head's mean loss and share of right answers, as "NAME loss" and "NAME accuracy".
func (n *ConvNet) Evaluate(batches ...Batch) (Figures, error) {
	f := flows.Get().(*graph.Flow)
	defer flows.Put(f)
	results := make(tallies)
	for _, b := range batches {
		passes, err := n.passes(b, 1)
		if err != nil {
			return nil, err
		}
		for _, run := range passes {
			f.Begin(n.block)
			run(f, results)
		}
	}
	return results.figures(), nil
}

// passes cuts a batch into shards, at least one for each thread.
func (n *ConvNet) passes(b Batch, threads int) ([]pass, error) {
	if err := n.checkInput(b.Input); err != nil {
		return nil, err
	}
	for name := range b.Targets {
		if !slices.ContainsFunc(n.heads, func(h headLayers) bool { return h.Name == name }) {
			return nil, fmt.Errorf("the network has no head %q", name)
		}
	}
	var heads []headLayers // with the weight of a single prediction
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
	if len(heads) == 0 {
		return nil, nil
	}
	size := n.shardSize(b.Input) * threads
	passes := make([]pass, min((b.Input.N+size-1)/size*threads, b.Input.N))
	for i := range passes {
		from, to := i*b.Input.N/len(passes), (i+1)*b.Input.N/len(passes)
		passes[i] = func(f *graph.Flow, results tallies) (losses []layer.Tensor) {
			features := n.trunk.apply(f, b.Input.examples(from, to).enter(f))
			for _, head := range heads {
				criterion := b.Targets[head.Name].criterion(head.Head, from, to, b.Input.N)
				losses = append(losses, layer.Loss(f, head.apply(f, features), criterion, head.Weight, results.of(head.Name)))
			}
			return losses
		}
	}
	return passes, nil
}

// count checks a target against the shape of its head's output, and returns how many predictions it judges.
func (t Target) count(kind HeadKind, out Tensor) (count int, err error) {
	labels, classes := out.N*out.H*out.W, out.C
	switch kind {
	case Value, Chance:
		if len(t.Values) != labels*classes {
			return 0, fmt.Errorf("it needs %d values, not %d", labels*classes, len(t.Values))
		}
		for _, v := range t.Values {
			if !math.IsNaN(float64(v)) {
				count++
			}
		}
		return count, nil
	case Choice:
		labels, classes = out.N, out.H*out.W*out.C
		if len(t.Allowed) != labels {
			return 0, fmt.Errorf("it needs %d lists of allowed outputs, not %d", labels, len(t.Allowed))
		}
	case Class:
	}
	if len(t.Labels) != labels {
		return 0, fmt.Errorf("its output is %d×%d×%d, so it needs %d labels, not %d", out.N, out.H, out.W, labels, len(t.Labels))
	}
	unknown := func(class int) bool { return class < 0 || class >= classes }
	for i, label := range t.Labels {
		if label < 0 {
			continue
		}
		if unknown(label) || kind == Choice && (!slices.Contains(t.Allowed[i], label) || slices.ContainsFunc(t.Allowed[i], unknown)) {
			return 0, fmt.Errorf("label %d is %d, which is not among its allowed outputs below %d", i, label, classes)
		}
		count++
	}
	return count, nil
}

// criterion judges the examples from..to of a batch of n.
func (t Target) criterion(head Head, from, to, n int) layer.Criterion {
	labels := t.Labels[from*len(t.Labels)/n : to*len(t.Labels)/n]
	switch head.Kind {
	case Class:
		return layer.Labels{Classes: head.Classes, Labels: labels}
	case Choice:
		return layer.Choices{Classes: head.Classes, Labels: labels, Allowed: t.Allowed[from:to]}
	default:
		values := t.Values[from*len(t.Values)/n : to*len(t.Values)/n]
		return layer.Values{Classes: head.Classes, Values: values, Logistic: head.Kind == Chance}
	}
}

package nn

import (
	"context"
	"math"
	"math/rand/v2"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Lesson is a training example: one graph that a GridNet works on for several
// steps, keeping its hidden state, as it will when it solves.
type Lesson struct {
	Graph Graph
	Holds []bool // the label of each node
	// Next returns the nodes' statuses for the next step, given the network's last
	// logits, which are nil at first. It returns nil when the example is over, but not at first.
	Next func(rng *rand.Rand, logits []float32) []Standing
}

const (
	gridBatchSize = 8
	// maxExampleSteps is the most steps that an example lasts. All start afresh
	// together, so that a checkpoint need hold none of them.
	maxExampleSteps = 32
	// Gradients flow through the loops of one step, with a loss after every so many.
	loopsPerStep = 8
	loopsPerLoss = 2
	// shardNodes is about how many nodes go through the network together, to stay in the cache.
	shardNodes = 600
)

// Train runs a job, or the rest of it, and leaves the network with its averaged weights.
// If examples depend on their random streams alone, a resumed run is exactly the uninterrupted one.
func (n *GridNet) Train(ctx context.Context, job Job, newLesson func(*rand.Rand) (Lesson, error)) (Manifest, error) {
	batch := gridBatch{net: n, newExample: newLesson, threads: job.threads()}
	return train(ctx, job, trainConfig{
		weights: &n.weights,
		shape:   Shape{Grid: &n.spec},
		passes:  batch.passes,
		period:  maxExampleSteps,
	})
}

// A gridBatch is the examples under way.
type gridBatch struct {
	net        *GridNet
	newExample func(*rand.Rand) (Lesson, error)
	threads    int
	slots      [gridBatchSize]slot
	shards     [gridBatchSize]gridShard
}

// A slot holds one example of a batch, and the network's hidden state on it.
type slot struct {
	example Lesson
	state   *Thought
}

// A gridShard is the examples that go through the network together.
type gridShard struct {
	rows     nodeRows
	targets  []float32 // for each row
	examples int
	open     int // nodes
}

// passes moves every example on by a step, and deals them out to shards.
func (b *gridBatch) passes(rng *rand.Rand, step int) ([]pass, error) {
	shards := b.shards[:0]
	for i := range b.slots {
		s := &b.slots[i]
		statuses, err := b.advance(s, rng, step%maxExampleSteps == 0)
		if err != nil {
			return nil, err
		}
		if len(shards) == 0 || shards[len(shards)-1].full(b.threads) {
			shards = b.shards[:len(shards)+1]
			shards[len(shards)-1].reset()
		}
		shards[len(shards)-1].add(s, statuses)
	}

	open := 0
	for i := range shards {
		open += shards[i].open
	}
	nodeWeight := 1 / float32(max(open, 1))

	passes := make([]pass, len(shards))
	for i := range shards {
		passes[i] = func(tape *graph.Tape, results tallies) []layer.Tensor {
			return b.net.losses(tape, &shards[i], nodeWeight, results)
		}
	}
	return passes, nil
}

// advance returns the statuses of the slot's next step, in a new example if one is due.
func (b *gridBatch) advance(s *slot, rng *rand.Rand, afresh bool) ([]Standing, error) {
	if !afresh {
		statuses := s.example.Next(rng, s.state.logits)
		if statuses != nil {
			return statuses, nil
		}
	}

	example, err := b.newExample(rng)
	if err != nil {
		return nil, err
	}
	state, err := b.net.Consider(example.Graph)
	if err != nil {
		return nil, err
	}
	*s = slot{example: example, state: state}
	return example.Next(rng, nil), nil
}

func (s *gridShard) reset() {
	s.rows.reset()
	s.targets = s.targets[:0]
	s.examples = 0
	s.open = 0
}

// full reports whether the shard has enough nodes, or one thread's share of the examples.
func (s *gridShard) full(threads int) bool {
	return len(s.rows.nodes) > shardNodes || s.examples*threads >= gridBatchSize
}

func (s *gridShard) add(from *slot, statuses []Standing) {
	s.examples++
	s.rows.add(from.state, statuses)
	for _, node := range s.rows.nodes[len(s.targets):] {
		if statuses[node.index] == Settled {
			s.targets = append(s.targets, float32(math.NaN())) // which the loss ignores
			continue
		}
		var target float32
		if from.example.Holds[node.index] {
			target = 1
		}
		s.targets = append(s.targets, target)
		s.open++
	}
}

// losses returns the losses of one step's loops. When the pass runs, it leaves
// the last hidden state and logits with the shard's examples.
func (n *GridNet) losses(tape *graph.Tape, s *gridShard, nodeWeight float32, results tallies) []layer.Tensor {
	embedded := n.embed(tape, &s.rows)
	hidden := s.rows.loadHidden(tape)
	criterion := layer.Values{Classes: 1, Values: s.targets, Logistic: true}
	scale := nodeWeight * loopsPerLoss / loopsPerStep

	var losses []layer.Tensor
	for loop := 1; loop <= loopsPerStep; loop++ {
		hidden = n.loop(tape, &s.rows, embedded, hidden)
		if loop%loopsPerLoss != 0 {
			continue
		}
		last := loop == loopsPerStep
		if last {
			hidden = layer.Hook(tape, hidden, s.rows.storeHidden)
		}
		logits := n.head.Apply(tape, hidden)
		if last {
			logits = layer.Hook(tape, logits, s.rows.storeLogits)
		}
		losses = append(losses, layer.Loss(tape, logits, criterion, scale, results.of("node")))
	}
	return losses
}

package nn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// A SparseNet is an NNUE. It gives the probability that the first of two sides wins, each of which is a short
// list of many possible terms. It has one hidden layer, so a caller can keep that layer's sums and update them
// as terms come and go.
//
// Its tensor "rows" has, for each input, what it adds to the units of its own side and then to the other's.
// Both sides' units start from "bias". They are clipped to [0, 1], squared, and weighed by "output".
type SparseNet struct {
	weights
	spec  SparseSpec
	layer layer.Perspective
}

// A SparseSpec gives the number of possible terms, and of hidden units for each side, a multiple of 16.
type SparseSpec struct {
	Inputs int `json:"inputs"`
	Units  int `json:"units"`
}

// A Term is an active feature: the Index of an input and its Count.
type Term = kernel.Term

// A SparseExample has the terms of both Sides, a Prior logit that the network adds to, and the Target probability.
type SparseExample = layer.Contest

// NewSparseNet returns a network of random weights.
func NewSparseNet(spec SparseSpec, seed uint64) (*SparseNet, error) {
	n, err := declareSparseNet(spec)
	if err != nil {
		return nil, err
	}
	n.randomise(seed)

	// A unit starts as good for one side as it is bad for the other, so that the network starts fair.
	output := n.layer.Output.Of(n.block)
	for i := range spec.Units {
		output[spec.Units+i] = -output[i]
	}
	return n, nil
}

const (
	maxSparseInputs = math.MaxUint16 // a Term's Index has 16 bits
	maxSparseUnits  = 1024           // keeps a damaged weight file from asking for an absurd size
)

func declareSparseNet(spec SparseSpec) (*SparseNet, error) {
	if !within(spec.Inputs, maxSparseInputs) || !within(spec.Units, maxSparseUnits) || spec.Units%kernel.Panel != 0 {
		return nil, fmt.Errorf("a sparse network cannot have %d inputs and %d units", spec.Inputs, spec.Units)
	}

	// Small rows and a positive bias start every unit inside the range where it is not clipped, and so can learn.
	const (
		rowStdDev    = 0.01
		firstBias    = 0.3
		outputStdDev = 0.3
	)
	width := 2 * spec.Units
	n := &SparseNet{spec: spec}
	n.layer = layer.Perspective{
		Rows:   n.declare(parameter{name: "rows", shape: []int{spec.Inputs, width}, stdDev: rowStdDev, hidden: true}),
		Bias:   n.declare(parameter{name: "bias", shape: []int{spec.Units}, mean: firstBias}),
		Output: n.declare(parameter{name: "output", shape: []int{width}, stdDev: outputStdDev}),
	}
	return n, nil
}

// Spec returns the network's shape.
func (n *SparseNet) Spec() SparseSpec { return n.spec }

// Predict returns the probability that the first side wins in each example.
func (n *SparseNet) Predict(examples []SparseExample) ([]float32, error) {
	if err := n.check(examples); err != nil {
		return nil, err
	}
	tape := borrowTape()
	defer tapes.Put(tape)
	tape.Begin(n.block)
	logits := n.layer.Apply(tape, examples)

	probabilities := make([]float32, len(examples))
	for i, logit := range tape.Data(logits.Value) {
		probabilities[i] = layer.Sigmoid(logit)
	}
	return probabilities, nil
}

func (n *SparseNet) check(examples []SparseExample) error {
	if len(examples) == 0 {
		return errors.New("there are no examples")
	}
	for i, example := range examples {
		for _, terms := range example.Sides {
			for _, term := range terms {
				if int(term.Index) >= n.spec.Inputs {
					return fmt.Errorf("example %d has the term %d, and the network %d inputs",
						i, term.Index, n.spec.Inputs)
				}
			}
		}
	}
	return nil
}

// Train runs a job as [ConvNet.Train] does.
func (n *SparseNet) Train(ctx context.Context, job Job, batch func(*rand.Rand) []SparseExample) (Manifest, error) {
	passes := func(rng *rand.Rand, _ int) ([]pass, error) { return n.passes(batch(rng)) }
	return train(ctx, job, trainConfig{weights: &n.weights, shape: Shape{Sparse: &n.spec}, passes: passes, period: 1})
}

func (n *SparseNet) passes(examples []SparseExample) ([]pass, error) {
	const shardSize = 1024 // examples are small, so it takes many to outweigh the fixed cost of a pass
	if err := n.check(examples); err != nil {
		return nil, err
	}
	exampleWeight := 1 / float32(len(examples))

	var passes []pass
	for shard := range slices.Chunk(examples, shardSize) {
		passes = append(passes, func(tape *graph.Tape, results tallies) []layer.Tensor {
			criterion := layer.Values{Classes: 1, Logistic: true}
			for _, example := range shard {
				criterion.Values = append(criterion.Values, example.Target)
			}
			logits := n.layer.Apply(tape, shard)
			return []layer.Tensor{layer.Loss(tape, logits, criterion, exampleWeight, results.of("value"))}
		})
	}
	return passes, nil
}

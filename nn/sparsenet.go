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

// A SparseNet gives the chance of the first of two sides, each of which is a short list of many possible terms.
// It has one hidden layer, so a caller can keep that layer's sums and update them as terms come and go.
//
// Its tensor "rows" has, for each input, what it adds to the units of its own side and then to the other's.
// Both sides' units start from "bias". They are clipped to [0, 1], squared, and weighed by "output".
type SparseNet struct {
	weights
	spec  SparseSpec
	layer layer.Rivals
}

// A SparseSpec gives the number of possible terms, and of hidden units for each side, a multiple of 16.
type SparseSpec struct {
	Inputs int `json:"inputs"`
	Units  int `json:"units"`
}

// A Term has the Index of an input and its Count.
type Term = kernel.Term

// A SparseExample has the terms of both Sides, a Prior logit that the network adds to, and the Target chance.
type SparseExample = layer.Contest

// NewSparseNet returns a network of random weights.
func NewSparseNet(spec SparseSpec, seed uint64) (*SparseNet, error) {
	n, err := declareSparseNet(spec)
	if err != nil {
		return nil, err
	}
	n.randomise(seed)
	// A unit starts as good for one side as it is bad for the other, so that the network starts fair.
	for i, output := 0, n.layer.Output.Of(n.block); i < spec.Units; i++ {
		output[spec.Units+i] = -output[i]
	}
	return n, nil
}

func declareSparseNet(spec SparseSpec) (*SparseNet, error) {
	const mostUnits = 1024
	if spec.Inputs < 1 || spec.Inputs > math.MaxUint16 || spec.Units < 1 || spec.Units > mostUnits || spec.Units%kernel.Panel != 0 {
		return nil, fmt.Errorf("a sparse network cannot have %d inputs and %d units", spec.Inputs, spec.Units)
	}
	n := &SparseNet{spec: spec}
	n.layer = layer.Rivals{
		Rows:   n.declare(parameter{name: "rows", shape: []int{spec.Inputs, 2 * spec.Units}, spread: 0.01, hidden: true}),
		Bias:   n.declare(parameter{name: "bias", shape: []int{spec.Units}, mean: 0.3}),
		Output: n.declare(parameter{name: "output", shape: []int{2 * spec.Units}, spread: 0.3}),
	}
	return n, nil
}

func decodeSparseNet(data []byte) (*SparseNet, error) {
	return decodeNet(data, func(s Shape) *SparseSpec { return s.Sparse }, declareSparseNet)
}

var sparseNets = library[SparseNet]{decode: decodeSparseNet}

// EmbeddedSparseNet is [EmbeddedConvNet] for a SparseNet.
func EmbeddedSparseNet(name string) (*SparseNet, error) { return sparseNets.get(name) }

// OpenSparseNet reads a weight file that Train wrote.
func OpenSparseNet(path string) (*SparseNet, error) { return open(path, decodeSparseNet) }

// Spec returns the network's shape.
func (n *SparseNet) Spec() SparseSpec { return n.spec }

// Predict returns the chance of the first side in each example.
func (n *SparseNet) Predict(examples []SparseExample) ([]float32, error) {
	if err := n.check(examples); err != nil {
		return nil, err
	}
	f := flows.Get().(*graph.Flow)
	defer flows.Put(f)
	f.Begin(n.block)
	chances := slices.Clone(f.Data(n.layer.Apply(f, examples).Value))
	for i, logit := range chances {
		chances[i] = layer.Sigmoid(logit)
	}
	return chances, nil
}

func (n *SparseNet) check(examples []SparseExample) error {
	if len(examples) == 0 {
		return errors.New("there are no examples")
	}
	for i, example := range examples {
		for _, terms := range example.Sides {
			for _, term := range terms {
				if int(term.Index) >= n.spec.Inputs {
					return fmt.Errorf("example %d has the term %d, and the network %d inputs", i, term.Index, n.spec.Inputs)
				}
			}
		}
	}
	return nil
}

// Train runs a job as [ConvNet.Train] does.
func (n *SparseNet) Train(ctx context.Context, job Job, batch func(*rand.Rand) []SparseExample) (Manifest, error) {
	return train(ctx, job, course{
		weights: &n.weights, shape: Shape{Sparse: &n.spec}, round: 1,
		passes: func(rng *rand.Rand, _ int) ([]pass, error) { return n.passes(batch(rng)) },
	})
}

func (n *SparseNet) passes(examples []SparseExample) (passes []pass, err error) {
	const shardSize = 1024
	for shard := range slices.Chunk(examples, shardSize) {
		passes = append(passes, func(f *graph.Flow, results tallies) []layer.Tensor {
			criterion := layer.Values{Classes: 1, Logistic: true}
			for _, example := range shard {
				criterion.Values = append(criterion.Values, example.Target)
			}
			return []layer.Tensor{layer.Loss(f, n.layer.Apply(f, shard), criterion, 1/float32(len(examples)), results.of("value"))}
		})
	}
	return passes, n.check(examples)
}

package nn

import (
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
	"puzzle-arena/nn/internal/safetensors"
)

// A RankerSpec describes a Ranker.
type RankerSpec struct {
	Inputs   int     `json:"inputs"` // channels
	Trunk    []Layer `json:"trunk"`
	Pointers int     `json:"pointers"` // positions that each candidate points at
	Features int     `json:"features"` // numbers of each candidate's own, a multiple of 16
	Scorer   []Layer `json:"scorer"`   // dense: their kernels are 1
}

// A Ranker chooses among candidates that point at positions of a grid, as a move does at
// its two squares. A convolutional trunk reads the grid once. A dense scorer then gives each
// candidate a logit from the trunk's channels at its positions, so no other logit is ever computed.
type Ranker struct {
	weights weights // not embedded, which would export its methods
	spec    RankerSpec
	trunk   stack
	scorer  headLayers
}

// A RankerBatch holds some grids and, one grid after another, their candidates.
type RankerBatch struct {
	Input     Tensor
	Counts    []int     // of each grid's candidates
	Positions []int     // Pointers for each candidate: row×W + column
	Features  []float32 // Features for each candidate
	Labels    []int     // for training: the right one among each grid's candidates
}

// NewRanker returns a ranker with random weights.
func NewRanker(spec RankerSpec, seed uint64) (*Ranker, error) {
	r, err := declareRanker(spec)
	if err != nil {
		return nil, err
	}
	r.weights.randomise(seed)
	return r, nil
}

func declareRanker(spec RankerSpec) (*Ranker, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	r := &Ranker{spec: spec}
	var channels int
	r.trunk, channels = r.weights.stack("trunk", spec.Trunk, spec.Inputs)
	scorer := Head{Classes: 1, Kind: Value, Layers: spec.Scorer}
	r.scorer = r.weights.headLayers("scorer", scorer, spec.scorerInputs(channels))
	return r, nil
}

func (s RankerSpec) scorerInputs(trunkChannels int) int { return s.Pointers*trunkChannels + s.Features }

func (s RankerSpec) check() error {
	sized := within(s.Inputs, maxChannels) && within(s.Pointers, maxKernel) && within(s.Features, maxChannels)
	dense := !slices.ContainsFunc(s.Scorer, func(l Layer) bool { return l.Kernel != 1 })
	if !sized || !keepSize(s.Trunk) || !dense {
		return errors.New(
			"a ranker needs inputs, pointers, features, a trunk that keeps the grid's size and a dense scorer")
	}

	channels, err := checkLayers(s.Trunk, s.Inputs)
	if err != nil {
		return err
	}
	width := s.scorerInputs(channels)
	if _, err := checkLayers(s.Scorer, width); err != nil {
		return err
	}
	if err := checkWidth(width); err != nil { // gradients flow back through it
		return fmt.Errorf("the scorer's input: %w", err)
	}
	return nil
}

func (r *Ranker) fill(file safetensors.File) error { return r.weights.fill(file) }

// Spec returns the ranker's description.
func (r *Ranker) Spec() RankerSpec { return r.spec }

// Predict returns each candidate's probability among those of its grid. It is safe for concurrent use.
func (r *Ranker) Predict(b RankerBatch) ([]float32, error) {
	if err := r.checkBatch(b); err != nil {
		return nil, err
	}
	tape := borrowTape()
	defer tapes.Put(tape)

	probabilities := make([]float32, r.candidates(b))
	rest := probabilities
	for _, shard := range r.shards(b) {
		tape.Begin(r.weights.block)
		rows := r.candidates(shard)
		logits := r.apply(tape, shard, rows)
		r.scorer.activate(rest[:rows], tape.Data(logits.Value), logits.C)
		for _, count := range shard.Counts {
			layer.Softmax(rest[:count], count)
			rest = rest[count:]
		}
	}
	return probabilities, nil
}

func (r *Ranker) candidates(b RankerBatch) int { return len(b.Positions) / r.spec.Pointers }

// apply returns the logits of a shard's candidates, padded to so many rows.
func (r *Ranker) apply(tape *graph.Tape, shard RankerBatch, rows int) layer.Tensor {
	gather := layer.Gather{
		Pointers:  r.spec.Pointers,
		Features:  r.spec.Features,
		Positions: shard.Positions,
		Values:    shard.Features,
	}
	features := r.trunk.apply(tape, shard.Input.input(tape))
	return r.scorer.apply(tape, gather.Apply(tape, features, rows))
}

func (r *Ranker) checkBatch(b RankerBatch) error {
	if !r.takes(b) {
		return fmt.Errorf("the ranker takes grids of %d channels, each with candidates of %d positions and %d features",
			r.spec.Inputs, r.spec.Pointers, r.spec.Features)
	}
	return nil
}

func (r *Ranker) takes(b RankerBatch) bool {
	in := b.Input
	if in.N < 1 || in.C != r.spec.Inputs || len(in.Data) != in.shape().Size() {
		return false
	}
	if len(b.Counts) != in.N || slices.Min(b.Counts) < 1 {
		return false
	}

	total := 0
	for _, count := range b.Counts {
		total += count
	}
	if len(b.Positions) != total*r.spec.Pointers || len(b.Features) != total*r.spec.Features {
		return false
	}
	return slices.Min(b.Positions) >= 0 && slices.Max(b.Positions) < in.H*in.W
}

// gridsPerShard keeps a pass in the cache.
const gridsPerShard = 16

// shards cuts a batch into parts. A part's positions count across all its grids.
func (r *Ranker) shards(b RankerBatch) []RankerBatch {
	in := b.Input
	positions, features := b.Positions, b.Features // of the candidates that are left
	var shards []RankerBatch
	for from := 0; from < in.N; from += gridsPerShard {
		to := min(from+gridsPerShard, in.N)
		shard := RankerBatch{Input: in.examples(from, to), Counts: b.Counts[from:to]}
		if len(b.Labels) == in.N {
			shard.Labels = b.Labels[from:to]
		}

		for grid, count := range shard.Counts {
			for _, position := range positions[:count*r.spec.Pointers] {
				shard.Positions = append(shard.Positions, grid*in.H*in.W+position)
			}
			positions = positions[count*r.spec.Pointers:]
		}
		shard.Features = features[:r.candidates(shard)*r.spec.Features]
		features = features[len(shard.Features):]
		shards = append(shards, shard)
	}
	return shards
}

package nn

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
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
	net    ConvNet // holds the weights and the trunk, and has no head
	spec   RankerSpec
	scorer headLayers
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
	if err == nil {
		r.net.randomise(seed)
	}
	return r, err
}

func declareRanker(spec RankerSpec) (*Ranker, error) {
	dense := !slices.ContainsFunc(spec.Scorer, func(l Layer) bool { return l.Kernel != 1 })
	if !within(spec.Inputs, maxChannels) || !within(spec.Pointers, maxKernel) || !within(spec.Features, maxChannels) || !keepSize(spec.Trunk) || !dense {
		return nil, errors.New("a ranker needs inputs, pointers, features, a trunk that keeps the grid's size and a dense scorer")
	}
	channels, err := checkLayers(spec.Trunk, spec.Inputs)
	if err != nil {
		return nil, err
	}
	width := spec.Pointers*channels + spec.Features
	if _, err := checkLayers(spec.Scorer, width); err != nil {
		return nil, err
	}
	if err := checkWidth(width); err != nil { // gradients flow back through it
		return nil, fmt.Errorf("the scorer's input: %w", err)
	}
	r := &Ranker{spec: spec}
	r.net.trunk, _ = r.net.declareStack("trunk", spec.Trunk, spec.Inputs)
	r.scorer.stack, width = r.net.declareStack("scorer", spec.Scorer, width)
	r.scorer.output = r.net.output("scorer", width, 1)
	return r, nil
}

func (r *Ranker) fill(file safetensors.File) error { return r.net.fill(file) }

func decodeRanker(data []byte) (*Ranker, error) {
	return decodeNet(data, func(s Shape) *RankerSpec { return s.Ranker }, declareRanker)
}

var rankers = library[Ranker]{decode: decodeRanker}

// EmbeddedRanker returns the built-in ranker of that name. Callers share it, and must not train it.
func EmbeddedRanker(name string) (*Ranker, error) { return rankers.get(name) }

// OpenRanker reads a weight file that Train wrote.
func OpenRanker(path string) (*Ranker, error) { return open(path, decodeRanker) }

// Spec returns the ranker's description.
func (r *Ranker) Spec() RankerSpec { return r.spec }

// Predict returns each candidate's probability among those of its grid. It is safe for concurrent use.
func (r *Ranker) Predict(b RankerBatch) ([]float32, error) {
	shards, err := r.shards(b)
	if err != nil {
		return nil, err
	}
	f := flows.Get().(*graph.Flow)
	defer flows.Put(f)
	chances := make([]float32, len(b.Positions)/r.spec.Pointers)
	rest := chances
	for _, shard := range shards {
		f.Begin(r.net.block)
		rows := len(shard.Positions) / r.spec.Pointers
		logits := r.apply(f, shard, rows)
		unpad(rest[:rows], f.Data(logits.Value), 1, logits.C)
		for _, count := range shard.Counts {
			layer.Softmax(rest[:count], count)
			rest = rest[count:]
		}
	}
	return chances, nil
}

func (r *Ranker) apply(f *graph.Flow, b RankerBatch, rows int) layer.Tensor {
	gather := layer.Gather{Pointers: r.spec.Pointers, Features: r.spec.Features, Positions: b.Positions, Values: b.Features}
	return r.scorer.apply(f, gather.Apply(f, r.net.trunk.apply(f, b.Input.enter(f)), rows))
}

// shards checks a batch and cuts it into parts that fit the cache. A part's positions count across all its grids.
func (r *Ranker) shards(b RankerBatch) (shards []RankerBatch, err error) {
	const gridsPerShard = 16
	in, total := b.Input, 0
	for _, count := range b.Counts {
		total += count
	}
	if in.C != r.spec.Inputs || len(in.Data) != in.N*in.H*in.W*in.C || len(b.Counts) != in.N || in.N < 1 || slices.Min(b.Counts) < 1 ||
		len(b.Positions) != total*r.spec.Pointers || len(b.Features) != total*r.spec.Features ||
		slices.Min(b.Positions) < 0 || slices.Max(b.Positions) >= in.H*in.W {
		return nil, fmt.Errorf("the ranker takes grids of %d channels, each with candidates of %d positions and %d features",
			r.spec.Inputs, r.spec.Pointers, r.spec.Features)
	}
	for from := 0; from < in.N; from += gridsPerShard {
		to := min(from+gridsPerShard, in.N)
		shard := RankerBatch{Input: in.examples(from, to), Counts: b.Counts[from:to]}
		if len(b.Labels) == in.N {
			shard.Labels = b.Labels[from:to]
		}
		for grid, count := range shard.Counts {
			for _, position := range b.Positions[:count*r.spec.Pointers] {
				shard.Positions = append(shard.Positions, grid*in.H*in.W+position)
			}
			b.Positions = b.Positions[count*r.spec.Pointers:]
		}
		features := len(shard.Positions) / r.spec.Pointers * r.spec.Features
		shard.Features, b.Features = b.Features[:features], b.Features[features:]
		shards = append(shards, shard)
	}
	return shards, nil
}

// Train runs a job as [ConvNet.Train] does.
func (r *Ranker) Train(ctx context.Context, job Job, batch func(rng *rand.Rand, step int) (RankerBatch, error)) (Manifest, error) {
	return train(ctx, job, course{
		weights: &r.net.weights, shape: Shape{Ranker: &r.spec}, round: 1,
		passes: func(rng *rand.Rand, step int) ([]pass, error) {
			b, err := batch(rng, step)
			if err != nil {
				return nil, err
			}
			return r.passes(b)
		},
	})
}

func (r *Ranker) passes(b RankerBatch) (passes []pass, err error) {
	shards, err := r.shards(b)
	if err != nil {
		return nil, err
	}
	for i, count := range b.Counts {
		if len(b.Labels) != len(b.Counts) || b.Labels[i] < 0 || b.Labels[i] >= count {
			return nil, fmt.Errorf("grid %d needs a label among its %d candidates", i, count)
		}
	}
	for _, shard := range shards {
		// Each size of pass is compiled anew, so the rows come in few sizes.
		const rowsAtOnce = 48
		rows := (len(shard.Positions)/r.spec.Pointers + rowsAtOnce - 1) / rowsAtOnce * rowsAtOnce
		passes = append(passes, func(f *graph.Flow, results tallies) []layer.Tensor {
			criterion := layer.Groups{Sizes: shard.Counts, Labels: shard.Labels}
			return []layer.Tensor{layer.Loss(f, r.apply(f, shard, rows), criterion, 1/float32(b.Input.N), results.of("choice"))}
		})
	}
	return passes, nil
}

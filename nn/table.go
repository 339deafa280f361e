package nn

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Table is a logistic regression with many weights, of which each example uses few.
type Table struct {
	weights
	span graph.Span
}

// A Term is one weight's share in an example's logit.
type Term = layer.Share

// A TableBatch is the examples of one step, each with the probability that it should give.
type TableBatch struct {
	Examples [][]Term
	Targets  []float32
}

// NewTable returns a table that starts from the given weights.
func NewTable(start []float32) *Table {
	t := declareTable(len(start))
	t.block = slices.Clone(start)
	return t
}

func declareTable(size int) *Table {
	t := new(Table)
	t.span = t.declare(parameter{name: "table", shape: []int{size}})
	return t
}

func decodeTable(data []byte) (*Table, error) {
	file, shape, err := decode(data)
	if err != nil {
		return nil, err
	}
	if shape.Table < 1 {
		return nil, errors.New("it holds another kind of network")
	}
	t := declareTable(shape.Table)
	return t, t.fill(file)
}

var tables = library[Table]{decode: decodeTable}

// EmbeddedTable returns the built-in table of that name. Callers share it, and must not train it.
func EmbeddedTable(name string) (*Table, error) { return tables.get(name) }

// OpenTable reads a weight file that Train wrote.
func OpenTable(path string) (*Table, error) { return open(path, decodeTable) }

// Values returns a copy of the weights.
func (t *Table) Values() []float32 { return slices.Clone(t.block) }

// Train runs a job as [ConvNet.Train] does.
func (t *Table) Train(ctx context.Context, job Job, batch func(rng *rand.Rand, step int) (TableBatch, error)) (Manifest, error) {
	return train(ctx, job, course{
		weights: &t.weights, shape: Shape{Table: t.size}, round: 1,
		passes: func(rng *rand.Rand, step int) ([]pass, error) {
			b, err := batch(rng, step)
			if err != nil {
				return nil, err
			}
			return t.passes(b)
		},
	})
}

func (t *Table) passes(b TableBatch) ([]pass, error) {
	if len(b.Examples) == 0 || len(b.Examples) != len(b.Targets) {
		return nil, fmt.Errorf("%d examples cannot have %d targets", len(b.Examples), len(b.Targets))
	}
	return []pass{func(f *graph.Flow, results tallies) []layer.Tensor {
		criterion := layer.Values{Classes: 1, Values: b.Targets, Logistic: true}
		return []layer.Tensor{layer.Loss(f, layer.Sums(f, t.span, b.Examples), criterion, 1/float32(len(b.Targets)), results.of("value"))}
	}}, nil
}

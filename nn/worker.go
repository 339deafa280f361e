package nn

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A pass takes one shard of a batch through a network, and returns the terms of its loss.
type pass func(tape *graph.Tape, results tallies) []layer.Tensor

// A worker takes whole shards forwards and backwards, so threads meet only once a step.
type worker struct {
	tape     graph.Tape
	gradient []float32
	results  tallies
	loss     float64
}

func newWorker(weights int) *worker {
	return &worker{gradient: make([]float32, weights), results: make(tallies)}
}

// run leaves the worker with the summed gradient, results and loss of some passes.
func (w *worker) run(block []float32, passes []pass) error {
	clear(w.gradient)
	clear(w.results)
	w.loss = 0
	w.tape.WeightsChanged()

	for _, run := range passes {
		w.tape.Begin(block)
		w.tape.Record()
		terms := run(&w.tape, w.results)
		loss := terms[0]
		if len(terms) > 1 {
			loss = layer.Add(&w.tape, terms...)
		}
		if err := w.tape.Differentiate(loss.Value, w.gradient); err != nil {
			return err
		}
		w.loss += float64(w.tape.Data(loss.Value)[0])
	}
	return nil
}

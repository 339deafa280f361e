package nn

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"gorgonia.org/gorgonia"

	"puzzle-arena/internal/progress"
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// A pass takes one shard of a batch through a network, and returns the terms of its loss.
type pass func(f *graph.Flow, results tallies) []layer.Tensor

// A course is what the trainer needs of a network and its examples.
type course struct {
	*weights
	shape  Shape
	passes func(rng *rand.Rand, step int) ([]pass, error)
	// round is the number of steps that share examples. A run is saved only between rounds.
	round int
}

// A worker takes whole shards forwards and backwards, so threads meet only once a step.
type worker struct {
	flow     graph.Flow
	gradient []float32
	results  tallies
	loss     float64
}

type trainer struct {
	course
	job       Job
	workers   []*worker
	optimiser *optimiser
	model     []gorgonia.ValueGrad
	average   []float32
	manifest  Manifest
	window    window
}

// A window sums the steps since the last point of the training curve.
type window struct {
	Steps   int
	Loss    float64
	Results tallies
}

const (
	curvePoints     = 50
	validations     = 10
	checkpointEvery = 30 * time.Second
	longestGradient = 1.0
)

func train(ctx context.Context, job Job, c course) (Manifest, error) {
	t, err := newTrainer(job, c)
	if err != nil {
		return Manifest{}, err
	}
	bar := progress.New(job.Progress, job.Name, t.optimiser.step, job.Steps)
	defer bar.Close()
	for saved := time.Now(); t.optimiser.step < job.Steps; {
		if t.optimiser.step%t.round == 0 && (ctx.Err() != nil || time.Since(saved) > checkpointEvery) {
			if err := errors.Join(t.saveCheckpoint(), ctx.Err()); err != nil {
				return Manifest{}, err
			}
			saved = time.Now()
		}
		if err := t.step(); err != nil {
			return Manifest{}, fmt.Errorf("step %d: %w", t.optimiser.step+1, err)
		}
		bar.Show(t.optimiser.step, fmt.Sprintf("loss %.4f", t.window.Loss/float64(t.window.Steps)))
		if err := t.record(bar); err != nil {
			return Manifest{}, err
		}
	}
	copy(t.block, t.average)
	return t.manifest, t.removeCheckpoint()
}

func newTrainer(job Job, c course) (*trainer, error) {
	job, err := job.withDefaults()
	if err != nil {
		return nil, err
	}
	t := &trainer{course: c, job: job, window: window{Results: make(tallies)}}
	for range job.threads() {
		t.workers = append(t.workers, &worker{gradient: make([]float32, c.size), results: make(tallies)})
	}
	t.optimiser = &optimiser{job: job, parameters: c.parameters, mean: make([]float32, c.size), square: make([]float32, c.size)}
	t.model = learnables(c.weights, t.workers[0].gradient)
	t.manifest = Manifest{
		Format: formatVersion, Name: job.Name, Shape: c.shape, Weights: c.size, Data: job.Data,
		Seed: job.Seed, Optimiser: job.Optimiser, Command: job.Command,
	}
	if job.From != "" {
		if err := t.startFrom(job.From); err != nil {
			return nil, err
		}
	}
	t.average = slices.Clone(t.block)
	return t, t.loadCheckpoint()
}

func (t *trainer) step() error {
	step := t.optimiser.step
	passes, err := t.passes(rand.New(rand.NewPCG(t.job.Seed, uint64(step))), step)
	if err != nil {
		return err
	}
	var group errgroup.Group
	for i, w := range t.workers {
		share := passes[i*len(passes)/len(t.workers) : (i+1)*len(passes)/len(t.workers)]
		group.Go(func() error { return w.run(t.block, share) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	gradient := t.gather()
	length := math.Sqrt(float64(kernel.Dot(gradient, gradient)))
	if math.IsNaN(length) || math.IsInf(length, 0) {
		return errors.New("the gradient is not finite: check the examples, or lower the rate")
	}
	if length > longestGradient {
		kernel.Scale(gradient, float32(longestGradient/length))
	}
	if err := t.optimiser.Step(t.model); err != nil {
		return err
	}
	// The average looks back over about a fortieth of the steps so far.
	take := min(40/float32(step+1), 1)
	kernel.Blend(t.average, 1-take, t.block, take)
	return nil
}

func (w *worker) run(block []float32, passes []pass) error {
	clear(w.gradient)
	clear(w.results)
	w.loss = 0
	w.flow.WeightsChanged()
	for _, run := range passes {
		w.flow.Begin(block)
		w.flow.Record()
		terms := run(&w.flow, w.results)
		loss := terms[0]
		if len(terms) > 1 {
			loss = layer.Add(&w.flow, terms...)
		}
		if err := w.flow.Differentiate(loss.Value, w.gradient); err != nil {
			return err
		}
		w.loss += float64(w.flow.Data(loss.Value)[0])
	}
	return nil
}

// gather adds up what the workers found, and returns the gradient.
func (t *trainer) gather() []float32 {
	gradient := t.workers[0].gradient
	for i, w := range t.workers {
		if i > 0 {
			kernel.Sum(gradient, gradient, w.gradient)
		}
		t.window.Loss += w.loss
		for head, tally := range w.results {
			t.window.Results.of(head).Add(*tally)
		}
	}
	t.window.Steps++
	return gradient
}

// record adds a point to the curve when one is due. At some it validates and
// writes the averaged weights, so that a run cut short still leaves a model.
func (t *trainer) record(bar *progress.Bar) error {
	step := t.optimiser.step
	due := func(times int) bool { return step*times/t.job.Steps > (step-1)*times/t.job.Steps }
	if !due(curvePoints) {
		return nil
	}
	point := Point{Step: step, Loss: t.window.Loss / float64(t.window.Steps)}
	training := t.window.Results.figures()
	t.window = window{Results: make(tallies)}
	if !due(validations) {
		t.manifest.Curve = append(t.manifest.Curve, point)
		return nil
	}
	t.block, t.average = t.average, t.block
	defer func() { t.block, t.average = t.average, t.block }()
	line := fmt.Sprintf("step %d: %v", step, training)
	if t.job.Validate != nil {
		var err error
		if point.Validation, err = t.job.Validate(); err != nil {
			return fmt.Errorf("validating: %w", err)
		}
		line += fmt.Sprintf("; validation: %v", point.Validation)
	}
	bar.Print(line)
	t.manifest.Steps, t.manifest.Validation, t.manifest.Curve = step, point.Validation, append(t.manifest.Curve, point)
	return t.saveModel()
}

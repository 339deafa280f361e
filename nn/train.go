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
	"puzzle-arena/nn/internal/kernel"
)

// A trainConfig is what the trainer needs of a network and its examples.
type trainConfig struct {
	*weights
	shape  Shape
	passes func(rng *rand.Rand, step int) ([]pass, error)
	// period is the number of steps that share examples. A run is saved only between periods.
	period int
}

type trainer struct {
	trainConfig
	job       Job
	workers   []*worker
	optimiser *optimiser
	model     []gorgonia.ValueGrad
	average   []float32 // of the weights
	manifest  Manifest
	window    window
}

// A window sums the steps since the last point of the training curve. Checkpoints store its fields by name.
type window struct {
	Steps   int
	Loss    float64
	Results tallies
}

func newWindow() window { return window{Results: make(tallies)} }

func (w window) meanLoss() float64 { return w.Loss / float64(w.Steps) }

const (
	curvePoints = 50
	validations = 10 // it divides curvePoints, so each falls on a point
	// checkpointEvery is about the most work that a killed run loses.
	checkpointEvery = 30 * time.Second
	// maxGradientLength clips the gradient, so that one odd batch cannot swamp the optimiser's averages.
	maxGradientLength = 1.0
	// The average of the weights looks back over about one part in so many of the steps so far.
	averageParts = 40
)

func train(ctx context.Context, job Job, config trainConfig) (Manifest, error) {
	t, err := newTrainer(job, config)
	if err != nil {
		return Manifest{}, err
	}
	if err := t.run(ctx); err != nil {
		return Manifest{}, err
	}
	copy(t.block, t.average)
	return t.manifest, t.removeCheckpoint()
}

func newTrainer(job Job, config trainConfig) (*trainer, error) {
	job, err := job.withDefaults()
	if err != nil {
		return nil, err
	}
	t := &trainer{
		trainConfig: config,
		job:         job,
		optimiser:   newOptimiser(job, config.weights),
		window:      newWindow(),
		manifest: Manifest{
			Format:    formatVersion,
			Name:      job.Name,
			Shape:     config.shape,
			Weights:   config.size,
			Data:      job.Data,
			Seed:      job.Seed,
			Optimiser: job.Optimiser,
			Command:   job.Command,
		},
	}
	for range job.threads() {
		t.workers = append(t.workers, newWorker(t.size))
	}
	t.model = learnables(t.weights, t.workers[0].gradient)

	if job.From != "" {
		if err := t.startFrom(job.From); err != nil {
			return nil, err
		}
	}
	t.average = slices.Clone(t.block)
	return t, t.loadCheckpoint()
}

// run takes the steps that are left. When it is cancelled, it saves a checkpoint first.
func (t *trainer) run(ctx context.Context) error {
	bar := progress.New(t.job.Progress, t.job.Name, t.optimiser.step, t.job.Steps)
	defer bar.Close()

	saved := time.Now()
	for t.optimiser.step < t.job.Steps {
		checkpointDue := ctx.Err() != nil || time.Since(saved) > checkpointEvery
		if checkpointDue && t.optimiser.step%t.period == 0 {
			if err := errors.Join(t.saveCheckpoint(), ctx.Err()); err != nil {
				return err
			}
			saved = time.Now()
		}

		if err := t.step(); err != nil {
			return fmt.Errorf("step %d: %w", t.optimiser.step+1, err)
		}
		bar.Show(t.optimiser.step, fmt.Sprintf("loss %.4f", t.window.meanLoss()))
		if err := t.record(bar); err != nil {
			return err
		}
	}
	return nil
}

func (t *trainer) step() error {
	step := t.optimiser.step
	rng := rand.New(rand.NewPCG(t.job.Seed, uint64(step)))
	passes, err := t.passes(rng, step)
	if err != nil {
		return err
	}
	if err := t.runWorkers(passes); err != nil {
		return err
	}
	gradient := t.gather()
	if err := clip(gradient); err != nil {
		return err
	}
	if err := t.optimiser.Step(t.model); err != nil {
		return err
	}

	take := min(averageParts/float32(step+1), 1)
	kernel.Blend(t.average, 1-take, t.block, take)
	return nil
}

// runWorkers gives each worker a fixed share, so that the order of the sums does not depend on timing.
func (t *trainer) runWorkers(passes []pass) error {
	var group errgroup.Group
	for i, w := range t.workers {
		from := i * len(passes) / len(t.workers)
		to := (i + 1) * len(passes) / len(t.workers)
		group.Go(func() error { return w.run(t.block, passes[from:to]) })
	}
	return group.Wait()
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

func clip(gradient []float32) error {
	length := kernel.Length(gradient)
	if math.IsNaN(length) || math.IsInf(length, 0) {
		return errors.New("the gradient is not finite: check the examples, or lower the rate")
	}
	if length > maxGradientLength {
		kernel.Scale(gradient, float32(maxGradientLength/length))
	}
	return nil
}

// due reports whether the last step ended one of so many equal parts of the run.
func (t *trainer) due(parts int) bool {
	step := t.optimiser.step
	return step*parts/t.job.Steps > (step-1)*parts/t.job.Steps
}

// record adds a point to the curve when one is due. At some it validates and
// writes the averaged weights, so that a run cut short still leaves a model.
func (t *trainer) record(bar *progress.Bar) error {
	if !t.due(curvePoints) {
		return nil
	}
	point := Point{Step: t.optimiser.step, Loss: t.window.meanLoss()}
	training := t.window.Results.figures()
	t.window = newWindow()
	if !t.due(validations) {
		t.manifest.Curve = append(t.manifest.Curve, point)
		return nil
	}

	t.swapAverage()
	defer t.swapAverage()
	line := fmt.Sprintf("step %d: %v", point.Step, training)
	if t.job.Validate != nil {
		figures, err := t.job.Validate()
		if err != nil {
			return fmt.Errorf("validating: %w", err)
		}
		point.Validation = figures
		line += fmt.Sprintf("; validation: %v", figures)
	}
	bar.Print(line)

	t.manifest.Steps = point.Step
	t.manifest.Validation = point.Validation
	t.manifest.Curve = append(t.manifest.Curve, point)
	return t.saveModel()
}

// swapAverage exchanges the network's weights and their average.
func (t *trainer) swapAverage() { t.block, t.average = t.average, t.block }

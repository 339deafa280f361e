package nn

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
)

// A Job says how to train a network. Only Steps is required.
type Job struct {
	// Name and Dir place the results: NAME.safetensors, NAME.json and, until the
	// job is done, NAME.ckpt, from which it resumes. Without a Dir nothing is written.
	Name, Dir string
	// Data and Command tell the manifest what the examples were and how to train again.
	Data, Command string
	// From is a weight file to start from. Its tensors are taken where their name and shape fit.
	From string

	Seed      uint64
	Steps     int
	Optimiser Optimiser
	Rate      float32 // the peak learning rate; 0 means 0.004
	Decay     float32 // of the hidden weights, for each unit of rate; 0 means 0.05
	Threads   int     // 0 means every core

	// Validate, if set, is called ten times in a run, while the network holds its averaged weights.
	Validate func() (Figures, error)
	// Progress, if set, gets a progress bar or, where it is no terminal, a line now and then.
	Progress io.Writer
}

// An Optimiser is a rule that turns gradients into steps.
type Optimiser string

// The optimisers.
const (
	// Muon, the default, steps each hidden matrix along its orthogonalised momentum, and the rest by AdamW.
	Muon Optimiser = "muon"
	// AdamW steps every weight by AdamW.
	AdamW Optimiser = "adamw"
)

const (
	defaultRate  = 0.004
	defaultDecay = 0.05
)

func (j Job) withDefaults() (Job, error) {
	j.Optimiser = cmp.Or(j.Optimiser, Muon)
	j.Rate = cmp.Or(j.Rate, defaultRate)
	j.Decay = cmp.Or(j.Decay, defaultDecay)
	if j.Optimiser != Muon && j.Optimiser != AdamW {
		return j, fmt.Errorf("the optimiser is %s or %s, not %q", Muon, AdamW, j.Optimiser)
	}
	if j.Steps < 1 {
		return j, fmt.Errorf("training needs at least one step, not %d", j.Steps)
	}
	return j, nil
}

func (j Job) threads() int {
	if j.Threads > 0 {
		return j.Threads
	}
	return runtime.GOMAXPROCS(0)
}

func (j Job) path(extension string) string { return filepath.Join(j.Dir, j.Name+extension) }

// The schedule of the learning rate.
const (
	// The warm-up gives the optimiser's averages time to fill. It takes one part in so many of a short run.
	warmUpParts    = 20
	maxWarmUpSteps = 100
	coolDownShare  = 0.6  // of the steps
	finalRateShare = 0.02 // of the peak, so that the last steps still count
)

// rate warms up, holds, and falls in a line to nearly nothing.
func (j Job) rate(step int) float32 {
	warmUpSteps := min(j.Steps/warmUpParts, maxWarmUpSteps) + 1
	rising := float32(step+1) / float32(warmUpSteps)

	left := float32(j.Steps-step) / float32(j.Steps)
	falling := finalRateShare + left/coolDownShare
	return j.Rate * min(rising, 1, falling)
}

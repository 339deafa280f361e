package nn

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"puzzle-arena/nn/internal/layer"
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

func (j Job) withDefaults() (Job, error) {
	j.Optimiser, j.Rate, j.Decay = cmp.Or(j.Optimiser, Muon), cmp.Or(j.Rate, 0.004), cmp.Or(j.Decay, 0.05)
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

// rate warms up, holds, and falls in a line to nearly nothing over the last 60% of the steps.
func (j Job) rate(step int) float32 {
	warmUp := float32(min(j.Steps/20, 100) + 1)
	left := float32(j.Steps-step) / float32(j.Steps)
	return j.Rate * min(float32(step+1)/warmUp, 1, 0.02+left/0.6)
}

// Figures are named measurements, such as "digit accuracy". Each is a share of 1, unless its name ends in "loss".
type Figures map[string]float64

// String lists the figures in the order of their names.
func (f Figures) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if strings.HasSuffix(name, "loss") {
			parts = append(parts, fmt.Sprintf("%s %.4f", name, f[name]))
		} else {
			parts = append(parts, fmt.Sprintf("%s %.4g%%", name, 100*f[name]))
		}
	}
	return strings.Join(parts, ", ")
}

// tallies holds a tally for each head.
type tallies map[string]*layer.Tally

func (t tallies) of(head string) *layer.Tally {
	if t[head] == nil {
		t[head] = new(layer.Tally)
	}
	return t[head]
}

func (t tallies) figures() Figures {
	figures := make(Figures)
	for head, tally := range t {
		if tally.Count > 0 {
			figures[head+" loss"] = tally.Loss / float64(tally.Count)
			figures[head+" accuracy"] = float64(tally.Right) / float64(tally.Count)
		}
	}
	return figures
}

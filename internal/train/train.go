// Package train lists what the train command can build, and joins each model's examples to nn.
package train

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// A game's own file in this package adds to these tables; a plain grid game needs none.
var (
	// recipes holds the grid games that depart from usualRecipe.
	recipes = map[solver.Kind]recipe{}
	// ownModels holds what a game builds besides a GridNet and a reader.
	ownModels = map[solver.Kind][]Model{}
)

// All lists everything that can be trained.
func All() []Model {
	models := slices.Concat(gridModels(), readerModels())
	for _, game := range games.List {
		models = append(models, ownModels[game.Kind]...)
	}
	return models
}

// A Model is a network or a table that the project builds for itself.
type Model struct {
	Name  string
	About string // one line, for the list of models
	Build func(context.Context, Options) error

	isGridNet bool // so it comes in two designs
}

// CheckDesign returns an error if the model does not come in a design.
func (m Model) CheckDesign(design games.Design) error {
	if design == games.Conv && !m.isGridNet {
		return fmt.Errorf("the conv network is for the grid games, not for %s", m.Name)
	}
	return design.Check()
}

// FileName returns the name under which the model is written.
func (m Model) FileName(design games.Design) string {
	if design == games.Conv {
		return arena.ConvName(solver.Kind(m.Name))
	}
	return m.Name
}

// Options are the flags of the train command. A zero number leaves the choice to the model.
type Options struct {
	Data          string       // a file or folder of examples, for the models that need one
	Out           string       // the folder for the results
	From          string       // a weight file to start from
	Design        games.Design // of a grid game's network
	Steps         int
	Width, Blocks int
	Seed          uint64
	Threads       int
	Optimiser     nn.Optimiser
	Rate          float32
	Progress      io.Writer
}

// Find returns the model of a name, or an error that lists the names.
func Find(name string) (Model, error) {
	var names []string
	for _, model := range All() {
		if model.Name == name {
			return model, nil
		}
		names = append(names, model.Name)
	}
	return Model{}, fmt.Errorf("there is no model %.40q; they are %s", name, strings.Join(names, ", "))
}

// job lays the options over a model's own choices, of which Name, Data and Steps are required.
func (o Options) job(job nn.Job) nn.Job {
	job.Dir = o.Out
	job.From = o.From
	job.Seed = o.Seed
	job.Threads = o.Threads
	job.Progress = o.Progress
	job.Steps = cmp.Or(o.Steps, job.Steps)
	job.Rate = cmp.Or(o.Rate, job.Rate)
	job.Optimiser = cmp.Or(o.Optimiser, job.Optimiser)

	o.Steps = job.Steps // the manifest's command spells them even where they were not given
	job.Command = o.command(job.Name)
	return job
}

// command spells the call that trains a model with these options.
func (o Options) command(model string) string {
	return "puzzle-arena train " + model +
		flag("network", o.Design) +
		flag("data", o.Data) +
		flag("from", o.From) +
		flag("steps", o.Steps) +
		flag("width", o.Width) +
		flag("blocks", o.Blocks) +
		fmt.Sprint(" --seed ", o.Seed) +
		flag("optimiser", o.Optimiser) +
		flag("rate", o.Rate) +
		flag("threads", o.Threads)
}

// flag spells a flag that was set.
func flag[T comparable](name string, value T) string {
	var unset T
	if value == unset {
		return ""
	}
	return fmt.Sprintf(" --%s %v", name, value)
}

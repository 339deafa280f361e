// Package train lists what the train command can build, and joins each model's examples to nn.
package train

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"puzzle-arena/nn"
)

// All lists everything that can be trained.
func All() []Model {
	return slices.Concat[[]Model](
		// One line for each family of models.
		gridModels(),
		readers(),
		duels,
		pinpointTables,
	)
}

// A Model is a network or a table that the project builds for itself.
type Model struct {
	Name  string
	About string // one line, for the list of models
	Build func(context.Context, Options) error
}

// Options are the flags of the train command. A zero number leaves the choice to the model.
type Options struct {
	Data          string // a file or folder of examples, for the models that need one
	Out           string // the folder for the results
	From          string // a weight file to start from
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
	job.Dir, job.From, job.Seed, job.Threads, job.Progress = o.Out, o.From, o.Seed, o.Threads, o.Progress
	job.Steps, job.Rate, job.Optimiser = cmp.Or(o.Steps, job.Steps), cmp.Or(o.Rate, job.Rate), cmp.Or(o.Optimiser, job.Optimiser)
	job.Command = "puzzle-arena train " + job.Name + flag("data", o.Data) + flag("from", o.From) +
		flag("steps", job.Steps) + flag("width", o.Width) + flag("blocks", o.Blocks) + fmt.Sprint(" --seed ", o.Seed) +
		flag("optimiser", o.Optimiser) + flag("rate", o.Rate) + flag("threads", o.Threads)
	return job
}

// flag spells a flag that was set.
func flag[T comparable](name string, value T) string {
	var unset T
	if value == unset {
		return ""
	}
	return fmt.Sprintf(" --%s %v", name, value)
}

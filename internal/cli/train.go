package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/train"
)

func trainCommand(e *env) *cobra.Command {
	var options train.Options
	command := &cobra.Command{
		Use:   "train MODEL",
		Short: "Train a model from random weights",
		Example: `  puzzle-arena train tango --steps 2000
  puzzle-arena solve --method network --weights runs/tango.safetensors puzzle.png`,
		RunE: func(command *cobra.Command, args []string) error { return e.train(command.Context(), args, options) },
	}
	var list strings.Builder
	for _, model := range train.All() {
		command.ValidArgs = append(command.ValidArgs, model.Name)
		fmt.Fprintf(&list, "\n  %-18s %s", model.Name, model.About)
	}
	command.Long = `Train writes a network as MODEL.safetensors, with its manifest MODEL.json. If it is stopped,
the same command resumes from its last checkpoint and reaches the same weights. With --network conv,
a grid game's files are named MODEL-conv.

Models:` + list.String()
	flags := command.Flags()
	networkFlag(command, &options.Design)
	flags.StringVar(&options.Data, "data", "", "the `PATH` of the examples, for a model that does not generate its own")
	flags.StringVar(&options.Out, "out", "runs", "the folder `DIR` for the results and checkpoints")
	flags.StringVar(&options.From, "from", "", "start from the weights in `FILE`")
	flags.IntVar(&options.Steps, "steps", 0, "train on `N` batches (default: the model's own)")
	flags.IntVar(&options.Width, "width", 0, "`N` channels, a multiple of 16 (default: the model's own)")
	flags.IntVar(&options.Blocks, "blocks", 0, "`N` blocks (default: the model's own)")
	flags.Uint64Var(&options.Seed, "seed", 1, "the seed `N` of the first weights and of the examples")
	flags.IntVar(&options.Threads, "threads", 0, "use `N` cores (default: all)")
	flags.StringVar((*string)(&options.Optimiser), "optimiser", "",
		"`NAME`: adamw, or muon for the hidden matrices with AdamW for the rest (default: the model's own)")
	flags.Float32Var(&options.Rate, "rate", 0, "the peak learning rate `R` (default: the model's own)")
	return command
}

func (e *env) train(ctx context.Context, args []string, o train.Options) error {
	if len(args) != 1 {
		return usagef("train needs one model, such as tango")
	}
	model, err := train.Find(args[0])
	if err != nil {
		return wrongCall{err}
	}
	if err := model.CheckDesign(o.Design); err != nil {
		return wrongCall{err}
	}
	if min(o.Steps, o.Width, o.Blocks, o.Threads) < 0 || o.Rate < 0 {
		return usagef("--steps, --width, --blocks, --threads and --rate cannot be negative")
	}

	o.Progress = e.errOut
	if err := model.Build(ctx, o); err != nil {
		return err
	}
	name := model.FileName(o.Design)
	if e.json {
		return e.printJSON(map[string]string{"model": name, "out": o.Out})
	}
	_, err = fmt.Fprintf(e.out, "Trained %s into %s.\n", name, o.Out)
	return err
}

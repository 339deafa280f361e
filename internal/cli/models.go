package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"puzzle-arena/nn"
)

func modelsCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "models",
		Short: "List the built-in networks",
		Long: "Models lists the built-in networks. " +
			"With --json it prints each whole manifest: shape, data, command and training curve.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return e.listModels() },
	}
}

func (e *env) listModels() error {
	manifests, err := nn.Manifests()
	if err != nil {
		return err
	}
	if e.json {
		for _, manifest := range manifests {
			if err := e.printJSON(manifest); err != nil {
				return err
			}
		}
		return nil
	}

	table := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "MODEL\tWEIGHTS\tSTEPS\tVALIDATION")
	for _, m := range manifests {
		fmt.Fprintf(table, "%s\t%d\t%d\t%v\n", m.Name, m.Weights, m.Steps, m.Validation)
	}
	fmt.Fprintf(table, "\nThey run on this processor's %s kernels.\n", nn.Kernels())
	return table.Flush()
}

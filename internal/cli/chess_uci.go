package cli

import (
	"github.com/spf13/cobra"

	"puzzle-arena/solver/chess/uci"
)

func uciCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Be the chess engine of any chess program",
		Long: `Uci speaks the Universal Chess Interface on standard input and output.
Its options are Hash, Level (1 to 8), MultiPV, UCI_LimitStrength, UCI_Elo, Move Overhead and Ponder.`,
		Example: `  printf 'position startpos moves e2e4\ngo depth 12\n' | puzzle-arena uci`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 || e.json {
				return usagef("uci takes no arguments or flags")
			}
			return uci.Serve(command.Context(), e.stdin(command.Context()), e.out, Version())
		},
	}
}

package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

func perftCommand(e *env) *cobra.Command {
	const maxDepth = 30
	return &cobra.Command{
		Use:       "perft chess|checkers DEPTH [FEN]",
		Short:     "Count the move paths of a given length, to check a move generator",
		Example:   "  puzzle-arena perft chess 5\n  puzzle-arena perft checkers 9 B:W6,7,14,15,K30:BK2,12",
		ValidArgs: []string{"chess", "checkers"},
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usagef("perft needs a game and a depth")
			}
			rules, err := games.FindDuel(solver.Kind(args[0]))
			if err != nil {
				return wrongCall{err}
			}
			depth, err := strconv.Atoi(args[1])
			if err != nil || depth < 0 || depth > maxDepth {
				return usagef("the depth is a number from 0 to %d, not %.20q", maxDepth, args[1])
			}
			position := rules.Start()
			if len(args) > 2 {
				if position, _, err = rules.ParseFEN(strings.Join(args[2:], " ")); err != nil {
					return wrongCall{err}
				}
			}
			paths, err := rules.Perft(command.Context(), position, depth)
			if err != nil {
				return err
			}
			if e.json {
				return e.printJSON(struct {
					Depth int `json:"depth"`
					Paths int `json:"paths"`
				}{depth, paths})
			}
			_, err = fmt.Fprintf(e.out, "paths of depth %d: %d\n", depth, paths)
			return err
		},
	}
}

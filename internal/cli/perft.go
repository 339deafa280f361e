package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// maxPerftDepth is far past what could ever be counted, and keeps the recursion shallow.
const maxPerftDepth = 30

func perftCommand(e *env) *cobra.Command {
	kinds := games.Kinds(games.TwoPlayer())
	return &cobra.Command{
		Use:       "perft " + strings.Join(kinds, "|") + " DEPTH [FEN]",
		Short:     "Count the move paths of a given length, to check a move generator",
		Example:   "  puzzle-arena perft chess 5\n  puzzle-arena perft checkers 9 B:W6,7,14,15,K30:BK2,12",
		ValidArgs: kinds,
		RunE: func(command *cobra.Command, args []string) error {
			position, depth, err := parsePerft(args)
			if err != nil {
				return wrongCall{err}
			}
			return e.perft(command.Context(), position, depth)
		},
	}
}

func parsePerft(args []string) (duel.Position, int, error) {
	if len(args) < 2 {
		return nil, 0, errors.New("perft needs a game and a depth")
	}
	rules, err := games.FindDuel(solver.Kind(args[0]))
	if err != nil {
		return nil, 0, err
	}
	depth, err := strconv.Atoi(args[1])
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return nil, 0, fmt.Errorf("the depth is a number from 0 to %d, not %.20q", maxPerftDepth, args[1])
	}
	if len(args) == 2 {
		return rules.Start(), depth, nil
	}
	position, _, err := rules.ParseFEN(strings.Join(args[2:], " "))
	return position, depth, err
}

func (e *env) perft(ctx context.Context, position duel.Position, depth int) error {
	paths, err := position.Rules().Perft(ctx, position, depth)
	if err != nil {
		return err
	}
	if e.json {
		return e.printJSON(map[string]int{"depth": depth, "paths": paths})
	}
	_, err = fmt.Fprintf(e.out, "paths of depth %d: %d\n", depth, paths)
	return err
}

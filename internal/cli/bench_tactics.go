package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/progress"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

type tacticsCall struct {
	*env
	player string
	count  int
}

func benchTacticsCommand(e *env) *cobra.Command {
	call := tacticsCall{env: e}
	command := &cobra.Command{
		Use:     "tactics GAME FILE",
		Short:   "Measure a player on a table of puzzles",
		Long:    `Tactics has a player try the puzzles of a table in Lichess's form. One counts if every move is right.`,
		Example: "  puzzle-arena bench tactics chess puzzles.csv --player network",
		Args:    cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			return call.run(command.Context(), solver.Kind(args[0]), args[1])
		},
	}
	command.Flags().StringVar(&call.player, "player", "search:nodes=6000", "the `PLAYER`, as match takes it")
	command.Flags().IntVar(&call.count, "count", 1000, "at most `N` puzzles")
	return command
}

// A tacticsScore is how a player fared on a table.
type tacticsScore struct {
	Source  string `json:"source"`
	Player  string `json:"player"`
	Puzzles int    `json:"puzzles"`
	Solved  int    `json:"solved"`
}

func (s tacticsScore) String() string {
	rate := 100 * float64(s.Solved) / float64(s.Puzzles)
	return fmt.Sprintf("%s: %s solves %d of %d, %.1f%%", s.Source, s.Player, s.Solved, s.Puzzles, rate)
}

func (c tacticsCall) run(ctx context.Context, kind solver.Kind, path string) error {
	rules, rulesErr := games.FindDuel(kind)
	spec, specErr := duel.ParseSpec(c.player)
	if err := errors.Join(rulesErr, specErr); err != nil {
		return wrongCall{err}
	}
	if c.count < 1 {
		return usagef("--count is at least 1")
	}
	puzzles, err := readTactics(rules, path, c.count)
	if err != nil {
		return err
	}

	score := tacticsScore{Source: filepath.Base(path), Player: c.player, Puzzles: len(puzzles)}
	bar := progress.New(c.errOut, score.Source, 0, len(puzzles))
	defer bar.Close()
	for i, puzzle := range puzzles {
		player, err := rules.NewPlayer(spec, 0) // a new one, so that no puzzle helps with the next
		if err != nil {
			return err
		}
		_, solved, err := puzzle.Attempt(ctx, player, duel.Limits{})
		if err := errors.Join(err, player.Close()); err != nil {
			return err
		}
		if solved {
			score.Solved++
		}
		bar.Show(i+1, "")
	}
	bar.Close()
	return c.printScore(score)
}

func readTactics(rules *duel.Rules, path string, most int) (puzzles []duel.Puzzle, err error) {
	for entry, err := range recordsIn(rules, path) {
		if err != nil {
			return nil, err
		}
		if entry.Puzzle != nil {
			puzzles = append(puzzles, *entry.Puzzle)
		}
		if len(puzzles) == most {
			break
		}
	}
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("%s holds no puzzle with its solution", path)
	}
	return puzzles, nil
}

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

type generateCall struct {
	*env
	order solver.Order
	count int
	seed  uint64
}

func generateCommand(e *env) *cobra.Command {
	call := generateCall{env: e}
	command := &cobra.Command{
		Use:   "generate KIND",
		Short: "Print new puzzles that have exactly one solution, or in Sumbreak can be won",
		Long: `Generate prints a line of {"puzzle": …, "answer": …} for each puzzle, which solve reads.
Without --size and --level it follows the mix of the daily puzzles.`,
		Example: `  puzzle-arena generate queens --size 9 --level hard --count 10 --seed 1
  puzzle-arena generate sudoku --level expert`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("generate needs one game, such as %s", games.Grids[0].Kind)
			}
			game, err := games.FindGrid(solver.Kind(args[0]))
			if err != nil {
				return wrongCall{err}
			}
			if !command.Flags().Changed("seed") {
				call.seed = rand.Uint64()
			}
			return call.run(command.Context(), game)
		},
	}
	command.ValidArgs = games.Kinds(games.Generated())
	flags := command.Flags()
	flags.IntVar(&call.order.Size, "size", 0, "the board's side, `N` cells")
	flags.StringVar((*string)(&call.order.Level), "level", "",
		"the `LEVEL` of the hardest deduction needed: easy, medium, hard, or in sudoku expert")
	flags.IntVar(&call.count, "count", 1, "print `N` puzzles")
	flags.Uint64Var(&call.seed, "seed", 0, "the same seed `N` gives the same puzzles (default random)")
	return command
}

func (c generateCall) run(ctx context.Context, game solver.Game) error {
	switch {
	case c.count < 1:
		return usagef("--count is at least 1")
	case c.order.Size != 0 && !slices.Contains(game.Sizes, c.order.Size):
		return usagef("%s is generated in the sizes %v, not %d", game.Name, game.Sizes, c.order.Size)
	case c.order.Level != "" && !slices.Contains(game.Levels, c.order.Level):
		return usagef("%.40q is not a level of %s; they are %s", c.order.Level, game.Name, say.List(game.Levels, "and"))
	}
	for i := range c.count {
		puzzle, answer, err := game.Generate(ctx, puzzleStream(c.seed, i), c.order)
		if err != nil {
			return err
		}
		if err := puzzle.Verify(answer); err != nil {
			return fmt.Errorf("a generated answer breaks a rule: %w", err)
		}
		err = c.printJSON(struct {
			Puzzle solver.Puzzle   `json:"puzzle"`
			Answer json.RawMessage `json:"answer"`
		}{puzzle, puzzle.Answer(answer)})
		if err != nil || ctx.Err() != nil {
			return err
		}
	}
	return nil
}

// puzzleStream gives each puzzle of a list its own random numbers, so that a longer list begins with the shorter one.
func puzzleStream(seed uint64, index int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(index)))
}

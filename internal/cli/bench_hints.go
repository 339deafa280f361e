package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/progress"
	"puzzle-arena/solver"
)

func benchHintsCommand(e *env) *cobra.Command {
	call := &benchCall{env: e}
	command := &cobra.Command{
		Use:   "hints [FILE…]",
		Short: "Count how often each deduction is used",
		Long: `Hints follows the hints to the answer on fresh puzzles of every grid game, or on the puzzles
in the files. It prints how many named deductions alone finish, and the steps that each makes.`,
		RunE: e.withFiles(func(command *cobra.Command, files []string) error {
			call.takeWholeFiles(command, files)
			return call.runHints(command.Context(), files)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&call.kind, "game", "", "only the game `KIND`")
	flags.IntVar(&call.count, "count", 100, "`N` puzzles a game; of a file, all unless this is given")
	flags.Uint64Var(&call.seed, "seed", benchSeed, "the seed `N` of the puzzles, as generate takes it")
	return command
}

func (c *benchCall) runHints(ctx context.Context, files []string) error {
	if err := c.checkKind(); err != nil {
		return err
	}
	if c.count < 1 {
		return usagef("--count is at least 1")
	}
	sets, err := c.sets(ctx, files)
	if err != nil {
		return err
	}
	for _, set := range sets {
		if err := c.countDeductions(ctx, set); err != nil {
			return err
		}
	}
	return nil
}

func (c *benchCall) countDeductions(ctx context.Context, set benchSet) error {
	kind := set.puzzles[0].Kind()
	bar := progress.New(c.errOut, fmt.Sprint(kind, " hints"), 0, len(set.puzzles))
	defer bar.Close()
	var usage solver.Usage
	for i, puzzle := range set.puzzles {
		coach, ok := games.CoachOf(games.FromBoard(puzzle, solver.Fill{}))
		if !ok {
			return fmt.Errorf("%s has no hints", kind)
		}
		if err := usage.Add(ctx, coach); err != nil {
			return fmt.Errorf("%s, puzzle %d: %w", set.origin, i+1, err)
		}
		bar.Show(i+1, "")
	}
	bar.Close()
	if c.json {
		return c.printJSON(struct {
			Kind   solver.Kind `json:"kind"`
			Source string      `json:"source"`
			solver.Usage
		}{kind, set.origin, usage})
	}
	_, err := fmt.Fprintf(c.out, "%s, %s: %s", kind, set.origin, describeUsage(usage))
	return err
}

func describeUsage(u solver.Usage) string {
	var text strings.Builder
	fmt.Fprintf(&text, "named deductions finish %d of %d (%d easy, %d medium, %d hard)\n",
		u.Named, u.Puzzles, u.Levels[solver.Easy], u.Levels[solver.Medium], u.Levels[solver.Hard])
	commonestFirst := func(a, b string) int { return cmp.Or(u.Rules[b]-u.Rules[a], strings.Compare(a, b)) }
	for _, rule := range slices.SortedFunc(maps.Keys(u.Rules), commonestFirst) {
		fmt.Fprintf(&text, "%9d  %s\n", u.Rules[rule], rule)
	}
	return text.String()
}

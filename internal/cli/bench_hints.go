package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/progress"
	"puzzle-arena/solver"
)

func benchHintsCommand(e *env) *cobra.Command {
	call := &benchCall{env: e}
	command := &cobra.Command{
		Use:   "hints [FILE…]",
		Short: "Count how often each deduction is used",
		Long: `Hints follows the hints to the answer on fresh puzzles of every grid game, or on the puzzles
in the files. It prints how many named deductions alone finish, the longest chain of links,
the time that a hint takes, and the steps that each deduction makes.`,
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
	var watch hintWatch
	for i, puzzle := range set.puzzles {
		tutor, ok := puzzle.(solver.Tutor)
		if !ok {
			return fmt.Errorf("%s has no hints", kind)
		}
		if err := usage.Add(ctx, watchedTutor{Tutor: tutor, watch: &watch}); err != nil {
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
			hintFigures
		}{kind, set.origin, usage, watch.figures()})
	}
	_, err := fmt.Fprintf(c.out, "%s, %s: %s", kind, set.origin, describeUsage(usage, watch.figures()))
	return err
}

// A hintWatch times hints, and measures their chains.
type hintWatch struct {
	times        []time.Duration
	longestChain int
}

// A watchedTutor reports each of its hints to a watch.
type watchedTutor struct {
	solver.Tutor
	watch *hintWatch
}

func (t watchedTutor) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	start := time.Now()
	hint, err := t.Tutor.Advise(ctx, request)
	if err != nil {
		return hint, err
	}
	t.watch.times = append(t.watch.times, time.Since(start))
	for _, step := range hint.Steps() {
		t.watch.longestChain = max(t.watch.longestChain, len(step.Diagram.Arrows))
	}
	return hint, nil
}

// hintFigures are what a watch has seen. The times are in milliseconds.
type hintFigures struct {
	Hints        int     `json:"hints"`
	LongestChain int     `json:"longest_chain"`
	Median       float64 `json:"median_ms"`
	Percentile95 float64 `json:"p95_ms"`
	Slowest      float64 `json:"slowest_ms"`
}

func (w *hintWatch) figures() hintFigures {
	if len(w.times) == 0 {
		return hintFigures{}
	}
	sorted := slices.Sorted(slices.Values(w.times))
	percentile := func(percent int) float64 {
		rank := (len(sorted)*percent + 99) / 100
		return float64(sorted[rank-1].Microseconds()) / 1000
	}
	return hintFigures{
		Hints:        len(sorted),
		LongestChain: w.longestChain,
		Median:       percentile(50),
		Percentile95: percentile(95),
		Slowest:      percentile(100),
	}
}

func describeUsage(u solver.Usage, f hintFigures) string {
	var text strings.Builder
	share := 100 * float64(u.Named) / float64(u.Puzzles)
	fmt.Fprintf(&text, "named deductions finish %d of %d, %.1f%% (%d easy, %d medium, %d hard, %d expert)\n",
		u.Named, u.Puzzles, share,
		u.Levels[solver.Easy], u.Levels[solver.Medium], u.Levels[solver.Hard], u.Levels[solver.Expert])
	fmt.Fprintf(&text, "  %d hints: median %.1f ms, 95th percentile %.1f ms, slowest %.1f ms\n",
		f.Hints, f.Median, f.Percentile95, f.Slowest)
	if f.LongestChain > 0 {
		fmt.Fprintf(&text, "  the longest chain has %d links\n", f.LongestChain)
	}
	commonestFirst := func(a, b string) int { return cmp.Or(u.Rules[b]-u.Rules[a], strings.Compare(a, b)) }
	for _, rule := range slices.SortedFunc(maps.Keys(u.Rules), commonestFirst) {
		fmt.Fprintf(&text, "%9d  %s\n", u.Rules[rule], rule)
	}
	return text.String()
}

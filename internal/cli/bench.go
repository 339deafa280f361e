package cli

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/contest"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/guided"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/progress"
	"puzzle-arena/internal/save"
	"puzzle-arena/solver"
)

type benchCall struct {
	*env
	kind    string
	methods []string
	count   int
	seed    uint64
	terms   contest.Terms

	beyondRules bool // generate only puzzles that elimination cannot finish

	controls     int // how many puzzles the untrained networks try
	controlSeeds int // how many of those networks there are

	recordsPath string
	records     bytes.Buffer
}

// A benchSet is the puzzles of one game from one source.
type benchSet struct {
	origin  string
	puzzles []solver.Puzzle
}

// A benchLabel says what a row of the table, or a record, is about.
type benchLabel struct {
	Kind   solver.Kind `json:"kind"`
	Source string      `json:"source"`
	Method string      `json:"method"`
}

// A benchRecord is one line of --records.
type benchRecord struct {
	benchLabel
	Puzzle    solver.Puzzle `json:"puzzle"`
	Solved    bool          `json:"solved"`
	States    int           `json:"states"`
	TakenBack int           `json:"taken_back"`
	Millis    float64       `json:"ms"`
}

// benchSeed is fixed, so that the published figures can be repeated.
const benchSeed = 2026

const benchColumns = "%-11s %-22s %-16s %12v %7v %8v %10v %9v\n"

func benchCommand(e *env) *cobra.Command {
	call := &benchCall{env: e}
	command := &cobra.Command{
		Use:   "bench [FILE…]",
		Short: "Measure the networks, the search and the exact solvers",
		Long: `Bench runs each method on fresh puzzles of every grid game, or on the puzzles in the files.
It prints how many the verifier passed, the mean of the states and of the moves taken back,
and the median time. The untrained controls run on the first puzzles of each set only.`,
		Example: `  puzzle-arena bench --game zip --count 50
  puzzle-arena bench queens.jsonl --methods network,exact --records runs.jsonl`,
		RunE: e.withFiles(func(command *cobra.Command, files []string) error {
			call.takeWholeFiles(command, files)
			return call.run(command.Context(), files)
		}),
	}
	var names []string
	for _, entrant := range contest.All {
		names = append(names, entrant.String())
	}
	flags := command.Flags()
	flags.StringVar(&call.kind, "game", "", "only the game `KIND`")
	flags.StringSliceVar(&call.methods, "methods", names, "the methods to run, as a `LIST`")
	flags.IntVar(&call.count, "count", 300, "`N` puzzles a game; of a file, all unless this is given")
	flags.BoolVar(&call.beyondRules, "beyond-rules", false, "generate only puzzles that elimination cannot finish")
	flags.IntVar(&call.controls, "controls", 100, "run the untrained controls on `N` puzzles")
	flags.IntVar(&call.controlSeeds, "control-seeds", 10, "try `N` untrained networks alone on each of those")
	flags.Uint64Var(&call.seed, "seed", benchSeed, "the seed `N` of the puzzles, as generate takes it")
	flags.IntVar(&call.terms.Budget, "budget", 0, "at most `N` states a puzzle (default 2000)")
	networkFlag(command, &call.terms.Design)
	flags.StringVar(&call.terms.Weights, "weights", "", "a network in `FILE`, in place of the built-in one")
	flags.StringVar(&call.recordsPath, "records", "", "write a line of JSON for each run to `FILE`")
	command.AddCommand(benchHintsCommand(e), benchPicturesCommand(e), benchTacticsCommand(e))
	return command
}

// takeWholeFiles lifts the default count, which is meant for generated puzzles.
func (c *benchCall) takeWholeFiles(command *cobra.Command, files []string) {
	if len(files) > 0 && !command.Flags().Changed("count") {
		c.count = math.MaxInt
	}
}

func (c *benchCall) run(ctx context.Context, files []string) error {
	entrants, err := c.entrants()
	if err != nil {
		return err
	}
	sets, err := c.sets(ctx, files)
	if err != nil {
		return err
	}
	if err := c.writeRecords(); err != nil { // fails before the long work, not after it
		return err
	}
	if !c.json {
		fmt.Fprintf(c.out, benchColumns,
			"GAME", "PUZZLES", "METHOD", "SOLVED", "RATE", "STATES", "TAKEN BACK", "MEDIAN MS")
	}
	for _, set := range sets {
		for _, entrant := range entrants {
			if err := c.measure(ctx, set, entrant); err != nil {
				return err
			}
		}
	}
	return c.writeRecords()
}

func (c *benchCall) entrants() (entrants []contest.Entrant, err error) {
	if min(c.count, c.controls, c.controlSeeds) < 1 || c.terms.Budget < 0 {
		return nil, usagef("--count, --controls, --control-seeds and --budget are at least 1")
	}
	if err := c.terms.Design.Check(); err != nil {
		return nil, wrongCall{err}
	}
	if err := c.checkKind(); err != nil {
		return nil, err
	}
	for _, name := range c.methods {
		i := slices.IndexFunc(contest.All, func(e contest.Entrant) bool { return e.String() == name })
		if i < 0 {
			return nil, usagef("%.40q is not a method; they are %v", name, contest.All)
		}
		entrants = append(entrants, contest.All[i])
	}
	return entrants, nil
}

func (c *benchCall) checkKind() error {
	if c.kind == "" {
		return nil
	}
	if _, err := games.FindGrid(solver.Kind(c.kind)); err != nil {
		return wrongCall{err}
	}
	if games.HasManyWins(solver.Kind(c.kind)) {
		return usagef("no network plays %s, so there are no methods to compare", games.Name(solver.Kind(c.kind)))
	}
	return nil
}

func (c *benchCall) wants(kind solver.Kind) bool { return c.kind == "" || c.kind == string(kind) }

// sets returns the puzzles of the files or, without any, fresh ones.
func (c *benchCall) sets(ctx context.Context, files []string) ([]benchSet, error) {
	if len(files) == 0 {
		return c.generate(ctx)
	}
	var sets []benchSet
	for _, file := range files {
		read, err := c.read(ctx, file)
		if err != nil {
			return nil, err
		}
		sets = append(sets, read...)
	}
	return sets, nil
}

func (c *benchCall) generate(ctx context.Context) ([]benchSet, error) {
	var sets []benchSet
	for _, game := range games.Deduced {
		if !c.wants(game.Kind) {
			continue
		}
		set := benchSet{origin: "generated"}
		if c.beyondRules {
			set.origin = "beyond the rules"
			game = guided.BeyondRules(game)
		}
		for i := range c.count {
			puzzle, _, err := game.Generate(ctx, puzzleStream(c.seed, i), solver.Order{})
			if err != nil {
				return nil, err
			}
			set.puzzles = append(set.puzzles, puzzle)
		}
		sets = append(sets, set)
	}
	return sets, nil
}

// read returns a set for each game in a file.
func (c *benchCall) read(ctx context.Context, file string) (sets []benchSet, err error) {
	for r := range pipeline.Read(ctx, pipeline.Options{}, c.sources(ctx, file)...) {
		if r.Err != nil {
			return nil, fmt.Errorf("%s: %w", r.Input, r.Err)
		}
		puzzle, isGrid := games.DeducedOf(r.Problem)
		if !isGrid || !c.wants(puzzle.Kind()) {
			continue
		}
		if err := puzzle.Check(); err != nil {
			return nil, fmt.Errorf("%s: %w", r.Input, err)
		}
		i := slices.IndexFunc(sets, func(s benchSet) bool { return s.puzzles[0].Kind() == puzzle.Kind() })
		if i < 0 {
			sets = append(sets, benchSet{origin: filepath.Base(file), puzzles: []solver.Puzzle{puzzle}})
		} else if len(sets[i].puzzles) < c.count {
			sets[i].puzzles = append(sets[i].puzzles, puzzle)
		}
	}
	if len(sets) == 0 && ctx.Err() == nil {
		return nil, fmt.Errorf("%s holds no grid puzzle to measure", file)
	}
	return sets, ctx.Err()
}

// measure prints one row of the table.
func (c *benchCall) measure(ctx context.Context, set benchSet, entrant contest.Entrant) error {
	puzzles := set.puzzles
	seeds := 1
	if entrant.Untrained {
		puzzles = puzzles[:min(len(puzzles), c.controls)]
	}
	if entrant == contest.Untrained {
		seeds = c.controlSeeds
	}
	label := benchLabel{Kind: puzzles[0].Kind(), Source: set.origin, Method: entrant.String()}
	bar := progress.New(c.errOut, fmt.Sprint(label.Kind, " ", entrant), 0, seeds*len(puzzles))
	defer bar.Close()
	var runs []contest.Run
	for i := range seeds * len(puzzles) {
		puzzle := puzzles[i/seeds]
		terms := c.terms
		terms.Seed = uint64(i % c.controlSeeds) // the untrained search tries each puzzle once, with the seeds in turn
		run, err := entrant.Run(ctx, puzzle, terms)
		if err != nil {
			return err
		}
		if err := c.record(label, puzzle, run); err != nil {
			return err
		}
		runs = append(runs, run)
		bar.Show(len(runs), "")
	}
	bar.Close()
	return c.printRow(label, contest.ScoreOf(runs), entrant.Method == games.Search)
}

func (c *benchCall) printRow(label benchLabel, s contest.Score, takesBack bool) error {
	if c.json {
		return c.printJSON(struct {
			benchLabel
			contest.Score
		}{label, s})
	}
	takenBack := "-"
	if takesBack {
		takenBack = fmt.Sprintf("%.2f", s.TakenBack)
	}
	solved := fmt.Sprint(s.Solved, "/", s.Runs)
	rate := fmt.Sprintf("%.1f%%", 100*float64(s.Solved)/float64(s.Runs))
	states := fmt.Sprintf("%.1f", s.States)
	millis := fmt.Sprintf("%.2f", s.Millis)
	_, err := fmt.Fprintf(c.out, benchColumns,
		label.Kind, label.Source, label.Method, solved, rate, states, takenBack, millis)
	return err
}

func (c *benchCall) record(label benchLabel, puzzle solver.Puzzle, run contest.Run) error {
	if c.recordsPath == "" {
		return nil
	}
	line, err := jsonLine(benchRecord{
		benchLabel: label,
		Puzzle:     puzzle,
		Solved:     run.Verified,
		States:     run.States,
		TakenBack:  run.TakenBack,
		Millis:     contest.Millis(run.Elapsed),
	})
	c.records.Write(line)
	return err
}

func (c *benchCall) writeRecords() error {
	if c.recordsPath == "" {
		return nil
	}
	return save.Bytes(c.recordsPath, c.records.Bytes())
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

// hintPatience is how long the hints for one puzzle may take.
const hintPatience = 10 * time.Second

// hintParts are the three parts of a hint, each giving more away.
var hintParts = []string{"where", "why", "move"}

type hintCall struct {
	*env
	options pipeline.Options
	upTo    string
	all     bool
}

func hintCommand(e *env) *cobra.Command {
	call := hintCall{env: e}
	command := &cobra.Command{
		Use:   "hint FILE",
		Short: "Give the next step and its reason, or point at a wrong entry",
		Long: `Hint reads a grid puzzle as solve does, and goes on from the player's own entries in a
half-played screenshot or Sudoku text. If one of them is wrong, it says which and why.`,
		Example: `  puzzle-arena hint screenshot.png
  puzzle-arena hint --up-to where screenshot.png   only say where to look
  puzzle-arena hint --all sudoku.txt               explain the whole solution`,
		RunE: func(command *cobra.Command, files []string) error {
			if err := call.check(files); err != nil {
				return wrongCall{err}
			}
			return call.run(command.Context(), files[0])
		},
	}
	flags := command.Flags()
	flags.StringVar((*string)(&call.options.Game), "game", "", "skip detection: the game is `KIND`")
	flags.StringVar(&call.upTo, "up-to", "move", "stop after this `PART` of the hint: where, why or move")
	flags.BoolVar(&call.all, "all", false, "give every step up to the answer")
	return command
}

func (c hintCall) check(files []string) error {
	switch {
	case len(files) != 1:
		return errors.New("hint needs one file, or - for standard input")
	case !slices.Contains(hintParts, c.upTo):
		return fmt.Errorf("--up-to is where, why or move, not %.20q", c.upTo)
	case c.upTo != "move" && (c.all || c.json):
		return errors.New("--all and --json give whole hints, so they do not go with --up-to")
	}
	return c.options.Check()
}

func (c hintCall) run(ctx context.Context, file string) error {
	var unanswered error
	for r := range pipeline.Read(ctx, c.options, c.sources(ctx, file)...) {
		a := c.advise(ctx, r)
		if !a.Status.HasAnswer() {
			unanswered = errReported
		}
		if err := c.print(a); err != nil {
			return err
		}
	}
	return unanswered
}

// An advice is a puzzle as it was read, with its hints. Its status is Answered if it has any.
type advice struct {
	pipeline.Result
	coach solver.Coach
	hints []solver.Hint
}

func (c hintCall) advise(ctx context.Context, r pipeline.Result) advice {
	coach, isGrid := r.Board.(solver.Coach)
	if r.Status == "" && !isGrid {
		r.Status, r.Err = pipeline.Invalid, fmt.Errorf("hints are for the grid games; solve answers %s", pipeline.Name(r.Kind()))
	}
	if r.Status == "" {
		r = pipeline.Solve(ctx, c.options, r)
	}
	a := advice{Result: r, coach: coach}
	if !r.Status.HasAnswer() {
		return a
	}
	if r.Status == pipeline.Ambiguous {
		a.Notes = append(a.Notes, "The puzzle has more than one solution.")
	}
	switch a.hints, a.Err = c.hints(ctx, coach, r.Entries); {
	case a.Err != nil:
		a.Status = pipeline.Unsolved
	case len(a.hints) == 0:
		a.Status = pipeline.Solved
	default:
		a.Status = pipeline.Answered
	}
	return a
}

func (c hintCall) hints(ctx context.Context, coach solver.Coach, entries solver.Fill) (hints []solver.Hint, err error) {
	ctx, cancel := context.WithTimeout(ctx, hintPatience)
	defer cancel()
	if c.all {
		hints, err = solver.Walk(ctx, coach, entries)
	} else {
		var hint solver.Hint
		if hint, err = coach.Hint(ctx, entries); err == nil {
			hints = append(hints, hint)
		}
	}
	switch {
	case errors.Is(err, solver.ErrSolved):
		return nil, nil
	case errors.Is(err, context.DeadlineExceeded):
		return hints, fmt.Errorf("the search for a hint stopped after %.0f seconds", hintPatience.Seconds())
	}
	return hints, err
}

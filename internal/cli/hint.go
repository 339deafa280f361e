package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

// hintTimeout bounds all the hints for one puzzle. Each has a bound on its work, but --all asks for many.
const hintTimeout = 10 * time.Second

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
half-played screenshot or Sudoku text. If one of them is wrong, it says which and why.
Each technique comes with a line that teaches it, the first time that it is used.`,
		Example: `  puzzle-arena hint screenshot.png
  puzzle-arena hint --up-to where screenshot.png   only say where to look
  puzzle-arena hint --all sudoku.txt               explain the whole solution`,
		RunE: e.withFiles(func(command *cobra.Command, files []string) error {
			if err := call.check(files); err != nil {
				return wrongCall{err}
			}
			return call.run(command.Context(), files[0])
		}),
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
		h := c.findHints(ctx, r)
		if !h.Status.HasAnswer() {
			unanswered = errReported
		}
		if err := c.print(h); err != nil {
			return err
		}
	}
	return unanswered
}

// A hinted result is a puzzle as it was read, with its hints. Its status is Answered if it has any.
type hinted struct {
	pipeline.Result
	coach solver.Coach
	hints []solver.Hint
}

func (c hintCall) findHints(ctx context.Context, read pipeline.Result) hinted {
	h := hinted{Result: read}
	if read.Status != games.Pending {
		return h
	}
	coach, ok := games.CoachOf(read.Problem)
	if !ok {
		err := fmt.Errorf("hints are for the grid games; solve answers %s", games.Name(read.Kind()))
		h.Outcome = games.Failure(games.Invalid, err)
		return h
	}
	h.coach = coach
	h.Result = pipeline.Solve(ctx, c.options.Solving, read)
	if !h.Status.HasAnswer() {
		return h
	}
	if h.Status == games.Ambiguous {
		h.Notes = append(h.Notes, "The puzzle has more than one solution.")
	}

	h.hints, h.Err = c.hintsInTime(ctx, coach, read.Entries())
	switch {
	case h.Err != nil:
		h.Status = games.Unsolved
	case len(h.hints) == 0:
		h.Status = games.Solved
	default:
		h.Status = games.Answered
	}
	return h
}

// hintsInTime returns no hint and no error for a board that is solved already.
func (c hintCall) hintsInTime(ctx context.Context, coach solver.Coach, entries solver.Fill) ([]solver.Hint, error) {
	ctx, cancel := context.WithTimeout(ctx, hintTimeout)
	defer cancel()
	find := nextHint
	if c.all {
		find = solver.Walk
	}
	hints, err := find(ctx, coach, entries)
	switch {
	case errors.Is(err, solver.ErrSolved):
		return nil, nil
	case errors.Is(err, context.DeadlineExceeded):
		return hints, fmt.Errorf("the search for a hint stopped after %.0f seconds", hintTimeout.Seconds())
	}
	return hints, err
}

func nextHint(ctx context.Context, coach solver.Coach, entries solver.Fill) ([]solver.Hint, error) {
	hint, err := coach.Hint(ctx, entries)
	if err != nil {
		return nil, err
	}
	return []solver.Hint{hint}, nil
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/save"
)

// maxJobs bounds the memory that --jobs can ask for, since each job may hold two pictures.
const maxJobs = 256

type solveCall struct {
	*env
	options pipeline.Options
	overlay string
	save    bool
}

func solveCommand(e *env) *cobra.Command {
	call := solveCall{env: e}
	command := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Solve pictures and text files; - is standard input",
		Long: `Solve reads screenshots, puzzles as JSON, Sudokus as text, FEN, PGN, PDN, and the clues of
Pinpoint and Crossclimb, telling them apart by content. It prints one result for each puzzle, in order.

The exit status is 0 when every puzzle got an answer, 1 when any did not, and 2 for a wrong call.`,
		Example: `  puzzle-arena solve screenshot.png --overlay answer.png
  puzzle-arena solve --json --jobs 2 sudokus.txt
  echo 'poker, baby, clock' | puzzle-arena solve -`,
		RunE: e.withFiles(func(command *cobra.Command, files []string) error {
			if err := call.check(files); err != nil {
				return wrongCall{err}
			}
			return call.run(command.Context(), files)
		}),
	}
	flags := command.Flags()
	o := &call.options.Solving
	flags.StringVar((*string)(&call.options.Game), "game", "",
		"skip detection: the `KIND` is "+games.KindsInWords())
	twoPlayer := games.Nouns(games.TwoPlayer(), "and")
	flags.StringVar((*string)(&o.Method), "method", "",
		"the `METHOD`: exact (the default for grids), search (for "+twoPlayer+"), network or rules")
	flags.IntVar(&o.Budget, "budget", 0, "try at most `N` moves for each puzzle")
	networkFlag(command, &o.Design)
	flags.BoolVar(&o.Untrained, "untrained", false, "use a network of random weights, the control")
	flags.Uint64Var(&o.Seed, "seed", 0, "with --untrained, draw the weights from seed `N`")
	flags.StringVar(&o.Weights, "weights", "", "use the network that train wrote to `FILE`")
	flags.IntVar(&call.options.Jobs, "jobs", 1, "solve `N` puzzles at once")
	flags.StringVar(&call.overlay, "overlay", "", "write the picture with the answer drawn on it to `OUT.png`")
	flags.BoolVar(&call.save, "save", false, "record each solve in the history")
	return command
}

func networkFlag(command *cobra.Command, design *games.Design) {
	command.Flags().StringVar((*string)(design), "network", "",
		"the `DESIGN` of a grid game's network: loop (the default), or conv for the published one")
}

func (c solveCall) check(files []string) error {
	afterFirstDash := files[slices.Index(files, "-")+1:]
	switch {
	case len(files) == 0:
		return errors.New("solve needs a file, or - for standard input")
	case slices.Contains(afterFirstDash, "-"):
		return errors.New("standard input can be read only once")
	case c.options.Jobs < 1 || c.options.Jobs > maxJobs:
		return fmt.Errorf("--jobs is from 1 to %d", maxJobs)
	case c.overlay != "" && len(files) > 1:
		return errors.New("--overlay writes one picture, so give it one file")
	case c.overlay != "" && isSameFile(c.overlay, files[0]):
		return errors.New("--overlay would overwrite the picture itself; choose another name")
	}
	return c.options.Check()
}

// A printed result has its text, which the jobs make at once too.
type printed struct {
	pipeline.Result
	text []byte
	err  error
}

func (c solveCall) format(r pipeline.Result) printed {
	if c.json {
		line, err := jsonLine(r.Report())
		return printed{Result: r, text: line, err: err}
	}
	return printed{Result: r, text: []byte(describe(r))}
}

// run goes on solving when a result cannot be saved or drawn, and fails at the end.
func (c solveCall) run(ctx context.Context, files []string) error {
	var store *db.Store
	var saveErr, overlayErr, unanswered error
	if c.save {
		store, saveErr = history.Open(ctx)
		if saveErr == nil {
			defer c.closeHistory(store)
		}
	}

	out := newPromptWriter(c.out)
	gap := "" // between two results
	for r := range pipeline.RunThen(ctx, c.options, c.sources(ctx, files...), c.format) {
		if c.save && saveErr == nil {
			_, saveErr = history.Record(ctx, store, 0, r.Result)
		}
		if c.overlay != "" {
			overlayErr = writeOverlay(c.overlay, r.Result)
		}
		if !r.Status.HasAnswer() {
			unanswered = errReported
		}
		_, err := fmt.Fprintf(out, "%s%s", gap, r.text)
		if err != nil || r.err != nil {
			return errors.Join(err, r.err, out.Flush())
		}
		if !c.json {
			gap = "\n"
		}
	}
	if saveErr != nil {
		saveErr = fmt.Errorf("not saved: %w", saveErr)
	}
	failure := errors.Join(out.Flush(), saveErr, overlayErr)
	return cmp.Or(failure, unanswered)
}

func writeOverlay(path string, r pipeline.Result) error {
	overlay := r.Overlay()
	if overlay == nil {
		return errors.New("no overlay was written: it needs a picture with a board in it")
	}
	return save.File(path, func(w io.Writer) error { return png.Encode(w, overlay) })
}

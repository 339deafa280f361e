package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/progress"
	"puzzle-arena/solver/duel"
)

// A reviewReport is one line of review --json.
type reviewReport struct {
	Input   string `json:"input"`
	Summary string `json:"summary,omitempty"`
	Game    string `json:"game,omitempty"`
	Error   string `json:"error,omitempty"`
}

func reviewCommand(e *env) *cobra.Command {
	var budget int
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "Mark and explain the mistakes of " + games.Nouns(games.TwoPlayer(), "or") + " games",
		Long: `Review prints each game of a file as PGN or PDN, with its own comments and side lines. It adds the
opening, each side's accuracy, an evaluation of every move, and for each bad one a mark, the answer
to it and a better line. - is standard input.`,
		Example: "  puzzle-arena review games.pgn > reviewed.pgn",
		RunE: e.withFiles(func(command *cobra.Command, files []string) error {
			switch {
			case len(files) != 1:
				return usagef("review needs one file, or - for standard input")
			case budget < 1:
				return usagef("--budget is 1 or more")
			}
			return e.review(command.Context(), files[0], budget)
		}),
	}
	command.Flags().IntVar(&budget, "budget", duel.ReviewNodes, "try at most `N` moves in each position")
	return command
}

// review goes on after a game that cannot be read, and fails at the end.
func (e *env) review(ctx context.Context, file string, budget int) error {
	var failure error
	for read := range pipeline.Read(ctx, pipeline.Options{}, e.sources(ctx, file)...) {
		tree, err := e.reviewGame(ctx, read, budget)
		if ctx.Err() != nil {
			break
		}
		report := reviewReport{Input: read.Input}
		if err != nil {
			report.Error = err.Error()
			failure = errReported
		} else {
			report.Summary = tree.Root().Finding.Text
			report.Game = tree.Export()
		}
		if err := e.printReview(report); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return failure
}

func (e *env) reviewGame(ctx context.Context, read pipeline.Result, budget int) (*duel.Tree, error) {
	if read.Err != nil {
		return nil, read.Err
	}
	position, isPosition := games.PositionOf(read.Problem)
	if !isPosition {
		return nil, fmt.Errorf("this is no game of %s", games.Nouns(games.TwoPlayer(), "or"))
	}
	tree, err := position.Tree()
	if err != nil {
		return nil, err
	}
	for _, note := range read.Notes {
		fmt.Fprintf(e.errOut, "%s: %s\n", read.Input, note)
	}

	game := tree.Game()
	bar := progress.New(e.errOut, read.Input, 0, max(game.Plies(), 1))
	defer bar.Close()
	var remarks []duel.Remark
	err = duel.Review(ctx, game, budget, func(remark duel.Remark) {
		remarks = append(remarks, remark)
		bar.Show(len(remarks), "")
	})
	if err != nil {
		return nil, err
	}
	tree.AddReview(remarks)
	return tree, nil
}

func (e *env) printReview(report reviewReport) (err error) {
	switch {
	case e.json:
		err = e.printJSON(report)
	case report.Error != "":
		_, err = fmt.Fprintf(e.errOut, "%s: %s\n", report.Input, report.Error)
	default:
		_, err = fmt.Fprintln(e.out, report.Game)
	}
	return err
}

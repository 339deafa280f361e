package train

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"puzzle-arena/internal/progress"
	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
)

var duels = []Model{
	{chess.EvaluationModel, "the chess evaluation's tables, from the engine's own games", trainChessEvaluation},
	{chess.PolicyModel, "the chess policy, from the Lichess puzzles in --data", trainChessPolicy},
	{"chess-puzzles", "--steps puzzles, mined from the engine's own games", mineChessPuzzles},
	{checkers.ValueModel, "the checkers value network, by TD(λ) self-play", trainCheckersValue},
}

func trainChessEvaluation(ctx context.Context, o Options) error {
	return chess.TrainEvaluation(ctx, o.job(nn.Job{
		Name: chess.EvaluationModel, Data: "one game against itself for each step", Steps: 20000, Optimiser: nn.AdamW,
	}))
}

func trainCheckersValue(ctx context.Context, o Options) error {
	return checkers.TrainValue(ctx, o.job(nn.Job{Name: checkers.ValueModel, Data: "games against itself", Steps: 24000, Rate: 0.003}), o.Width)
}

func trainChessPolicy(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("the policy learns from Lichess's puzzles: give --data a CSV file, or a folder of train*.csv or train*.csv.gz")
	}
	paths := []string{o.Data}
	if entries, err := os.ReadDir(o.Data); err == nil {
		paths = nil
		for _, entry := range entries { // by name, so that a test set beside them is never taken
			if strings.HasPrefix(entry.Name(), "train") && strings.Contains(entry.Name(), ".csv") {
				paths = append(paths, filepath.Join(o.Data, entry.Name()))
			}
		}
	}
	var tables []io.Reader
	for _, path := range paths {
		table, err := openData(path)
		if err != nil {
			return err
		}
		defer table.Close()
		tables = append(tables, table, strings.NewReader("\n"))
	}
	job := o.job(nn.Job{Name: chess.PolicyModel, Data: "the solver's moves in the Lichess puzzle database (CC0)", Steps: 10000})
	return chess.TrainPolicy(ctx, job, io.MultiReader(tables...), o.Width, o.Blocks)
}

// mineChessPuzzles keeps what it has found if it is stopped.
func mineChessPuzzles(ctx context.Context, o Options) error {
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return err
	}
	count := cmp.Or(o.Steps, 300)
	bar := progress.New(o.Progress, "chess-puzzles", 0, count)
	defer bar.Close()
	var table bytes.Buffer
	err := chess.MinePuzzles(ctx, &table, count, o.Seed, func(found int) { bar.Show(found, "") })
	return errors.Join(err, os.WriteFile(filepath.Join(o.Out, "puzzles.csv"), table.Bytes(), 0o666))
}

package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"puzzle-arena/internal/progress"
	"puzzle-arena/nn"
	"puzzle-arena/solver/chess"
)

// usualChessGames are played unless --steps says otherwise.
const usualChessGames = 20000

func init() {
	ownModels[chess.Kind] = []Model{
		{Name: "chess-games", Build: playChessGames,
			About: "--steps games of the engine against itself, for chess-eval"},
		{Name: chess.EvaluationModel, Build: trainChessEvaluation,
			About: "the chess evaluation, from the games in --data"},
		{Name: chess.PolicyModel, Build: trainChessPolicy,
			About: "the chess policy, from the Lichess puzzles in --data"},
		{Name: "chess-puzzles", Build: mineChessPuzzles,
			About: "--steps puzzles, mined from the engine's own games: new ones, or those in --data"},
	}
}

// playChessGames writes as it goes, so a run that is stopped keeps its games.
func playChessGames(ctx context.Context, o Options) error {
	file, err := createChessGamesFile(o)
	if err != nil {
		return err
	}
	play := chess.SelfPlay{
		Games:   cmp.Or(o.Steps, usualChessGames),
		Seed:    o.Seed,
		Threads: cmp.Or(o.Threads, runtime.GOMAXPROCS(0)),
		Weights: o.From,
	}
	bar := progress.New(o.Progress, "chess-games", 0, play.Games)
	defer bar.Close()

	played := 0
	err = play.Write(ctx, file, func(count int) {
		played = count
		bar.Show(count, "")
	})
	err = errors.Join(err, file.Close())
	if played == 0 {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return err
}

// createChessGamesFile refuses to replace a file, which may hold hours of play.
func createChessGamesFile(o Options) (*os.File, error) {
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return nil, err
	}
	path := filepath.Join(o.Out, fmt.Sprintf("chess-games-%d.txt", o.Seed))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%w: choose another --seed for more games", err)
	}
	return file, err
}

func trainChessEvaluation(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("the evaluation learns from games: play some with train chess-games, " +
			"and give --data their file or folder")
	}
	if o.Width != 0 || o.Blocks != 0 {
		return errors.New("the evaluation has one shape, so it takes neither --width nor --blocks")
	}
	job := o.job(nn.Job{Name: chess.EvaluationModel, Steps: 20000, Optimiser: nn.AdamW, Rate: 0.002, Decay: 1.2})
	return readData(o.Data, "chess-games*.txt", func(games io.Reader) error {
		return chess.TrainEvaluation(ctx, job, games)
	})
}

func trainChessPolicy(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("the policy learns from Lichess's puzzles: give --data a CSV file, " +
			"or a folder of train*.csv or train*.csv.gz")
	}
	job := o.job(nn.Job{
		Name:  chess.PolicyModel,
		Data:  "the solver's moves in the Lichess puzzle database (CC0)",
		Steps: 10000,
	})
	// By name, so that a test set beside them is never taken.
	return readData(o.Data, "train*.csv", func(puzzles io.Reader) error {
		return chess.TrainPolicy(ctx, job, puzzles, o.Width, o.Blocks)
	})
}

func mineChessPuzzles(ctx context.Context, o Options) error {
	if o.Data == "" {
		return writePuzzles(o, "chess-puzzles", "puzzles.csv", func(out io.Writer, count int, report func(int)) error {
			return chess.MinePuzzles(ctx, out, count, o.Seed, report)
		})
	}
	return readData(o.Data, "chess-games*.txt", func(games io.Reader) error {
		return writePuzzles(o, "chess-puzzles", "puzzles.csv", func(out io.Writer, count int, report func(int)) error {
			return chess.MineGames(ctx, out, count, games, report)
		})
	})
}

package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// A recipe is how a grid game's network is trained unless flags say otherwise.
type recipe struct {
	steps int
	// hardShare of the puzzles are ordered hard; the rest follow the daily mix.
	hardShare float64
}

var (
	usualRecipe = recipe{steps: 2400}
	recipes     = map[solver.Kind]recipe{
		sudoku.MiniKind: {steps: 1200},
		sudoku.Kind:     {steps: 8000, hardShare: 0.7},
		zip.Kind:        {steps: 6400},
		wend.Kind:       {steps: 1600},
	}
)

const (
	gridWidth         = 16
	gridRate          = 0.004
	gridDecay         = 0.02
	validationPuzzles = 30
	listedShare       = 0.9 // of the lessons, where there are lists
	// validationStream is a stream of random numbers that no step of training draws on.
	validationStream = 1 << 63
)

func gridModels() (models []Model) {
	for _, game := range games.All {
		r := cmp.Or(recipes[game.Kind], usualRecipe)
		models = append(models, Model{
			Name:  string(game.Kind),
			About: "the GridNet that plays " + game.Name,
			Build: func(ctx context.Context, o Options) error { return r.train(ctx, game, o) },
		})
	}
	return models
}

func (r recipe) train(ctx context.Context, game solver.Game, o Options) error {
	data := "fresh puzzles from the generator"
	var listed []sudoku.Puzzle
	if o.Data != "" {
		if game.Kind != sudoku.Kind {
			return errors.New("this model trains on generated puzzles, and takes no --data")
		}
		var err error
		if listed, err = readLists(o.Data); err != nil {
			return err
		}
		data = fmt.Sprintf("%d puzzles from lists, and fresh ones from the generator", len(listed))
	}
	net, err := arena.NewNetwork(ctx, game, cmp.Or(o.Width, gridWidth), cmp.Or(o.Blocks, 1), o.Seed)
	if err != nil {
		return err
	}
	// The trainer stops at its next checkpoint, so what it calls must not stop sooner.
	steady := context.WithoutCancel(ctx)
	job := o.job(nn.Job{
		Name: string(game.Kind), Data: data, Steps: r.steps, Rate: gridRate, Decay: gridDecay,
		Validate: func() (nn.Figures, error) { return validateGrid(steady, game, net) },
	})
	_, err = net.Train(ctx, job, func(rng *rand.Rand) (nn.Lesson, error) {
		if len(listed) > 0 && rng.Float64() < listedShare {
			return listedLesson(steady, listed[rng.IntN(len(listed))])
		}
		var order solver.Order
		if rng.Float64() < r.hardShare {
			order.Level = solver.Hard
		}
		puzzle, answer, err := game.Generate(steady, rng, order)
		if err != nil {
			return nn.Lesson{}, err
		}
		return arena.NewLesson(puzzle, answer)
	})
	return err
}

func listedLesson(ctx context.Context, puzzle sudoku.Puzzle) (nn.Lesson, error) {
	solutions, err := puzzle.Solve(ctx)
	if err != nil {
		return nn.Lesson{}, err
	}
	if len(solutions.Fills) != 1 {
		return nn.Lesson{}, fmt.Errorf("a listed Sudoku has no solution, or several:\n%s", puzzle.Draw(solver.Fill{}))
	}
	return arena.NewLesson(puzzle, solutions.Fills[0])
}

// validateGrid returns the share of some generated puzzles that the network solves alone.
func validateGrid(ctx context.Context, game solver.Game, net *nn.GridNet) (nn.Figures, error) {
	rng, solved := rand.New(rand.NewPCG(0, validationStream)), 0.0
	for range validationPuzzles {
		puzzle, _, err := game.Generate(ctx, rng, solver.Order{})
		if err != nil {
			return nil, err
		}
		outcome, err := arena.Solve(ctx, net, puzzle, arena.Options{})
		if err != nil && !errors.Is(err, arena.ErrStuck) {
			return nil, err
		}
		if outcome.Solved && puzzle.Verify(outcome.Fill) == nil {
			solved++
		}
	}
	return nn.Figures{"solved alone": solved / validationPuzzles}, nil
}

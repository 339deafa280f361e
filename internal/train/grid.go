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
)

// A recipe is how a grid game's network is trained unless flags say otherwise.
type recipe struct {
	steps int
	// hardShare of the puzzles are ordered hard; the rest follow the daily mix.
	hardShare float64
	// readLists reads the puzzles that --data names. It is nil for a game that takes none.
	readLists func(path string) ([]solver.Puzzle, error)
}

var usualRecipe = recipe{steps: 2400}

// The shape and rates of the built-in networks.
const (
	gridWidth  = 16
	gridBlocks = 1
	gridRate   = 0.004
	gridDecay  = 0.02
)

const (
	listedShare       = 0.9 // of the examples, where there are lists; the rest keep the daily mix in view
	validationPuzzles = 30  // few, since each is solved at every checkpoint
	// validationStream is a stream of random numbers that no step of training draws on.
	validationStream = 1 << 63
)

func gridModels() []Model {
	var models []Model
	for _, game := range games.Deduced {
		r, isOwn := recipes[game.Kind]
		if !isOwn {
			r = usualRecipe
		}
		models = append(models, Model{
			Name:  string(game.Kind),
			About: "the GridNet that plays " + game.Name,
			Build: func(ctx context.Context, o Options) error { return r.train(ctx, game, o) },
		})
	}
	return models
}

func (r recipe) train(ctx context.Context, game solver.Game, o Options) error {
	listed, err := r.listed(o.Data)
	if err != nil {
		return err
	}
	data := "fresh puzzles from the generator"
	if len(listed) > 0 {
		data = fmt.Sprintf("%d puzzles from lists, and fresh ones from the generator", len(listed))
	}
	net, err := arena.NewNetwork(ctx, game, cmp.Or(o.Width, gridWidth), cmp.Or(o.Blocks, gridBlocks), o.Seed)
	if err != nil {
		return err
	}

	// The trainer stops at its next checkpoint, so what it calls must not stop sooner.
	uncancelled := context.WithoutCancel(ctx)
	job := o.job(nn.Job{
		Name:     string(game.Kind),
		Data:     data,
		Steps:    r.steps,
		Rate:     gridRate,
		Decay:    gridDecay,
		Validate: func() (nn.Figures, error) { return validateGrid(uncancelled, game, net) },
	})
	_, err = net.Train(ctx, job, func(rng *rand.Rand) (nn.Lesson, error) {
		if len(listed) > 0 && rng.Float64() < listedShare {
			return listedExample(uncancelled, listed[rng.IntN(len(listed))])
		}
		return r.generatedExample(uncancelled, game, rng)
	})
	return err
}

func (r recipe) listed(path string) ([]solver.Puzzle, error) {
	switch {
	case path == "":
		return nil, nil
	case r.readLists == nil:
		return nil, errors.New("this model trains on generated puzzles, and takes no --data")
	}
	return r.readLists(path)
}

func (r recipe) generatedExample(ctx context.Context, game solver.Game, rng *rand.Rand) (nn.Lesson, error) {
	var order solver.Order
	if rng.Float64() < r.hardShare {
		order.Level = solver.Hard
	}
	puzzle, answer, err := game.Generate(ctx, rng, order)
	if err != nil {
		return nn.Lesson{}, err
	}
	return arena.NewLesson(puzzle, answer)
}

func listedExample(ctx context.Context, puzzle solver.Puzzle) (nn.Lesson, error) {
	solutions, err := puzzle.Solve(ctx)
	if err != nil {
		return nn.Lesson{}, err
	}
	if len(solutions.Fills) != 1 {
		name := games.Name(puzzle.Kind())
		return nn.Lesson{}, fmt.Errorf("a listed %s has no solution, or several:\n%s", name, puzzle.Draw(solver.Fill{}))
	}
	return arena.NewLesson(puzzle, solutions.Fills[0])
}

// validateGrid returns the share of some generated puzzles that the network solves alone.
func validateGrid(ctx context.Context, game solver.Game, net *nn.GridNet) (nn.Figures, error) {
	rng := rand.New(rand.NewPCG(0, validationStream))
	solved := 0.0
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

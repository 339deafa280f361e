package train

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// A recipe is how a grid game's network is trained unless flags say otherwise.
type recipe struct {
	steps int
	width int // 0 is gridWidth
	// hardShare of the puzzles are ordered hard; the rest follow the daily mix.
	hardShare float64
	// readLists reads the puzzles that --data names. It is nil for a game that takes none.
	readLists func(path string) ([]solver.Puzzle, error)
	conv      convRecipe
}

var usualRecipe = recipe{steps: 3000}

// The shape and rates of the built-in networks.
const (
	gridWidth  = 16
	gridBlocks = 1
	gridRate   = 0.004
	gridDecay  = 0.02
)

// beyondShare of a looped network's generated puzzles are beyond elimination, which it learns in its first steps.
const beyondShare = 0.7

const (
	validationPuzzles = 30 // few, since each is solved at every checkpoint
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

			isGridNet: true,
		})
	}
	return models
}

func (r recipe) train(ctx context.Context, game solver.Game, o Options) error {
	listed, err := r.listed(o.Data)
	if err != nil {
		return err
	}
	source := puzzleSource{game: game, listed: listed, hardShare: r.hardShare}
	if o.Design == games.Conv {
		return r.trainConv(ctx, game, o, source)
	}
	source.beyondShare = beyondShare
	width := cmp.Or(o.Width, r.width, gridWidth)
	net, err := arena.NewNetwork(ctx, game, width, cmp.Or(o.Blocks, gridBlocks), o.Seed)
	if err != nil {
		return err
	}

	// The trainer stops at its next checkpoint, so what it calls must not stop sooner.
	uncancelled := context.WithoutCancel(ctx)
	solve := func(puzzle solver.Puzzle) (arena.Outcome, error) {
		return arena.Solve(uncancelled, net, puzzle, arena.Options{})
	}
	job := o.job(nn.Job{
		Name:     string(game.Kind),
		Data:     source.describe(),
		Steps:    r.steps,
		Rate:     gridRate,
		Decay:    gridDecay,
		Validate: func() (nn.Figures, error) { return validateGrid(uncancelled, game, solve) },
	})
	_, err = net.Train(ctx, job, func(rng *rand.Rand) (nn.Lesson, error) {
		puzzle, answer, err := source.draw(uncancelled, rng)
		if err != nil {
			return nn.Lesson{}, err
		}
		return arena.NewLesson(puzzle, answer)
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

// validateGrid returns the share of some generated puzzles that the network solves alone.
func validateGrid(
	ctx context.Context, game solver.Game, solve func(solver.Puzzle) (arena.Outcome, error),
) (nn.Figures, error) {
	rng := rand.New(rand.NewPCG(0, validationStream))
	solved := 0.0
	for range validationPuzzles {
		puzzle, _, err := game.Generate(ctx, rng, solver.Order{})
		if err != nil {
			return nil, err
		}
		outcome, err := solve(puzzle)
		if err != nil && !errors.Is(err, arena.ErrStuck) {
			return nil, err
		}
		if outcome.Solved && puzzle.Verify(outcome.Fill) == nil {
			solved++
		}
	}
	return nn.Figures{"solved alone": solved / validationPuzzles}, nil
}

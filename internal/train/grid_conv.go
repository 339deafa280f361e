package train

import (
	"cmp"
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// A convRecipe is the size and the steps of a game's convolutional network, where they are not the usual ones.
type convRecipe struct{ width, blocks, steps int }

// The published shape, batch and steps. The rate is Muon's; the published one, for AdamW, is convAdamRate.
const (
	convWidth    = 64
	convBlocks   = 6
	convBatch    = 64
	convSteps    = 2000
	convRate     = 0.003
	convAdamRate = 0.001
)

const (
	// convBatches take turns, so that two steps in a row have no puzzle in common.
	convBatches = 2
	// convPeriod is the steps after which all puzzles are new, so that a run can be saved.
	convPeriod = 100
)

func (r recipe) trainConv(ctx context.Context, game solver.Game, o Options, source puzzleSource) error {
	width := cmp.Or(o.Width, r.conv.width, convWidth)
	blocks := cmp.Or(o.Blocks, r.conv.blocks, convBlocks)
	net, err := arena.NewConvNetwork(ctx, game, width, blocks, o.Seed)
	if err != nil {
		return err
	}

	uncancelled := context.WithoutCancel(ctx)
	solve := func(puzzle solver.Puzzle) (arena.Outcome, error) {
		return arena.SolveConv(uncancelled, net, puzzle, arena.Options{})
	}
	job := nn.Job{
		Name:     string(game.Kind),
		Data:     source.describe(),
		Steps:    cmp.Or(r.conv.steps, convSteps),
		Rate:     convRate,
		Validate: func() (nn.Figures, error) { return validateGrid(uncancelled, game, solve) },
	}
	if o.Optimiser == nn.AdamW {
		job.Rate = convAdamRate
	}
	job = o.job(job)
	job.Name = arena.ConvName(game.Kind) // the command names the game alone

	var slots [convBatches][convBatch]*arena.ConvExample
	_, err = net.Train(ctx, job, convPeriod, func(rng *rand.Rand, step int) ([]nn.MixExample, error) {
		if step%convPeriod == 0 {
			clear(slots[:])
		}
		return nextConvBatch(uncancelled, rng, slots[step%convBatches][:], source)
	})
	return err
}

// nextConvBatch takes a board from the puzzle in each slot, and replaces those that are finished.
func nextConvBatch(
	ctx context.Context, rng *rand.Rand, slots []*arena.ConvExample, source puzzleSource,
) ([]nn.MixExample, error) {
	batch := make([]nn.MixExample, len(slots))
	for i := range slots {
		ok := false
		if slots[i] != nil {
			batch[i], ok = slots[i].Next(rng)
		}
		for !ok {
			puzzle, answer, err := source.draw(ctx, rng)
			if err != nil {
				return nil, err
			}
			slots[i], err = arena.NewConvExample(puzzle, answer)
			if err != nil {
				return nil, err
			}
			batch[i], ok = slots[i].Next(rng)
		}
	}
	return batch, nil
}

package arena

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// Trained returns the built-in network of a game.
func Trained(kind solver.Kind) (*nn.GridNet, error) { return nn.EmbeddedGridNet(string(kind)) }

// Untrained returns the built-in network of a game with random weights: the control.
func Untrained(kind solver.Kind, seed uint64) (*nn.GridNet, error) {
	trained, err := Trained(kind)
	if err != nil {
		return nil, err
	}
	return nn.NewGridNet(trained.Spec(), seed)
}

// NewNetwork returns a network of any size for a game, with random weights.
func NewNetwork(ctx context.Context, game solver.Game, width, blocks int, seed uint64) (*nn.GridNet, error) {
	_, p, err := samplePosition(ctx, game)
	if err != nil {
		return nil, err
	}
	spec := nn.GridSpec{Task: string(game.Kind), Families: len(p.Layout().Families), Width: width, Blocks: blocks}
	return nn.NewGridNet(spec, seed)
}

// samplePosition returns any puzzle of a game, which shows what a network for that game must read.
func samplePosition(ctx context.Context, game solver.Game) (solver.Puzzle, position, error) {
	rng := rand.New(rand.NewPCG(0, 0))
	sample, _, err := game.Generate(ctx, rng, solver.Order{})
	if err != nil {
		return nil, position{}, err
	}
	p, err := newPosition(sample)
	return sample, p, err
}

func checkTask(task string, kind solver.Kind) error {
	if task != string(kind) {
		return fmt.Errorf("the network was trained for %.40s, not for %s", task, kind)
	}
	return nil
}

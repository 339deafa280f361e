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
	// Any puzzle shows how many families of constraints the game has.
	rng := rand.New(rand.NewPCG(0, 0))
	sample, _, err := game.Generate(ctx, rng, solver.Order{})
	if err != nil {
		return nil, err
	}
	p, err := newPosition(sample)
	if err != nil {
		return nil, err
	}
	spec := nn.GridSpec{Task: string(game.Kind), Families: len(p.Layout().Families), Width: width, Blocks: blocks}
	return nn.NewGridNet(spec, seed)
}

func checkTask(net *nn.GridNet, kind solver.Kind) error {
	task := net.Spec().Task
	if task != string(kind) {
		return fmt.Errorf("the network was trained for %.40s, not for %s", task, kind)
	}
	return nil
}

package arena

import (
	"context"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// ConvName returns the name of a game's convolutional network, among the built-in models and in files.
func ConvName(kind solver.Kind) string { return string(kind) + "-conv" }

// TrainedConv returns the built-in convolutional network of a game.
func TrainedConv(kind solver.Kind) (*nn.MixNet, error) { return nn.EmbeddedMixNet(ConvName(kind)) }

// NewConvNetwork returns a convolutional network of any size for a game, with random weights.
func NewConvNetwork(ctx context.Context, game solver.Game, width, blocks int, seed uint64) (*nn.MixNet, error) {
	sample, p, err := samplePosition(ctx, game)
	if err != nil {
		return nil, err
	}
	board, err := newConvBoard(sample, p)
	if err != nil {
		return nil, err
	}
	shape := board.Shape()
	spec := nn.MixSpec{Task: string(game.Kind), Planes: shape.Inputs(), Classes: shape.Classes, Width: width, Blocks: blocks}
	return nn.NewMixNet(spec, seed)
}

package checkers

import (
	"cmp"
	"context"

	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers/internal/value"
	"puzzle-arena/solver/duel"
)

// ValueModel names the network that judges positions.
const ValueModel = "checkers-value"

func loadEvaluator(design duel.Design) (*value.Evaluator, error) {
	var net *nn.ConvNet
	var err error
	switch {
	case design.Untrained:
		net, err = nn.NewConvNet(value.Spec(value.Width), design.Flaws.Seed)
	case design.Weights != "":
		net, err = nn.OpenConvNet(design.Weights)
	default:
		net, err = nn.EmbeddedConvNet(ValueModel)
	}
	if err != nil {
		return nil, err
	}
	return value.NewEvaluator(net)
}

// TrainValue trains the network from random weights by self-play. A width of zero is that of the built-in one.
func TrainValue(ctx context.Context, job nn.Job, width int) error {
	net, err := nn.NewConvNet(value.Spec(cmp.Or(width, value.Width)), job.Seed)
	if err != nil {
		return err
	}
	return value.Train(ctx, net, job)
}

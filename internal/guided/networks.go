package guided

import (
	"errors"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// designOf lets a weight file decide where the options do not.
func designOf(o games.Options) games.Design {
	if o.Design != "" || o.Weights == "" {
		return o.Design
	}
	if _, err := nn.OpenGridNet(o.Weights); errors.Is(err, nn.ErrOtherKind) {
		return games.Conv
	}
	return games.Loop
}

// loopedNetwork gives an untrained one the shape of the network that it is compared with.
func loopedNetwork(kind solver.Kind, o games.Options) (net *nn.GridNet, err error) {
	if o.Weights != "" {
		net, err = nn.OpenGridNet(o.Weights)
	} else {
		net, err = arena.Trained(kind)
	}
	if err != nil || !o.Untrained {
		return net, err
	}
	return nn.NewGridNet(net.Spec(), o.Seed)
}

// convNetwork is loopedNetwork for the other design.
func convNetwork(kind solver.Kind, o games.Options) (net *nn.MixNet, err error) {
	if o.Weights != "" {
		net, err = nn.OpenMixNet(o.Weights)
	} else {
		net, err = arena.TrainedConv(kind)
	}
	if err != nil || !o.Untrained {
		return net, err
	}
	return nn.NewMixNet(net.Spec(), o.Seed)
}

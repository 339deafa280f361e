package chess

import (
	"errors"

	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
)

func loadModels(design duel.Design) (*eval.Weights, search.Policy, error) {
	if design.Method == duel.Network {
		return nil, nil, errors.New("the chess policy is not trained yet")
	}
	return eval.NewWeights(eval.Prior()), nil, nil
}

package chess

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/policy"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
)

// The names of the models.
const (
	EvaluationModel = "chess-eval"
	PolicyModel     = "chess-policy"
)

// loadEvaluation reads a weight file, or with no path the built-in one.
func loadEvaluation(path string) (*eval.Weights, error) {
	open := nn.OpenSparseNet
	if path == "" {
		open, path = nn.EmbeddedSparseNet, EvaluationModel
	}
	net, err := open(path)
	if err != nil {
		return nil, err
	}
	return eval.NewWeights(net)
}

// loadModels returns the built-in models, but for one that the design replaces.
func loadModels(design duel.Design) (*eval.Weights, search.Policy, error) {
	weights, net, err := loadReplacement(design)
	if err != nil {
		return nil, nil, err
	}
	if weights == nil {
		weights, err = loadEvaluation("")
		if err != nil {
			return nil, nil, err
		}
	}
	if net == nil {
		net, err = nn.EmbeddedRanker(PolicyModel)
		if err != nil {
			return nil, nil, err
		}
	}
	network, err := policy.New(net)
	if err != nil {
		return nil, nil, err
	}
	return weights, network.Predict, nil
}

// loadReplacement returns one model at most. A weight file stands for whichever of the two it holds.
func loadReplacement(design duel.Design) (weights *eval.Weights, policyNet *nn.Ranker, err error) {
	if design.Untrained {
		policyNet, err = nn.NewRanker(policy.Spec(policy.Width, policy.Blocks), design.Flaws.Seed)
		return nil, policyNet, err
	}
	if design.Weights == "" {
		return nil, nil, nil
	}
	evalNet, err := nn.OpenSparseNet(design.Weights)
	if err != nil {
		policyNet, err = nn.OpenRanker(design.Weights)
		return nil, policyNet, err
	}
	weights, err = eval.NewWeights(evalNet)
	return weights, nil, err
}

// TrainPolicy trains the policy from random weights on a table of Lichess's puzzles.
// A width or a number of blocks of zero is that of the built-in network.
func TrainPolicy(ctx context.Context, job nn.Job, puzzles io.Reader, width, blocks int) error {
	spec := policy.Spec(cmp.Or(width, policy.Width), cmp.Or(blocks, policy.Blocks))
	net, err := nn.NewRanker(spec, job.Seed)
	if err != nil {
		return err
	}

	dataset := policy.Dataset{Parse: parseBitboards}
	lines := bufio.NewScanner(puzzles)
	for lines.Scan() {
		row := lines.Text()
		if row != "" && !strings.HasPrefix(row, "PuzzleId,") {
			dataset.Rows = append(dataset.Rows, row)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading the puzzles: %w", err)
	}
	return dataset.Train(ctx, net, job)
}

// parseBitboards reads a FEN for the engine alone, sparing the cost of the referee.
func parseBitboards(fen string) (board.Position, error) {
	setup, err := ParseSetup(fen)
	if err != nil {
		return board.Position{}, err
	}
	if err := setup.Check(); err != nil {
		return board.Position{}, err
	}
	return setup.bitboards(), nil
}

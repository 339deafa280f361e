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

// loadModels takes a weight file for whichever of the two models it holds.
func loadModels(design duel.Design) (*eval.Weights, search.Policy, error) {
	var weights *eval.Weights
	var net *nn.Ranker
	var err error
	if design.Untrained {
		net, err = nn.NewRanker(policy.Spec(policy.Width, policy.Blocks), design.Flaws.Seed)
	} else if design.Weights != "" {
		if value, other := nn.OpenSparseNet(design.Weights); other == nil {
			weights, err = eval.NewWeights(value)
		} else {
			net, err = nn.OpenRanker(design.Weights)
		}
	}
	if err == nil && weights == nil {
		weights, err = loadEvaluation("")
	}
	if err == nil && net == nil {
		net, err = nn.EmbeddedRanker(PolicyModel)
	}
	if err != nil {
		return nil, nil, err
	}
	adviser, err := policy.New(net)
	if err != nil {
		return nil, nil, err
	}
	return weights, adviser.Judge, nil
}

// TrainPolicy trains the policy from random weights on a table of Lichess's puzzles.
// A width or a number of blocks of zero is that of the built-in network.
func TrainPolicy(ctx context.Context, job nn.Job, puzzles io.Reader, width, blocks int) error {
	net, err := nn.NewRanker(policy.Spec(cmp.Or(width, policy.Width), cmp.Or(blocks, policy.Blocks)), job.Seed)
	if err != nil {
		return err
	}
	lesson := policy.Lesson{Parse: func(fen string) (board.Position, error) {
		setup, err := ParseSetup(fen)
		if err == nil {
			err = setup.Check()
		}
		if err != nil {
			return board.Position{}, err
		}
		return setup.bitboards(), nil
	}}
	lines := bufio.NewScanner(puzzles)
	for lines.Scan() {
		if row := lines.Text(); row != "" && !strings.HasPrefix(row, "PuzzleId,") {
			lesson.Rows = append(lesson.Rows, row)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading the puzzles: %w", err)
	}
	return lesson.Train(ctx, net, job)
}

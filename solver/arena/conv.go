package arena

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// A convInference runs the convolutional network before each move. That has no hidden state: it reads the moves
// from the board. Where it is in doubt, it is shown the board in other views, and its probabilities are averaged.
type convInference struct {
	net      *nn.MixNet
	board    convBoard
	position *position
}

// A convBoard is a puzzle as the convolutional network sees it.
type convBoard struct {
	planes.Encoder
	rows, cols int
}

const (
	// certainLogit is a probability of 99.75%, at which no further view is asked for.
	certainLogit = 6
	// weightsPerWork is how many weights a cell takes in the time of a unit of work.
	weightsPerWork = 64
)

func newConvBoard(puzzle solver.Puzzle, p position) (convBoard, error) {
	encoder, ok := p.Moves.(planes.Encoder)
	if !ok {
		return convBoard{}, fmt.Errorf("%s cannot be played by the convolutional network", puzzle.Kind())
	}
	rows, cols := puzzle.Size()
	return convBoard{Encoder: encoder, rows: rows, cols: cols}, nil
}

func (b convBoard) show(made []int, questions [][]int, view planes.View) *planes.Board {
	return planes.Draw(b.Encoder, b.rows, b.cols, planes.Position{Made: made, Open: questions}, view)
}

func newConvPlayer(net *nn.MixNet, puzzle solver.Puzzle, o Options) (*player, error) {
	start, err := newPosition(puzzle)
	if err != nil {
		return nil, err
	}
	board, err := newConvBoard(puzzle, start)
	if err != nil {
		return nil, err
	}
	if spec, shape := net.Spec(), board.Shape(); spec.Planes != shape.Inputs() || spec.Classes != shape.Classes {
		return nil, fmt.Errorf("the network's planes and outputs are not those of %s", puzzle.Kind())
	}

	o.Budget = cmp.Or(o.Budget, DefaultBudget)
	p := &player{position: start, Options: o}
	nodes := len(start.Layout().Features)
	p.inference = &inference{
		conv:   &convInference{net: net, board: board, position: &p.position},
		pruned: make(pruningMask, nodes),
		logits: make([]float32, nodes),
		work:   newWorkMeter(nn.Graph{}, 0, o.Budget),
	}
	return p, nil
}

// run leaves the logits of the moves in the inference.
func (c *convInference) run(ctx context.Context, in *inference, questions [][]int) error {
	cost := int64(c.board.rows * c.board.cols * c.net.Size() / weightsPerWork)
	var mean []float32
	for view := range planes.View(planes.Symmetries) {
		if err := in.work.spend(cost); err != nil {
			return err
		}
		board := c.board.show(c.position.made, questions, view)
		outputs, err := c.net.Logits(board.Input())
		if err != nil {
			return err
		}
		probabilities := c.board.Score(board, outputs)
		if mean == nil {
			mean = probabilities
		}
		updateMean(mean, probabilities, int(view)+1)
		setLogits(in.logits, mean)

		if _, top := surest(questions, in.logits); top > certainLogit || ctx.Err() != nil {
			break
		}
	}
	in.converged = answersAll(questions, in.logits)
	return nil
}

// setLogits is the inverse of sigmoid.
func setLogits(logits, probabilities []float32) {
	const least = 1e-9 // keeps a logit finite
	lowest := float32(math.Log(least))
	for i, p := range probabilities {
		logits[i] = lowest
		if p > least {
			logits[i] = float32(math.Log(float64(p / (1 - p + least))))
		}
	}
}

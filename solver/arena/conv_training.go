package arena

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// A ConvExample is a solved puzzle that the convolutional network trains on for several steps. Between
// them it makes the moves that the network is sure of, put right. So it trains where it would be in doubt.
type ConvExample struct {
	position position
	board    convBoard
	holds    []bool
	shown    *planes.Board // in the last step
	outputs  []float32     // of that step
	targets  choice.Set
}

const (
	// A step brings up to one in so many of a puzzle's moves even if the network is sure of none.
	guessedParts = 8
	// pauseChance is how often a step stops amid sure moves, so that the network sees easy boards and endings too.
	pauseChance = 0.3
)

// NewConvExample starts from the puzzle's givens.
func NewConvExample(puzzle solver.Puzzle, answer solver.Fill) (*ConvExample, error) {
	p, err := newPosition(puzzle)
	if err != nil {
		return nil, err
	}
	board, err := newConvBoard(puzzle, p)
	if err != nil {
		return nil, err
	}
	e := &ConvExample{
		position: p,
		board:    board,
		holds:    make([]bool, len(p.Layout().Features)),
		outputs:  make([]float32, board.rows*board.cols*board.Shape().Classes),
	}
	for _, node := range p.Holding(answer) {
		e.holds[node] = true
	}
	return e, nil
}

// Next returns the board for a step, in a random view. It reports false when the puzzle is finished.
// The network must have trained on the one before.
func (e *ConvExample) Next(rng *rand.Rand) (nn.MixExample, bool) {
	if e.shown != nil {
		e.play(rng)
	}
	questions := e.open()
	if len(questions) == 0 {
		return nn.MixExample{}, false
	}
	e.shown = e.board.show(e.position.made, questions, planes.View(rng.Uint32()))
	e.targets.Reset()
	e.board.Targets(e.shown, e.holds, &e.targets)
	return nn.MixExample{Board: e.shown.Input(), Choices: &e.targets, Logits: e.outputs}, true
}

func (e *ConvExample) open() [][]int { return e.position.questions(e.position.statuses()) }

// play answers the surest questions. Which are left must not depend on the solution, or the network would learn from that.
func (e *ConvExample) play(rng *rand.Rand) {
	probabilities := e.board.Score(e.shown, e.outputs)
	all := len(e.position.Layout().Questions)
	least := 1 + rng.IntN(all/guessedParts+1)
	most := all
	if rng.Float64() < pauseChance {
		most = 1 + rng.IntN(all/2+1)
	}

	sure := sigmoid(sureLogit)
	for moves := range most {
		question, top := surest(e.open(), probabilities)
		if question == nil || moves >= least && top < sure {
			return
		}
		right := slices.DeleteFunc(slices.Clone(question), func(move int) bool { return !e.holds[move] })
		likeliest := slices.MaxFunc(right, func(a, b int) int { return cmp.Compare(probabilities[a], probabilities[b]) })
		e.position.made = append(e.position.made, likeliest)
	}
}

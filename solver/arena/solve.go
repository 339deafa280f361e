// Package arena solves any grid game with a network: alone, or as the guide of a backtracking search.
package arena

import (
	"context"
	"errors"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// DefaultBudget is the most moves tried on a puzzle, unless Options say otherwise.
// The network's work is bounded too, and a larger budget allows more of it in proportion.
const DefaultBudget = 2000

// Options say how to solve. The zero value is the network alone.
type Options struct {
	Search bool // take moves back at a dead end
	Budget int
	Watch  func(Step) // if set, it sees every move made or taken back
}

// A Step is the board after a move was made or taken back.
type Step struct {
	Fill      solver.Fill
	Cells     []solver.Cell // of the move
	TakenBack bool
	// Confidence holds, for each cell that an open move is about, the network's probability for the likeliest.
	Confidence map[solver.Cell]float32
	States     int
}

// An Outcome is how a puzzle fared. The fill of a solved one is still the caller's to verify.
type Outcome struct {
	Solved    bool
	Fill      solver.Fill
	States    int // moves tried
	TakenBack int
}

// ErrStuck is how the network alone gives out. Either method may also end with solver.ErrBudget.
var ErrStuck = errors.New("the network reached a dead end, and only a search takes moves back")

// Solve plays a puzzle with a network. An outcome that is not solved comes with
// the reason or, if a search has shown that there is no solution, with no error.
func Solve(ctx context.Context, net *nn.GridNet, puzzle solver.Puzzle, o Options) (Outcome, error) {
	if err := checkTask(net.Spec().Task, puzzle.Kind()); err != nil {
		return Outcome{}, err
	}
	p, err := newPlayer(net, puzzle, o)
	if err != nil {
		return Outcome{}, err
	}
	return p.solve(ctx)
}

// SolveConv is Solve with the convolutional network.
func SolveConv(ctx context.Context, net *nn.MixNet, puzzle solver.Puzzle, o Options) (Outcome, error) {
	if err := checkTask(net.Spec().Task, puzzle.Kind()); err != nil {
		return Outcome{}, err
	}
	p, err := newConvPlayer(net, puzzle, o)
	if err != nil {
		return Outcome{}, err
	}
	return p.solve(ctx)
}

func (p *player) solve(ctx context.Context) (Outcome, error) {
	var err error
	if p.Search {
		s := search{player: p}
		err = s.run(ctx)
	} else {
		err = p.playGreedily(ctx)
	}
	p.outcome.Fill = p.Fill(p.made)
	return p.outcome, err
}

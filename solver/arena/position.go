// Package arena solves any grid game with a network: alone, or as the guide of a backtracking search.
package arena

import (
	"fmt"
	"math"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// A position is a puzzle with the moves made so far.
type position struct {
	solver.Moves
	made []int
}

func newPosition(puzzle solver.Puzzle) (position, error) {
	playable, ok := puzzle.(solver.Playable)
	if !ok {
		return position{}, fmt.Errorf("%s cannot be played by a network", puzzle.Kind())
	}
	if err := puzzle.Check(); err != nil {
		return position{}, err
	}
	return position{Moves: playable.Play()}, nil
}

func (p *position) graph() nn.Graph {
	return nn.Graph{Features: p.Layout().Features, Families: p.Layout().Families}
}

// standings settles the givens and the moves made. Only the other answers to a
// question that is answered are gone: the network must see for itself what the rules forbid.
func (p *position) standings() []nn.Standing {
	planes := p.Layout()
	standings := make([]nn.Standing, len(planes.Features))
	for _, node := range slices.Concat(planes.Givens, p.made) {
		standings[node] = nn.Settled
	}
	for _, question := range planes.Questions {
		if answer := slices.IndexFunc(question, func(node int) bool { return standings[node] == nn.Settled }); answer >= 0 {
			for _, node := range question {
				standings[node] = nn.Gone
			}
			standings[question[answer]] = nn.Settled
		}
	}
	return standings
}

// questions returns those that the next move may answer; none when the board is full.
func (p *position) questions(standings []nn.Standing) (open [][]int) {
	if sequenced, ok := p.Moves.(solver.Sequenced); ok {
		if next := sequenced.Ask(p.made); len(next) > 0 {
			open = append(open, next)
		}
		return open
	}
	for _, question := range p.Layout().Questions {
		if len(question) == 0 || standings[question[0]] == nn.Open {
			open = append(open, question)
		}
	}
	return open
}

// allowed returns up to limit moves of a question that the rules let through.
func (p *position) allowed(question []int, limit int) (moves []int) {
	for _, move := range question {
		if len(moves) < limit && p.Allows(p.made, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// surest returns the question that has the likeliest move, allowed or not, and that move's logit.
func surest(questions [][]int, logits []float32) (best []int, top float32) {
	top = float32(math.Inf(-1))
	for _, question := range questions {
		for _, move := range question {
			if logits[move] > top {
				best, top = question, logits[move]
			}
		}
	}
	return best, top
}

func chance(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

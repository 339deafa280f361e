package arena

import (
	"fmt"
	"math"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// A position is a puzzle with the moves made so far. A move is a node of the puzzle's factor
// graph, and a question is a list of moves of which exactly one holds.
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

// statuses settles the givens and the moves made. Only the other answers to a
// question that is answered are gone: the network must see for itself what the rules forbid.
func (p *position) statuses() []nn.Standing {
	layout := p.Layout()
	statuses := make([]nn.Standing, len(layout.Features))
	for _, node := range slices.Concat(layout.Givens, p.made) {
		statuses[node] = nn.Settled
	}

	for _, question := range layout.Questions {
		answer := slices.IndexFunc(question, func(node int) bool { return statuses[node] == nn.Settled })
		if answer < 0 {
			continue
		}
		for _, node := range question {
			statuses[node] = nn.Gone
		}
		statuses[question[answer]] = nn.Settled
	}
	return statuses
}

// A farRuled game has a rule that its factor graph cannot hold.
type farRuled interface{ BlockedAfar(made []int) []int }

// blockedAfar returns the moves that break such a rule, which a network cannot see for itself.
func (p *position) blockedAfar() []int {
	if game, ok := p.Moves.(farRuled); ok {
		return game.BlockedAfar(p.made)
	}
	return nil
}

// questions returns those that the next move may answer; none when the board is full.
func (p *position) questions(statuses []nn.Standing) (open [][]int) {
	if sequenced, ok := p.Moves.(solver.Sequenced); ok {
		next := sequenced.Ask(p.made)
		if len(next) == 0 {
			return nil
		}
		return [][]int{next}
	}

	for _, question := range p.Layout().Questions {
		// A question without moves stays open, so that it shows as a dead end.
		if len(question) == 0 || statuses[question[0]] == nn.Open {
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
				best = question
				top = logits[move]
			}
		}
	}
	return best, top
}

func sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

package search

import "puzzle-arena/solver/chess/internal/board"

// A Policy writes the chance that each of a position's legal moves is the best.
type Policy func(p *board.Position, moves []board.Move, chances []float32)

// advice is the moves that the policy favours in one position, likeliest first.
type advice struct {
	key   uint64
	moves [3]board.Move
}

// An adviser asks the policy, and remembers its answers.
type adviser struct {
	policy  Policy
	answers []advice
	chances [board.MaxMoves]float32
	legal   [board.MaxMoves]board.Move
}

func newAdviser(policy Policy) adviser {
	if policy == nil {
		return adviser{}
	}
	return adviser{policy: policy, answers: make([]advice, 1<<12)}
}

// advise lifts the moves that the policy favours above the other ranked ones.
func (s *Searcher) advise(n *node, l *list, from int) {
	if s.policy == nil {
		return
	}
	f := &s.stack[n.ply]
	answer := &s.answers[f.Key%uint64(len(s.answers))]
	if answer.key != f.Key {
		if !s.worthAsking(n) {
			return
		}
		*answer = s.ask(&f.Position)
	}
	for i := from; i < len(l.moves); i++ {
		for place, m := range answer.moves {
			if l.moves[i] == m {
				l.ranks[i] = int32(favouredBand - place)
			}
		}
	}
}

// worthAsking weighs the policy's cost, that of about a hundred nodes, against the tree below a node.
// It has learned only the moves of the side that attacks, so it is not asked for the opponent's.
// A search that is limited by nodes, not time, can afford it more often.
func (s *Searcher) worthAsking(n *node) bool {
	return n.ply == 0 || n.ply%2 == 0 && (n.depth >= 9 || !s.Timed() && n.ply <= 4 && n.depth >= 3)
}

func (a *adviser) ask(p *board.Position) advice {
	const leastChance = 0.1
	answer := advice{key: p.Key}
	moves := p.Moves(a.legal[:0])
	chances := a.chances[:len(moves)]
	a.policy(p, moves, chances)
	for place := range answer.moves {
		best := 0
		for i, chance := range chances {
			if chance > chances[best] {
				best = i
			}
		}
		if chances[best] < leastChance {
			break
		}
		answer.moves[place], chances[best] = moves[best], 0
	}
	return answer
}

package search

import "puzzle-arena/solver/chess/internal/board"

// Where the policy is asked. A call costs about a hundred nodes, so the tree below must be large.
const (
	policyMinDepth = 9
	// A search that is limited by nodes, not time, can afford it near the root too.
	untimedPolicyMaxPly   = 4
	untimedPolicyMinDepth = 3
	// Such a search also follows the policy's combinations, for up to four moves.
	combinationPlies = 7
)

const (
	// Favoured moves are neither pruned nor reduced, so they must be few and likely.
	maxFavoured       = 3
	minFavouredChance = 0.1

	policyCacheSize = 1 << 12 // few nodes ask, and each iteration asks of the same ones
)

// A Policy writes the chance that each of a position's legal moves is the best.
type Policy func(p *board.Position, moves []board.Move, chances []float32)

// A policyEntry is the moves that the policy favours in one position, likeliest first.
type policyEntry struct {
	key   uint64
	moves [maxFavoured]board.Move
}

// A policyCache asks the policy, and remembers its answers.
type policyCache struct {
	policy  Policy
	entries []policyEntry
	chances [board.MaxMoves]float32
	legal   [board.MaxMoves]board.Move
}

func newPolicyCache(policy Policy) policyCache {
	if policy == nil {
		return policyCache{}
	}
	return policyCache{policy: policy, entries: make([]policyEntry, policyCacheSize)}
}

// applyPolicy lifts the moves that the policy favours above the other scored ones.
func (s *Searcher) applyPolicy(n *node, p *movePicker, from int) {
	if s.policy == nil {
		return
	}
	f := &s.stack[n.ply]
	entry := &s.entries[f.Key%policyCacheSize]
	if entry.key != f.Key {
		if !s.policyPays(n) {
			return
		}
		*entry = s.askPolicy(&f.Position)
	}
	for i := from; i < len(p.moves); i++ {
		for rank, m := range entry.moves {
			if p.moves[i] == m {
				p.scores[i] = int32(favouredBand - rank)
			}
		}
	}
}

// policyPays reports whether to ask the policy at a node.
func (s *Searcher) policyPays(n *node) bool {
	switch {
	case n.ply == 0:
		return true
	case n.defends():
		return false // it has learned only the moves of the side that attacks
	case n.depth >= policyMinDepth || s.stack[n.ply].combination:
		return true
	}
	return !s.Timed() && n.ply <= untimedPolicyMaxPly && n.depth >= untimedPolicyMinDepth
}

// defends reports whether the root's opponent is to move.
func (n *node) defends() bool { return n.ply%2 != 0 }

func (s *Searcher) continuesCombination(n *node, c candidate) bool {
	return s.stack[n.ply].combination && n.ply < combinationPlies && (c.favoured || n.defends())
}

// facesCombination reports whether the side to move may just have been offered a sacrifice.
// Its lead then means little, so it must show a move.
func (s *Searcher) facesCombination(n *node) bool { return s.stack[n.ply].combination && n.defends() }

func (c *policyCache) askPolicy(p *board.Position) policyEntry {
	moves := p.Moves(c.legal[:0])
	chances := c.chances[:len(moves)]
	c.policy(p, moves, chances)

	entry := policyEntry{key: p.Key}
	for rank := range entry.moves {
		best := 0
		for i, chance := range chances {
			if chance > chances[best] {
				best = i
			}
		}
		if chances[best] < minFavouredChance {
			break
		}
		entry.moves[rank] = moves[best]
		chances[best] = 0
	}
	return entry
}

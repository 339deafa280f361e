package search

import ab "puzzle-arena/solver/internal/alphabeta"

// Reverse futility pruning: a side that is far above beta near the leaves will stay there.
const (
	rfpMaxDepth     = 7  // beyond it, the margin is seldom met and an error costs much
	rfpMarginPerPly = 85 // what the opponent may win back in a ply: under a pawn
	rfpMargin       = 20 // so that an improving side at depth 1 still needs a lead
)

// Razoring: so far below alpha, only a capture can help, and quiescence will find it.
const (
	razorMaxDepth     = 3   // a deeper search can find quiet moves that win as much
	razorMargin       = 150 // with one ply's margin, more than a minor piece
	razorMarginPerPly = 200
)

// Null move pruning: if passing is good enough, so is some move.
const (
	nullMinDepth     = 3   // below it, the moves cost little more than the test
	nullReduction    = 4   // a free move shows a threat in a far shallower search
	nullDepthDivisor = 4   // one ply more for every so many left
	nullLeadPerPly   = 200 // and one for each such lead over beta, as the result is then surer
	nullMaxLeadPlies = 2
)

// ProbCut: a capture that beats beta by two pawns in a shallow search will beat it in a deep one.
const (
	probCutMinDepth  = 5
	probCutReduction = 4
	probCutMargin    = 170
)

// The pruning of single moves, near the leaves.
const (
	pruneMaxDepth = 8 // beyond it, late moves are only reduced

	// Late move pruning tries lmpMoves + depth² moves, and half as many unless the side is improving.
	lmpMoves = 3

	// Futility pruning: what a quiet move may gain, a pawn and nearly one more for each ply after it.
	futilityMargin       = 100
	futilityMarginPerPly = 90

	// History pruning: the deeper the search, the worse the record needed. A move's record reaches -3.5*maxHistory.
	historyPruneMaxDepth = 4
	historyPrunePerPly   = -4000

	// SEE pruning: the material that a move may give up, which grows with the plies left to win it back.
	seeNoisyLossPerPly       = 100
	seeQuietLossPerPlySquare = 30
)

// pruneNode tries to settle a node that is far outside its window without searching its moves.
func (s *Searcher) pruneNode(n *node) (score int, pruned bool) {
	f := &s.stack[n.ply]
	if ab.IsDecisive(n.beta) {
		return 0, false
	}
	eval := f.staticEval
	if n.tt.Cutoff(eval, eval) && n.tt.Score < ab.Decisive {
		eval = n.tt.Score // a search has shown on which side of the evaluation the truth lies
	}

	// Reverse futility pruning.
	if n.depth <= rfpMaxDepth && eval-rfpMarginPerPly*(n.depth-oneIf(n.improving))-rfpMargin >= n.beta {
		return (eval + n.beta) / 2, true
	}

	// Razoring.
	if n.depth <= razorMaxDepth && eval+razorMargin+razorMarginPerPly*n.depth <= n.alpha {
		score := s.quiescence(n.ply, n.alpha, n.beta)
		if score <= n.alpha {
			return score, true
		}
	}

	// Null move pruning; but not with pawns alone, where zugzwang is common.
	if n.depth >= nullMinDepth && eval >= n.beta && !f.afterNull && f.NonPawns(f.Turn) != 0 {
		if !s.makeMove(n.ply, nullMove) {
			return 0, true
		}
		reduction := nullReduction + n.depth/nullDepthDivisor + min((eval-n.beta)/nullLeadPerPly, nullMaxLeadPlies)
		score := -s.search(n.ply+1, n.depth-reduction, -n.beta, 1-n.beta, !n.cutNode)
		if score >= n.beta {
			return min(score, ab.Decisive-1), true // a mate after a pass proves nothing
		}
	}

	if n.depth >= probCutMinDepth {
		return s.probCut(n)
	}
	return 0, false
}

func (s *Searcher) probCut(n *node) (score int, pruned bool) {
	f := &s.stack[n.ply]
	beta := n.beta + probCutMargin
	depth := n.depth - probCutReduction
	knownShort := n.tt.Bound != 0 && n.tt.Depth > depth && n.tt.Score < beta
	if knownShort {
		return 0, false
	}
	for _, m := range f.NoisyMoves(f.pickers[0].buffer[:0]) {
		if !f.Noisy(m) || !f.SEEAtLeast(m, beta-f.staticEval) || s.overlooks(n.ply, m) {
			continue
		}
		if !s.makeMove(n.ply, m) {
			return 0, true
		}
		score := -s.quiescence(n.ply+1, -beta, 1-beta)
		if score >= beta {
			score = -s.search(n.ply+1, depth, -beta, 1-beta, !n.cutNode)
		}
		if score >= beta {
			return score, true
		}
	}
	return 0, false
}

// mayPruneMoves reports whether a node is near enough the leaves, and safe enough from mate, to pass moves over.
func (s *Searcher) mayPruneMoves(n *node) bool {
	f := &s.stack[n.ply]
	return n.ply > 0 && n.depth <= pruneMaxDepth && n.bestScore > -ab.Decisive && f.NonPawns(f.Turn) != 0
}

// quietsAreFutile reports whether enough moves have failed (late move pruning),
// or the position is too bad for a quiet one to mend (futility pruning).
func (s *Searcher) quietsAreFutile(n *node) bool {
	if !s.mayPruneMoves(n) {
		return false
	}
	if n.moveCount >= (lmpMoves+n.depth*n.depth)/(2-oneIf(n.improving)) {
		return true
	}
	f := &s.stack[n.ply]
	return !f.inCheck() && f.staticEval+futilityMargin+futilityMarginPerPly*n.lmrDepth() <= n.alpha
}

// pruneMove reports whether a move has failed too often (history pruning),
// or gives away more than so shallow a search could justify (SEE pruning).
func (s *Searcher) pruneMove(n *node, c candidate) bool {
	if c.favoured {
		return false
	}
	allowedLoss := seeNoisyLossPerPly * n.depth
	if c.quiet && !c.givesCheck {
		if n.depth <= historyPruneMaxDepth && s.quietHistory(&s.stack[n.ply], c.Move) < historyPrunePerPly*n.depth {
			return true
		}
		depth := n.lmrDepth()
		allowedLoss = seeQuietLossPerPlySquare * depth * depth
	}
	return !s.stack[n.ply].SEEAtLeast(c.Move, -allowedLoss)
}

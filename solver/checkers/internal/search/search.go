package search

import (
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// Searches up to this depth try every move to the full depth, so that "depth 4" means what it says.
const fullWidthDepth = 4

// ProbCut: a wide lead in a much shallower search seldom vanishes in a deep one.
const (
	probCutDepthPercent = 40 // shallow enough to cost next to nothing when it fails
	probCutMargin       = 30 // under a third of a man
	probCutMarginPerPly = 6  // the more plies are left out, the more can happen in them
	// probCutMaxBeta keeps the raised beta well clear of the scores of forced wins.
	probCutMaxBeta = ab.Decisive - 1000
)

// Late move reductions: one ply, and more only where both the move is late and the search deep.
const (
	lmrMinDepth     = 3 // below it, the reduced search would be a bare evaluation
	lmrFullMoves    = 2 // the hash move and the best by history are never reduced
	lmrMovesPerPly  = 5
	lmrDepthsPerPly = 6
)

// search is a fail-soft principal variation search. Its score means nothing once s.Stopped is set.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	s.ClearPV(ply)
	f := &s.stack[ply]
	s.keys[s.rootIndex+ply] = f.Key()
	if f.HasNoMove() {
		return ab.LossAt(ply)
	}
	if ply > 0 {
		if f.HalfmoveClock >= board.FortyMoves || ply >= ab.MaxPly-1 {
			return 0
		}
		if ab.Repeats(s.keys[:s.rootIndex+ply+1], ply, f.HalfmoveClock) {
			return 0
		}
		if s.Endings.Covers(&f.Position) {
			return s.searchEnding(ply, depth, alpha, beta)
		}
	}
	return s.searchNode(ply, depth, alpha, beta)
}

// searchNode searches a position in which the game goes on.
func (s *Searcher) searchNode(ply, depth, alpha, beta int) int {
	f := &s.stack[ply]
	key := s.keys[s.rootIndex+ply]

	// Captures are compulsory, so quiescence is this same search, going on while one is due.
	quiet := f.Jumpers() == 0
	if depth <= 0 && quiet {
		return s.Evaluate(&f.Position) + s.EvalNoise(key)
	}
	depth = max(depth, 0)

	// Near the forty-move rule, a stored score may hide a draw.
	tt := s.Probe(key, ply)
	nullWindow := beta-alpha == 1
	if nullWindow && tt.Depth >= depth && f.HalfmoveClock+depth < board.FortyMoves && tt.Cutoff(alpha, beta) {
		return tt.Score
	}

	if nullWindow && quiet && depth > fullWidthDepth && max(beta, -beta) < probCutMaxBeta {
		margin := probCutMargin + probCutMarginPerPly*depth
		raisedBeta := beta + margin
		score := s.search(ply, depth*probCutDepthPercent/100, raisedBeta-1, raisedBeta)
		if score >= raisedBeta && score < ab.Decisive {
			return score - margin
		}
	}

	bestScore, bestMove := s.searchMoves(ply, depth, alpha, beta, tt.Move)
	if !s.Stopped {
		bound := ab.BoundOf(bestScore, alpha, beta)
		s.Store(key, ply, ab.Entry{Move: bestMove, Score: bestScore, Depth: depth, Bound: bound})
	}
	return bestScore
}

// searchMoves is the move loop.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, ttMove ab.Move) (bestScore int, bestMove ab.Move) {
	f := &s.stack[ply]
	s.orderMoves(ply, ttMove)
	if ply == 0 && s.Endings.Covers(&f.Position) {
		f.order = append(f.order[:0], s.rootMoves...) // of moves that score alike, the first is played
	}
	if len(f.moves) == 1 && s.RootDepth > fullWidthDepth {
		depth++ // the one reply extension
	}

	bestScore = -ab.Infinite
	moveCount := 0
	for _, code := range f.order {
		m := f.moves[code-1]
		if ply == 0 {
			if len(s.rootMoves) > 0 && !slices.Contains(s.rootMoves, code) {
				continue
			}
			s.SetFallback(code)
		} else if s.Oversight > 0 && bestScore > -ab.Decisive && s.overlooks(m) {
			continue
		}
		if !s.CountNode() {
			break
		}

		nodesBefore := s.Nodes
		s.stack[ply+1].Position = f.After(m)
		score := s.searchMove(ply, depth, alpha, beta, moveCount)
		if s.Stopped {
			break
		}
		moveCount++
		bestScore = max(bestScore, score)
		if score <= alpha {
			continue
		}

		alpha = score
		bestMove = code
		s.UpdatePV(ply, code, score, s.Nodes-nodesBefore)
		if score >= beta {
			s.updateHistory(ply, depth, moveCount)
			break
		}
	}
	return bestScore, bestMove
}

// searchMove scores the move just made: all but the first in a null window first, and late ones at less depth.
func (s *Searcher) searchMove(ply, depth, alpha, beta, moveCount int) int {
	if moveCount > 0 {
		reduction := 0
		late := s.RootDepth > fullWidthDepth && depth >= lmrMinDepth && moveCount >= lmrFullMoves
		if late && s.stack[ply+1].Jumpers() == 0 { // a move that offers a piece may begin a shot
			reduction = 1 + min(moveCount/lmrMovesPerPly, depth/lmrDepthsPerPly)
		}
		score := -s.search(ply+1, depth-1-reduction, -alpha-1, -alpha)
		if score > alpha && reduction > 0 {
			score = -s.search(ply+1, depth-1, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(ply+1, depth-1, -beta, -alpha)
}

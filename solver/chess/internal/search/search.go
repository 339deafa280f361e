package search

import (
	"slices"

	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

const (
	// ttMaxHalfmoves ends cutoffs by the table shortly before the fifty-move rule, which its keys know nothing of.
	ttMaxHalfmoves = board.FiftyMoves - 10
	// iirMinDepth is where internal iterative reductions begin: below it, a bad move order costs little.
	iirMinDepth = 4
)

// A node is what the search of one position knows.
type node struct {
	ply, depth  int
	alpha, beta int
	pvNode      bool     // its window is open
	cutNode     bool     // it is expected to fail high
	improving   bool     // the side to move stands better than two plies ago
	tt          ab.Entry // from the transposition table

	bestScore int
	bestMove  board.Move
	moveCount int // searched so far
}

func (n *node) ttMove() board.Move { return board.Move(n.tt.Move) }

// A candidate is a move, and what is known of it before it is made.
type candidate struct {
	board.Move
	quiet      bool
	givesCheck bool
	favoured   bool // by the policy
}

// search is a fail-soft principal variation search. Its score means nothing once s.Stopped is set.
func (s *Searcher) search(ply, depth, alpha, beta int, cutNode bool) int {
	if depth <= 0 {
		return s.quiescence(ply, alpha, beta)
	}
	s.ClearPV(ply)
	f := &s.stack[ply]
	n := node{ply: ply, depth: depth, pvNode: beta-alpha > 1, cutNode: cutNode, bestScore: -ab.Infinite}

	if ply > 0 {
		if s.isDraw(ply) || ply >= ab.MaxPly-1 {
			return 0
		}
		// Mate distance pruning: nothing here can beat a shorter mate that is known.
		alpha = max(alpha, ab.LossAt(ply))
		beta = min(beta, -ab.LossAt(ply+1))
		if alpha >= beta {
			return alpha
		}
	}
	n.alpha, n.beta = alpha, beta

	n.tt = s.Probe(f.Key, ply)
	singularSearch := f.excluded != 0
	mayCut := !singularSearch && !n.pvNode
	if mayCut && n.tt.Depth >= depth && n.tt.Cutoff(alpha, beta) && f.HalfmoveClock < ttMaxHalfmoves {
		return n.tt.Score
	}

	if n.depth >= nullMinDepth {
		s.Prefetch(f.KeyAfterNull()) // the evaluation hides the wait
	}
	rawEval := s.setStaticEval(f, n.tt)
	n.improving = !f.inCheck() && (ply < 2 || f.staticEval > s.stack[ply-2].staticEval)
	s.stack[ply+1].killer = 0
	s.stack[ply+2].cutoffs = 0
	if !singularSearch {
		s.creditEvalGain(ply)
		n.depth += s.hindsight(&n)
	}
	if mayCut && !f.inCheck() && !s.facesCombination(&n) {
		if score, ok := s.pruneNode(&n); ok {
			return score
		}
	}

	// Internal iterative reduction: with no move to try first, a shallower search finds one cheaply.
	if n.depth >= iirMinDepth && n.tt.Move == 0 && ply > 0 {
		n.depth--
	}

	s.searchMoves(&n)
	if s.Stopped || singularSearch {
		return n.bestScore
	}

	bound := ab.BoundOf(n.bestScore, alpha, beta)
	s.Store(f.Key, ply, ab.Entry{
		Move:       ab.Move(n.bestMove),
		Score:      n.bestScore,
		StaticEval: rawEval,
		Depth:      n.depth,
		Bound:      bound,
		PV:         n.pvNode || n.tt.PV,
	})
	f.updateCorrection(&n, bound)
	if bound == ab.Upper {
		s.creditUnanswered(&n)
	}
	return n.bestScore
}

// searchMoves is the move loop. It leaves its result in the node.
func (s *Searcher) searchMoves(n *node) {
	f := &s.stack[n.ply]
	picker := &f.pickers[oneIf(f.excluded != 0)]
	picker.fill(f.Moves(picker.buffer[:0]), n.ttMove())
	if len(picker.moves) == 0 {
		n.bestScore = ab.LossAt(n.ply) * oneIf(f.inCheck()) // checkmate or stalemate
		return
	}

	s.prepareQuiets(n.ply)
	checks := f.CheckInfo(f.Turn ^ 1)
	oneReply := len(picker.moves) == 1
	quietsDropped := false
	for i := 0; i < len(picker.moves); i++ {
		if picker.needsScores(i) {
			s.scoreMoves(n.ply, picker, i)
			s.applyPolicy(n, picker, i)
		}
		if !quietsDropped && s.quietsAreFutile(n) {
			quietsDropped = true
			picker.dropQuiets(&f.Position, i, &checks)
			if i == len(picker.moves) {
				break
			}
		}

		c := candidate{Move: s.nextMove(n.ply, picker, i, &checks)}
		if c.Move == f.excluded {
			continue
		}
		if n.ply == 0 {
			if len(s.rootMoves) > 0 && !slices.Contains(s.rootMoves, c.Move) {
				continue
			}
			s.SetFallback(ab.Move(c.Move))
		}
		c.quiet = !f.Noisy(c.Move)
		c.givesCheck = checks.GivesCheck(&f.Position, c.Move)
		c.favoured = picker.favoured(i)
		if s.mayPruneMoves(n) && s.pruneMove(n, c) {
			continue
		}
		lastDefence := n.bestScore <= -ab.Decisive && i == len(picker.moves)-1
		if !lastDefence && s.overlooks(n.ply, c.Move) {
			continue
		}

		nodesBefore := s.Nodes
		score := s.searchMove(n, c, oneReply)
		if s.Stopped {
			return
		}
		picker.moves[n.moveCount] = c.Move // gathers those searched; those passed over are not needed again
		n.moveCount++
		n.bestScore = max(n.bestScore, score)
		if score <= n.alpha {
			continue
		}

		n.alpha = score
		n.bestMove = c.Move
		if n.pvNode {
			s.UpdatePV(n.ply, ab.Move(c.Move), score, s.Nodes-nodesBefore)
		}
		if score >= n.beta {
			f.cutoffs++
			s.updateHistories(n, picker.moves[:n.moveCount])
			return
		}
	}
	if n.moveCount == 0 {
		n.bestScore = n.alpha // the only move was excluded
	}
}

// searchMove scores one move: all but the first in a null window first, and late ones at less depth.
func (s *Searcher) searchMove(n *node, c candidate, oneReply bool) int {
	depth := n.depth - 1
	if n.ply > 0 && n.ply < maxExtendedLength*s.RootDepth {
		extension, multiCut := s.extension(n, c, oneReply)
		if multiCut {
			return n.beta
		}
		depth += extension
	}
	if !s.makeMove(n.ply, c.Move) {
		return 0
	}
	next := &s.stack[n.ply+1]
	next.afterQuiet = c.quiet
	next.combination = s.continuesCombination(n, c)

	if n.moveCount > 0 {
		reducedDepth := depth
		if n.depth >= lmrMinDepth {
			reducedDepth = min(max(depth-s.lateMoveReduction(n, c), 1), depth)
		}
		reduced := reducedDepth < depth
		next.reduction = depth - reducedDepth
		score := -s.search(n.ply+1, reducedDepth, -n.alpha-1, -n.alpha, reduced || !n.cutNode)
		next.reduction = 0
		if score > n.alpha && reduced {
			depth += n.secondLook(score, depth)
			if depth > reducedDepth {
				score = -s.search(n.ply+1, depth, -n.alpha-1, -n.alpha, !n.cutNode)
			}
		}
		if score <= n.alpha || !n.pvNode {
			return score
		}
	}
	return -s.search(n.ply+1, depth, -n.beta, -n.alpha, !n.pvNode && !n.cutNode)
}

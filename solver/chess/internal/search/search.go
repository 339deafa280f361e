package search

import (
	"math"
	"slices"

	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// reductions are the plies taken off a late move, in hundredths, by depth and place in the order.
var reductions [64][64]int16

func init() {
	for depth := 1; depth < len(reductions); depth++ {
		for place := 1; place < len(reductions[depth]); place++ {
			reductions[depth][place] = int16(80 + 44*math.Log(float64(depth))*math.Log(float64(place)))
		}
	}
}

// A node is what the search of one position knows.
type node struct {
	ply, depth  int
	alpha, beta int
	principal   bool // its window is open
	cut         bool // it is expected to fail high
	improving   bool // the side to move stands better than two plies ago
	known       ab.Entry

	best     int
	bestMove board.Move
	tried    int
}

// search is a fail-soft principal variation search. Its score means nothing once s.Stopped is set.
func (s *Searcher) search(ply, depth, alpha, beta int, cut bool) int {
	if depth <= 0 {
		return s.quiesce(ply, alpha, beta)
	}
	s.Enter(ply)
	f := &s.stack[ply]
	n := node{ply: ply, depth: depth, principal: beta-alpha > 1, cut: cut, best: -ab.Infinite}
	if ply > 0 {
		if s.drawn(ply) || ply >= ab.MaxPly-1 {
			return 0
		}
		if alpha, beta = max(alpha, ply-ab.Won), min(beta, ab.Won-ply-1); alpha >= beta {
			return alpha // a shorter mate is known
		}
	}
	n.alpha, n.beta = alpha, beta
	n.known = s.Probe(f.Key, ply)
	whole := f.excluded == 0
	if whole && !n.principal && n.known.Depth >= depth && n.known.Settles(alpha, beta) && f.Quiet < board.FiftyMoves-10 {
		return n.known.Score
	}
	plain := s.judge(f, n.known)
	n.improving = f.Checkers == 0 && (ply < 2 || f.static > s.stack[ply-2].static)
	s.stack[ply+1].killer = 0
	if whole && !n.principal && f.Checkers == 0 {
		if score, settled := s.shortcut(&n); settled {
			return score
		}
	}
	if depth >= 4 && n.known.Move == 0 && ply > 0 {
		n.depth-- // with no move to try first, a shallower search finds one cheaply
	}

	s.searchMoves(&n)
	if s.Stopped || !whole {
		return n.best
	}
	bound := ab.BoundOf(n.best, alpha, beta)
	s.Store(f.Key, ply, ab.Entry{Move: ab.Move(n.bestMove), Score: n.best, Static: plain, Depth: n.depth, Bound: bound, Principal: n.principal || n.known.Principal})
	s.correct(f, &n, bound)
	return n.best
}

// shortcut tries to settle a node that is far outside its window without searching its moves.
func (s *Searcher) shortcut(n *node) (score int, settled bool) {
	f := &s.stack[n.ply]
	if n.beta >= ab.Decisive || n.beta <= -ab.Decisive {
		return 0, false
	}
	estimate := f.static
	if n.known.Settles(estimate, estimate) && n.known.Score < ab.Decisive {
		estimate = n.known.Score
	}
	if n.depth <= 7 && estimate-85*(n.depth-one(n.improving))-20 >= n.beta {
		return (estimate + n.beta) / 2, true
	}
	// So far behind, only a capture can help.
	if n.depth <= 3 && estimate+150+200*n.depth <= n.alpha {
		if score := s.quiesce(n.ply, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	// If passing is good enough, so is some move; but not with pawns alone, where zugzwang is common.
	if n.depth >= 3 && estimate >= n.beta && !f.passed && f.Officers(f.Turn) != 0 {
		if !s.play(n.ply, 0) {
			return 0, true
		}
		depth := n.depth - 4 - n.depth/4 - min((estimate-n.beta)/200, 2)
		if score := -s.search(n.ply+1, depth, -n.beta, 1-n.beta, !n.cut); score >= n.beta {
			return min(score, ab.Decisive-1), true
		}
	}
	return 0, false
}

func (s *Searcher) searchMoves(n *node) {
	f := &s.stack[n.ply]
	moves := &f.lists[one(f.excluded != 0)]
	if moves.fill(f.Moves(moves.buffer[:0]), board.Move(n.known.Move)); len(moves.moves) == 0 {
		n.best = (n.ply - ab.Won) * one(f.Checkers != 0)
		return
	}
	f.attacked = f.AttackedBy(f.Turn ^ 1)
	checks, forced, thinned := f.ChecksOn(f.Turn^1), len(moves.moves) == 1, false
	for place := 0; place < len(moves.moves); place++ {
		if moves.unranked(place) {
			s.rank(n.ply, moves, place)
			s.advise(n, moves, place)
		}
		if !thinned && s.quietsAreFutile(n) {
			if thinned = true; !moves.dropQuiets(&f.Position, place, &checks) {
				break
			}
		}
		c := candidate{Move: s.next(n.ply, moves, place, &checks)}
		if c.Move == f.excluded || n.ply == 0 && len(s.only) > 0 && !slices.Contains(s.only, c.Move) {
			continue
		}
		if n.ply == 0 {
			s.Fallback(ab.Move(c.Move))
		}
		c.quiet, c.check, c.favoured = !f.Noisy(c.Move), checks.Include(&f.Position, c.Move), moves.favoured(place)
		lastHope := n.best <= -ab.Decisive && place == len(moves.moves)-1
		if s.mayPrune(n) && s.tooCostly(n, c) || !lastHope && s.overlooks(n.ply, c.Move) {
			continue
		}
		nodes := s.Nodes
		score := s.searchMove(n, c, forced)
		if s.Stopped {
			return
		}
		moves.moves[n.tried] = c.Move // those passed over are not needed again
		n.tried++
		if n.best = max(n.best, score); score <= n.alpha {
			continue
		}
		if n.alpha, n.bestMove = score, c.Move; n.principal {
			s.Improve(n.ply, ab.Move(c.Move), score, s.Nodes-nodes)
		}
		if score >= n.beta {
			s.reward(n, moves.moves[:n.tried])
			return
		}
	}
	if n.tried == 0 {
		n.best = n.alpha // the only move was excluded
	}
}

// A candidate is a move, and what is known of it before it is made.
type candidate struct {
	board.Move
	quiet, check bool
	favoured     bool // by the policy
}

// mayPrune reports whether a node is near enough the leaves, and safe enough from mate, to pass moves over.
func (s *Searcher) mayPrune(n *node) bool {
	f := &s.stack[n.ply]
	return n.ply > 0 && n.depth <= 8 && n.best > -ab.Decisive && f.Officers(f.Turn) != 0
}

// lateDepth is about the depth at which the next quiet move would be searched.
func (n *node) lateDepth() int { return max(n.depth-int(reductions[n.depth][min(n.tried, 63)])/100, 0) }

// quietsAreFutile reports whether enough moves have failed, or the position is too bad for a quiet one to mend.
func (s *Searcher) quietsAreFutile(n *node) bool {
	f := &s.stack[n.ply]
	return s.mayPrune(n) &&
		(n.tried >= (3+n.depth*n.depth)/(2-one(n.improving)) || f.Checkers == 0 && f.static+100+90*n.lateDepth() <= n.alpha)
}

// tooCostly reports whether a move has failed too often, or gives away more than so shallow a search could justify.
func (s *Searcher) tooCostly(n *node, c candidate) bool {
	if c.quiet && !c.check && !c.favoured && n.depth <= 4 && s.quietHistory(n.ply, c.Move) < -4000*n.depth {
		return true
	}
	allowed := 100 * n.depth
	if c.quiet && !c.check {
		allowed = 30 * n.lateDepth() * n.lateDepth()
	}
	return !c.favoured && !s.stack[n.ply].Gains(c.Move, -allowed)
}

// searchMove scores one move: late ones at less depth and in a null window first.
func (s *Searcher) searchMove(n *node, c candidate, forced bool) int {
	depth := n.depth - 1
	if n.ply > 0 && n.ply < 2*s.Depth {
		extension, refuted := s.extension(n, c, forced)
		if refuted {
			return n.beta
		}
		depth += extension
	}
	if !s.play(n.ply, c.Move) {
		return 0
	}
	if n.tried > 0 {
		reduced := depth
		if n.depth >= 3 {
			reduced = min(max(depth-s.reduction(n, c), 1), depth)
		}
		score := -s.search(n.ply+1, reduced, -n.alpha-1, -n.alpha, reduced < depth || !n.cut)
		if score > n.alpha && reduced < depth {
			depth += one(n.ply > 0 && score > n.best+60+2*depth) // a late move that is so much better may be better still
			score = -s.search(n.ply+1, depth, -n.alpha-1, -n.alpha, !n.cut)
		}
		if score <= n.alpha || !n.principal {
			return score
		}
	}
	return -s.search(n.ply+1, depth, -n.beta, -n.alpha, !n.principal && !n.cut)
}

// extension deepens a move that is forced, or the only good one. In finding
// out, it may learn that other moves refute the node as well.
func (s *Searcher) extension(n *node, c candidate, forced bool) (plies int, refuted bool) {
	f, known := &s.stack[n.ply], n.known
	if forced {
		return 1, false
	}
	if n.depth < 6 || c.Move != board.Move(known.Move) || f.excluded != 0 || known.Bound&ab.Lower == 0 ||
		known.Depth < n.depth-3 || max(known.Score, -known.Score) >= ab.Decisive {
		return one(c.check && (c.favoured || f.Gains(c.Move, 0))), false
	}
	bar := known.Score - 3*n.depth/2
	f.excluded = c.Move
	others := s.search(n.ply, (n.depth-1)/2, bar-1, bar, n.cut)
	f.excluded = 0
	switch {
	case others < bar:
		return 1 + one(!n.principal && others < bar-25 && n.ply < s.Depth), false
	case known.Score >= n.beta || n.cut:
		return -2, bar >= n.beta && !n.principal
	}
	return 0, false
}

func (s *Searcher) reduction(n *node, c candidate) int {
	if c.favoured {
		return 0
	}
	hundredths := int(reductions[min(n.depth, 63)][min(n.tried, 63)])
	hundredths += 130*one(n.cut) + 50*one(!n.improving) - 50*one(n.principal) - 70*one(n.principal || n.known.Principal) - 100*one(c.check)
	hundredths += 60 * one(n.known.Move != 0 && s.stack[n.ply].Noisy(board.Move(n.known.Move)))
	if c.quiet {
		hundredths -= s.quietHistory(n.ply, c.Move)/100 + 100*one(c.Move == s.stack[n.ply].killer)
	} else {
		hundredths -= 100
	}
	return hundredths / 100
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

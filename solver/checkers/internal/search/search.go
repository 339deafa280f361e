// Package search is the checkers engine's alpha-beta. It never judges a position in which a capture is due.
package search

import (
	"context"
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// Searches up to this depth try every move to the full depth, so that "depth 4" means what it says.
const fullWidthDepth = 4

// A Searcher finds moves. Its code for a move is the move's place among the legal ones, from 1.
type Searcher struct {
	ab.Search
	// Evaluate scores a position for the side to move.
	Evaluate func(*board.Position) int

	stack   [ab.MaxPly + 1]frame
	keys    []uint64 // of the game's positions, then of those on the stack
	root    int      // the root's place in keys
	only    []ab.Move
	history [2][board.Squares][board.Squares]int32 // by the parity of the ply
}

// A frame is the state of one ply. Its lists keep their room from node to node.
type frame struct {
	board.Position
	moves []board.Move
	order []ab.Move
}

// New returns a searcher.
func New(evaluate func(*board.Position) int, megabytes int, flaws duel.Flaws) *Searcher {
	s := &Searcher{Evaluate: evaluate}
	s.Table, s.Flaws = ab.NewTable(megabytes), ab.Flaws{Flaws: flaws}
	return s
}

// Material counts a man as 100 and a king as 150, for the side to move.
func Material(p *board.Position) int {
	return 100*(p.Ours.Count()-p.Theirs.Count()) + 50*((p.Ours&p.Kings).Count()-(p.Theirs&p.Kings).Count())
}

// A Root is a position to search, which must have a legal move.
type Root struct {
	Position   board.Position
	Past       []uint64 // the keys of the positions before it
	Turn       duel.Side
	MoveNumber int
	Only       []ab.Move       // if not empty, the moves to choose from
	Report     func(ab.Result) // may be nil
}

// Run searches a position within limits.
func (s *Searcher) Run(ctx context.Context, root Root, limits duel.Limits) ab.Result {
	top := &s.stack[0]
	top.Position, s.root, s.only = root.Position, len(root.Past), root.Only
	s.keys = slices.Grow(append(s.keys[:0], root.Past...), len(s.stack))[:s.root+len(s.stack)]
	return s.Deepen(ctx, ab.Root{
		Turn:       root.Turn,
		MoveNumber: root.MoveNumber,
		Forced:     len(top.Moves(top.moves[:0])) == 1,
		Search:     func(depth, alpha, beta int) int { return s.search(0, depth, alpha, beta) },
		Report:     root.Report,
	}, limits)
}

// search is a fail-soft principal variation search. Its score means nothing once s.Stopped is set.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	s.Enter(ply)
	f := &s.stack[ply]
	key := f.Key()
	s.keys[s.root+ply] = key
	if f.Stuck() {
		return ply - ab.Won
	}
	if ply > 0 && (f.Quiet >= board.FortyMoves || ply >= ab.MaxPly-1 || ab.Repeats(s.keys[:s.root+ply+1], ply, f.Quiet)) {
		return 0
	}
	calm := f.Jumpers() == 0
	if depth <= 0 && calm {
		return s.Evaluate(&f.Position) + s.Misjudgement(key)
	}
	depth = max(depth, 0)
	known := s.Probe(key, ply)
	if beta-alpha == 1 && s.trusts(known, depth, f) && known.Settles(alpha, beta) {
		return known.Score
	}
	if beta-alpha == 1 && calm && depth > fullWidthDepth && max(beta, -beta) < ab.Decisive-1000 {
		// A wide lead in a much shallower search seldom vanishes in a deep one.
		bar := beta + 30 + 6*depth
		if score := s.search(ply, depth*2/5, bar-1, bar); score >= bar && score < ab.Decisive {
			return score - (bar - beta)
		}
	}
	best, bestMove := s.searchMoves(ply, depth, alpha, beta, known.Move)
	if !s.Stopped {
		s.Store(key, ply, ab.Entry{Move: bestMove, Score: best, Depth: depth, Bound: ab.BoundOf(best, alpha, beta)})
	}
	return best
}

// trusts reports whether a stored score will do. Near the forty-move rule it may hide a draw.
func (s *Searcher) trusts(known ab.Entry, depth int, f *frame) bool {
	return known.Depth >= depth && f.Quiet+depth < board.FortyMoves
}

func (s *Searcher) searchMoves(ply, depth, alpha, beta int, first ab.Move) (best int, bestMove ab.Move) {
	f := &s.stack[ply]
	s.arrange(ply, first)
	if len(f.moves) == 1 && s.Depth > fullWidthDepth {
		depth++ // a forced move costs no depth
	}
	best, tried := -ab.Infinite, 0
	for _, code := range f.order {
		m := f.moves[code-1]
		if ply == 0 && len(s.only) > 0 && !slices.Contains(s.only, code) || ply > 0 && best > -ab.Decisive && s.overlooks(m) {
			continue
		}
		if ply == 0 {
			s.Fallback(code)
		}
		if !s.Visit() {
			break
		}
		nodes := s.Nodes
		s.stack[ply+1].Position = f.After(m)
		score := s.searchMove(ply, depth, alpha, beta, tried)
		if s.Stopped {
			break
		}
		tried++
		if best = max(best, score); score <= alpha {
			continue
		}
		s.Improve(ply, code, score, s.Nodes-nodes)
		if alpha, bestMove = score, code; score >= beta {
			s.reward(ply, depth, tried)
			break
		}
	}
	return best, bestMove
}

// searchMove scores the move just made: a late one at less depth and in a null window first.
func (s *Searcher) searchMove(ply, depth, alpha, beta, tried int) int {
	if tried > 0 {
		reduced := depth - 1
		if s.Depth > fullWidthDepth && depth >= 3 && tried >= 2 && s.stack[ply+1].Jumpers() == 0 {
			reduced -= 1 + min(tried/5, depth/6)
		}
		score := -s.search(ply+1, reduced, -alpha-1, -alpha)
		if score > alpha && reduced < depth-1 {
			score = -s.search(ply+1, depth-1, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(ply+1, depth-1, -beta, -alpha)
}

func (s *Searcher) counter(ply int, m board.Move) *int32 {
	return &s.history[ply%2][m.From.First()][m.To.First()]
}

// arrange lists a ply's moves: the table's first, then the largest captures, then by history.
func (s *Searcher) arrange(ply int, first ab.Move) {
	f := &s.stack[ply]
	f.moves, f.order = f.Moves(f.moves[:0]), f.order[:0]
	rank := func(code ab.Move) int {
		if code == first {
			return 1 << 30
		}
		m := f.moves[code-1]
		return m.Taken.Count()<<20 + int(*s.counter(ply, m))
	}
	for i := range f.moves {
		f.order = append(f.order, ab.Move(i+1))
	}
	slices.SortFunc(f.order, func(a, b ab.Move) int { return rank(b) - rank(a) })
}

// reward credits the last of the moves tried, which refuted the node, and debits those before it.
func (s *Searcher) reward(ply, depth, tried int) {
	const limit = 1 << 14
	f, bonus := &s.stack[ply], int32(min(16*depth*depth, limit/8))
	for i, code := range f.order[:tried] {
		counter := s.counter(ply, f.moves[code-1])
		if *counter -= *counter*bonus/limit + bonus; i == tried-1 {
			*counter += 2 * bonus
		}
	}
}

// overlooks reports whether a flawed level fails to see a move. People miss the second jump of a capture more than the first.
func (s *Searcher) overlooks(m board.Move) bool {
	return s.Oversight > 0 && s.Overlooks(uint64(m.From<<20^m.To), 100+30*m.Taken.Rest().Count())
}

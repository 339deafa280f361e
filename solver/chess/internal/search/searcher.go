// Package search is the chess engine's alpha-beta. It allocates nothing while it runs.
package search

import (
	"context"
	"slices"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// A Searcher finds moves. It keeps what it learns from one search to the next.
type Searcher struct {
	ab.Search
	evaluate func(*board.Position) int // for the side to move

	adviser
	history
	stack [ab.MaxPly + 1]frame
	keys  []uint64 // of the game's positions, then of those on the stack
	root  int      // the root's place in keys
	only  []board.Move
}

// A frame is the state of one ply.
type frame struct {
	board.Position
	static   int
	attacked board.Set  // by the opponent; known only where quiet moves are searched
	killer   board.Move // the quiet move that last refuted a position at this ply
	excluded board.Move // left out, to see whether it is the only good one
	passed   bool       // the position came from a null move
	// replies are the histories of the moves that follow the one that led here.
	replies *pieceSquares

	// One list for the ordinary search, and one for a search that excludes a move.
	lists [2]list
}

// New returns a searcher. The policy may be nil.
func New(evaluate func(*board.Position) int, policy Policy, megabytes int, flaws duel.Flaws) *Searcher {
	s := &Searcher{evaluate: evaluate, adviser: newAdviser(policy)}
	s.Table, s.Flaws = ab.NewTable(megabytes), ab.Flaws{Flaws: flaws}
	return s
}

// Forget drops what depends on the evaluation, as is needed when that changes.
func (s *Searcher) Forget() {
	s.Table.Forget()
	clear(s.corrections[:])
}

// A Root is a position to search, which must have a legal move.
type Root struct {
	Position   *board.Position
	Past       []uint64 // the keys of the positions before it
	MoveNumber int
	Only       []board.Move    // if not empty, the moves to choose from
	Report     func(ab.Result) // may be nil
}

// Run searches a position within limits.
func (s *Searcher) Run(ctx context.Context, root Root, limits duel.Limits) ab.Result {
	top := &s.stack[0]
	top.Position, top.replies = *root.Position, &s.replies[0][0]
	s.root, s.only = len(root.Past), root.Only
	s.keys = slices.Grow(append(s.keys[:0], root.Past...), len(s.stack))[:s.root+len(s.stack)]
	s.keys[s.root] = top.Key
	return s.Deepen(ctx, ab.Root{
		Turn:       duel.Side(top.Turn),
		MoveNumber: root.MoveNumber,
		Forced:     len(top.Moves(top.lists[0].buffer[:0])) == 1,
		Search:     func(depth, alpha, beta int) int { return s.search(0, depth, alpha, beta, false) },
		Report:     root.Report,
	}, limits)
}

// play sets up the next ply after a move, or after a pass if the move is 0. It reports false at a limit.
func (s *Searcher) play(ply int, m board.Move) bool {
	if !s.Visit() {
		return false
	}
	here, next := &s.stack[ply], &s.stack[ply+1]
	if next.passed = m == 0; next.passed {
		next.Pass(&here.Position)
		next.replies = &s.replies[0][0]
	} else {
		s.Prefetch(here.KeyAfter(m))
		next.Play(&here.Position, m)
		next.replies = &s.replies[pieceOf(&here.Position, m)][m.To()]
	}
	s.keys[s.root+ply+1] = next.Key
	return true
}

// drawn reports whether the position at a ply is a draw by rule.
func (s *Searcher) drawn(ply int) bool {
	f := &s.stack[ply]
	if f.Quiet >= board.FiftyMoves {
		return f.Checkers == 0 || len(f.Moves(f.lists[0].buffer[:0])) > 0 // mate comes first
	}
	return f.Dead() || f.Quiet >= 4 && ab.Repeats(s.keys[:s.root+ply+1], ply, int(f.Quiet))
}

// judge sets a frame's static score, and returns the plain evaluation for the table.
func (s *Searcher) judge(f *frame, known ab.Entry) (plain int) {
	if f.Checkers != 0 {
		f.static = -ab.Infinite
		return 0
	}
	if plain = known.Static; known.Bound == 0 {
		plain = s.evaluate(&f.Position)
	}
	// A lead fades as the fifty-move rule draws near.
	f.static = (plain+s.correction(f))*(256-int(min(f.Quiet, board.FiftyMoves)))/256 + s.Misjudgement(f.Key)
	return plain
}

// overlooks reports whether a flawed level fails to see a move. People miss long and
// backward moves most, and seldom a capture on the square where a capture was just made.
func (s *Searcher) overlooks(ply int, m board.Move) bool {
	f := &s.stack[ply]
	if s.Oversight == 0 || ply == 0 || f.Checkers != 0 {
		return false
	}
	files, ranks := int(m.To()%8)-int(m.From()%8), int(m.To()/8)-int(m.From()/8)
	obscurity := 55 + 15*max(files, -files, ranks, -ranks)
	if ranks != 0 && (ranks < 0) == (f.Turn == board.White) {
		obscurity += 40
	}
	if f.Victim(m) != board.None && s.stack[ply-1].Sides[f.Turn].Has(m.To()) {
		obscurity /= 8
	}
	return s.Overlooks(uint64(m), obscurity)
}

// Package search is the checkers engine's alpha-beta. It never evaluates a position in which a capture is due.
//
// Techniques go by the Chess Programming Wiki's names. Margins are in hundredths of a man, and depths in plies.
package search

import (
	"context"
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/checkers/internal/endings"
	"puzzle-arena/solver/duel"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// A Searcher finds moves. Its code for a move is the move's place among the legal ones, from 1.
type Searcher struct {
	ab.Search
	// Evaluate scores a position for the side to move.
	Evaluate func(*board.Position) int
	// Endings, if not nil, gives the result of a position of few pieces.
	Endings *endings.Table

	stack     [ab.MaxPly + 1]frame
	keys      []uint64  // of the game's positions, then of those on the stack
	rootIndex int       // the root's place in keys
	rootMoves []ab.Move // if not empty, the moves to choose from
	// history is a butterfly table for each parity of the ply.
	history [2][board.Squares][board.Squares]int32
}

// A frame is the state of one ply. Its lists keep their room from node to node.
type frame struct {
	board.Position
	moves []board.Move
	order []ab.Move // the codes of the moves, likeliest first
}

// New returns a searcher.
func New(evaluate func(*board.Position) int, megabytes int, flaws duel.Flaws) *Searcher {
	s := &Searcher{Evaluate: evaluate}
	s.Init(megabytes, flaws)
	return s
}

// Material counts a man as 100 and a king as 150, for the side to move.
func Material(p *board.Position) int {
	const manValue, crownValue = 100, 50
	pieces := p.Ours.Count() - p.Theirs.Count()
	kings := (p.Ours & p.Kings).Count() - (p.Theirs & p.Kings).Count()
	return manValue*pieces + crownValue*kings
}

// A Root is a position to search, which must have a legal move.
type Root struct {
	Position   board.Position
	Past       []uint64         // the keys of the positions before it
	Repeated   []board.Position // those that have stood twice since the last capture or man's move
	Turn       duel.Side
	MoveNumber int
	Only       []ab.Move       // if not empty, the moves to choose from
	Report     func(ab.Result) // may be nil
}

// Run searches a position within limits.
func (s *Searcher) Run(ctx context.Context, root Root, limits duel.Limits) ab.Result {
	s.stack[0].Position = root.Position
	s.rootMoves = root.Only

	s.rootIndex = len(root.Past)
	s.keys = append(s.keys[:0], root.Past...)
	s.keys = slices.Grow(s.keys, len(s.stack))[:s.rootIndex+len(s.stack)]

	if s.Endings.Covers(&root.Position) {
		return s.runEnding(ctx, root, limits)
	}
	return s.deepen(ctx, root, limits, func(result ab.Result) ab.Result {
		if s.Endings != nil && !seesEnd(result.Score) {
			result.Line = s.finishLine(root.Position, result.Line)
			result.Score = fade(result.Score, idlePlies(root.Position, result.Line))
		}
		return result
	})
}

// deepen searches the root, and passes each result through finish.
func (s *Searcher) deepen(ctx context.Context, root Root, limits duel.Limits, finish func(ab.Result) ab.Result) ab.Result {
	var report func(ab.Result)
	if root.Report != nil {
		report = func(result ab.Result) { root.Report(finish(result)) }
	}
	top := &s.stack[0]
	return finish(s.Deepen(ctx, ab.Root{
		Turn:       root.Turn,
		MoveNumber: root.MoveNumber,
		Forced:     len(top.Moves(top.moves[:0])) == 1,
		Search:     func(depth, alpha, beta int) int { return s.search(0, depth, alpha, beta) },
		Report:     report,
	}, limits))
}

// obscurityPerJump is added for each jump after the first, which people miss more.
const obscurityPerJump = 30

// overlooks reports whether a weak level fails to see a move.
func (s *Searcher) overlooks(m board.Move) bool {
	obscurity := ab.OrdinaryMove + obscurityPerJump*m.Taken.Rest().Count()
	return s.Overlooks(uint64(m.From<<20^m.To), obscurity)
}

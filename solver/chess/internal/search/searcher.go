// Package search is the chess engine's alpha-beta. It allocates nothing while it runs.
//
// Techniques go by the Chess Programming Wiki's names. Margins are in hundredths of a pawn, and depths in plies.
// Each trades nodes against oversights, so only a match can show that another value is better.
package search

import (
	"context"
	"slices"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// nullMove passes the turn.
const nullMove board.Move = 0

const moveBits = 16

// A Searcher finds moves. It keeps what it learns from one search to the next.
type Searcher struct {
	ab.Search
	evaluate func(*board.Position) int // for the side to move

	policyCache
	history
	stack     [ab.MaxPly + 2]frame
	keys      []uint64     // of the game's positions, then of those on the stack
	rootIndex int          // the root's place in keys
	rootMoves []board.Move // if not empty, the moves to choose from
}

// A frame is the state of one ply.
type frame struct {
	board.Position
	staticEval int
	attacked   board.Bitboard // by the opponent; known only where quiet moves are searched
	killer     board.Move     // the quiet move that last caused a cutoff at this ply
	excluded   board.Move     // left out, to see whether it is singular
	cutoffs    int            // among the nodes of this ply that have one grandparent

	// How the position came about.
	lastMove    board.Move
	lastMoves   uint32 // that move and the one before it
	afterQuiet  bool   // by a quiet move of the main search
	afterNull   bool
	combination bool // by the policy's favoured moves, and any replies to them
	reduction   int  // in plies, of the search under way

	// The histories of the moves that follow the last move, the one before it, and these pawns.
	continuation, followUp, pawnHistory *pieceToHistory
	corrections                         [correctionKeys]*int16

	// One picker for the ordinary search, and one for a search that excludes a move.
	pickers [2]movePicker
}

// New returns a searcher. The policy may be nil.
func New(evaluate func(*board.Position) int, policy Policy, megabytes int, flaws duel.Flaws) *Searcher {
	s := &Searcher{evaluate: evaluate, policyCache: newPolicyCache(policy)}
	s.Init(megabytes, flaws)
	return s
}

// Clear drops what depends on the evaluation, as is needed when that changes.
func (s *Searcher) Clear() {
	s.Table.Clear()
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
	top.Position = *root.Position
	top.continuation = s.noContinuation()
	s.findCorrections(top)
	top.combination = s.policy != nil && limits.MoveTime == 0 && !limits.Clock.Set()
	s.rootMoves = root.Only

	s.rootIndex = len(root.Past)
	s.keys = append(s.keys[:0], root.Past...)
	s.keys = slices.Grow(s.keys, len(s.stack))[:s.rootIndex+len(s.stack)]
	s.keys[s.rootIndex] = top.Key

	return s.Deepen(ctx, ab.Root{
		Turn:       duel.Side(top.Turn),
		MoveNumber: root.MoveNumber,
		Forced:     top.countMoves() == 1,
		Search:     func(depth, alpha, beta int) int { return s.search(0, depth, alpha, beta, false) },
		Report:     root.Report,
	}, limits)
}

// countMoves overwrites the moves of the frame's ordinary picker.
func (f *frame) countMoves() int { return len(f.Moves(f.pickers[0].buffer[:0])) }

func (f *frame) inCheck() bool { return f.Checkers != 0 }

// makeMove sets up the next ply after a move, which may be nullMove. It reports false at a limit.
func (s *Searcher) makeMove(ply int, m board.Move) bool {
	if !s.CountNode() {
		return false
	}
	here, next := &s.stack[ply], &s.stack[ply+1]
	next.lastMove = m
	next.lastMoves = here.lastMoves<<moveBits | uint32(m)
	next.afterQuiet = false
	next.afterNull = m == nullMove
	next.reduction = 0
	next.combination = false
	if next.afterNull {
		next.PlayNull(&here.Position)
		next.continuation = s.noContinuation()
	} else {
		s.Prefetch(here.KeyAfter(m))
		next.Play(&here.Position, m)
		next.continuation = &s.continuations[movedPiece(&here.Position, m)][m.To()]
	}
	s.findCorrections(next)
	s.keys[s.rootIndex+ply+1] = next.Key
	return true
}

// isDraw reports whether the position at a ply is a draw by rule.
func (s *Searcher) isDraw(ply int) bool {
	f := &s.stack[ply]
	if f.HalfmoveClock >= board.FiftyMoves {
		return !f.inCheck() || f.countMoves() > 0 // mate comes first
	}
	if f.InsufficientMaterial() {
		return true
	}
	return f.HalfmoveClock >= ab.ShortestCycle && ab.Repeats(s.keys[:s.rootIndex+ply+1], ply, int(f.HalfmoveClock))
}

// fadeScale makes a lead fade as the fifty-move rule draws near, by about 40% in all,
// so that the leader makes progress.
const fadeScale = 256

// setStaticEval sets a frame's corrected evaluation, and returns the raw one for the transposition table.
func (s *Searcher) setStaticEval(f *frame, tt ab.Entry) (raw int) {
	if f.inCheck() {
		f.staticEval = -ab.Infinite
		return 0
	}
	raw = tt.StaticEval
	if tt.Bound == 0 {
		raw = s.evaluate(&f.Position)
	}
	corrected := raw + f.correction()
	fade := fadeScale - int(min(f.HalfmoveClock, board.FiftyMoves))
	f.staticEval = corrected*fade/fadeScale + s.EvalNoise(f.Key)
	return raw
}

// How obscure a move is to a weak level. People miss long and backward moves most, and seldom a recapture.
const (
	obscurityBase      = 55 // so that a move of three squares is an ordinary one
	obscurityPerSquare = 15
	obscurityBackward  = 40
	recaptureDivisor   = 8
)

// clubOversight is that of the level "Club". From there up a player always sees that a pawn can take a piece.
const clubOversight = 12

// overlooks reports whether a weak level fails to see a move.
func (s *Searcher) overlooks(ply int, m board.Move) bool {
	f := &s.stack[ply]
	if s.Oversight == 0 || ply == 0 || f.inCheck() {
		return false
	}
	pawnTakesPiece := f.Squares[m.From()] == board.Pawn && f.Victim(m) != board.None && f.Victim(m) != board.Pawn
	if pawnTakesPiece && s.Oversight <= clubOversight {
		return false
	}
	files := int(m.To()%8) - int(m.From()%8)
	ranks := int(m.To()/8) - int(m.From()/8)
	obscurity := obscurityBase + obscurityPerSquare*max(files, -files, ranks, -ranks)
	if ranks != 0 && (ranks < 0) == (f.Turn == board.White) {
		obscurity += obscurityBackward
	}
	if f.Victim(m) != board.None && s.stack[ply-1].Sides[f.Turn].Has(m.To()) {
		obscurity /= recaptureDivisor
	}
	return s.Overlooks(uint64(m), obscurity)
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

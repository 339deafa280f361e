// Package board is the checkers engine's board: bitboards, and a move generator that allocates nothing.
//
// A position is always seen by the side to move, which plays towards the higher
// bits; a move turns the board round. Three ghost squares are left out, one after
// every two rows, so that each diagonal step is a shift by 4 or 5 and none wraps round an edge.
package board

import (
	"context"
	"math/bits"

	"puzzle-arena/solver/internal/alphabeta"
)

// A Bitboard holds a bit for each square.
type Bitboard uint64

// Squares is the number of dark squares.
const Squares = 32

// UsedBits is the squares and the three ghost squares between them.
const (
	UsedBits  = Squares + 3
	spareBits = 64 - UsedBits
)

// All holds every square, and Crowning those of the row where the side to move gets a king.
const (
	All      Bitboard = 1<<UsedBits - 1 - 1<<8 - 1<<17 - 1<<26
	Crowning Bitboard = 0xf << 31
)

// FortyMoves is the number of plies without a capture or a man's move that draws a game.
const FortyMoves = 80

// Only returns the set of one square, counted from 0 on the mover's back row.
func Only(square int) Bitboard { return 1 << (square + square/8) }

// First returns the lowest square of s, which must not be empty.
func (s Bitboard) First() int {
	bit := bits.TrailingZeros64(uint64(s))
	return bit - bit/9
}

// Rest returns s without its lowest square.
func (s Bitboard) Rest() Bitboard { return s & (s - 1) }

// Count returns the number of squares in s.
func (s Bitboard) Count() int { return bits.OnesCount64(uint64(s)) }

// Rotated returns the squares as the other side sees them.
func (s Bitboard) Rotated() Bitboard { return Bitboard(bits.Reverse64(uint64(s)) >> spareBits) }

// Steps are the four diagonal steps. The first ForwardSteps of them are a man's.
var Steps = [4]int{4, 5, -4, -5}

// ForwardSteps is the number of Steps that lead forwards.
const ForwardSteps = 2

// Step moves every square of s. What leaves the board lands outside All.
func (s Bitboard) Step(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(s), step)) }

// A Position is a value.
type Position struct {
	Ours, Theirs, Kings Bitboard
	HalfmoveClock       int // plies since a capture or a man's move
}

// Key is the same for equal positions, whichever colour is to move in them.
func (p *Position) Key() uint64 {
	// The kings are shared out among the bits that the other two sets leave free.
	ours := uint64(p.Ours) ^ uint64(p.Kings)<<UsedBits
	theirs := uint64(p.Theirs) ^ uint64(p.Kings)>>spareBits<<UsedBits
	return alphabeta.Mix(alphabeta.Mix(ours) ^ theirs)
}

// Empty returns the free squares.
func (p *Position) Empty() Bitboard { return All &^ (p.Ours | p.Theirs) }

// Rotated returns the position with the other side to move.
func (p *Position) Rotated() Position {
	return Position{
		Ours:          p.Theirs.Rotated(),
		Theirs:        p.Ours.Rotated(),
		Kings:         p.Kings.Rotated(),
		HalfmoveClock: p.HalfmoveClock,
	}
}

// A Move takes a piece from one square to another, which for a king's ring of jumps is the same.
type Move struct {
	From, To, Taken Bitboard
	directions      uint64 // two bits for the direction of each jump, the last one lowest
}

// Path lists the square left and each one landed on, and the squares jumped over.
func (m Move) Path() (path, taken []int) {
	path = []int{m.From.First()}
	if m.Taken == 0 {
		return append(path, m.To.First()), nil
	}
	at := m.From
	for jump := m.Taken.Count() - 1; jump >= 0; jump-- {
		step := Steps[m.directions>>(2*jump)&3]
		taken = append(taken, at.Step(step).First())
		at = at.Step(2 * step)
		path = append(path, at.First())
	}
	return path, taken
}

// After returns the position after a legal move.
func (p *Position) After(m Move) Position {
	next := Position{
		Ours:   p.Ours&^m.From | m.To,
		Theirs: p.Theirs &^ m.Taken,
		Kings:  p.Kings&^(m.Taken|m.From) | m.To&Crowning,
	}
	if p.Kings&m.From != 0 {
		next.Kings |= m.To
		if m.Taken == 0 {
			next.HalfmoveClock = p.HalfmoveClock + 1
		}
	}
	return next.Rotated()
}

// Jumpers returns the mover's pieces that can capture.
func (p *Position) Jumpers() Bitboard {
	empty := p.Empty()
	forwards := (empty>>4&p.Theirs)>>4 | (empty>>5&p.Theirs)>>5
	backwards := (empty<<4&p.Theirs)<<4 | (empty<<5&p.Theirs)<<5
	return p.Ours & (forwards | backwards&p.Kings)
}

// HasNoMove reports whether the side to move has no move, and so has lost.
func (p *Position) HasNoMove() bool {
	kings := p.Ours & p.Kings
	return (p.Ours<<4|p.Ours<<5|kings>>4|kings>>5)&p.Empty() == 0 && p.Jumpers() == 0
}

// Moves appends the legal moves to a list. Jumps by different paths are different moves.
func (p *Position) Moves(list []Move) []Move {
	jumpers := p.Jumpers()
	for pieces := jumpers; pieces != 0; pieces = pieces.Rest() {
		from := pieces &^ pieces.Rest()
		list = p.jumps(list, Move{From: from, To: from})
	}
	if jumpers != 0 {
		return list
	}

	movers := p.Ours
	for i, step := range Steps {
		if i == ForwardSteps {
			movers &= p.Kings
		}
		for targets := movers.Step(step) & p.Empty(); targets != 0; targets = targets.Rest() {
			to := targets &^ targets.Rest()
			list = append(list, Move{From: to.Step(-step), To: to})
		}
	}
	return list
}

// jumps appends every way to finish a capture. A man stays a man until its move is over, so crowning ends it.
func (p *Position) jumps(list []Move, m Move) []Move {
	listed := len(list)
	steps := Steps[:ForwardSteps]
	if p.Kings&m.From != 0 {
		steps = Steps[:]
	}
	for i, step := range steps {
		over := m.To.Step(step) & p.Theirs &^ m.Taken
		to := over.Step(step) & (p.Empty() | m.From)
		if to != 0 {
			longer := Move{From: m.From, To: to, Taken: m.Taken | over, directions: m.directions<<2 | uint64(i)}
			list = p.jumps(list, longer)
		}
	}
	if len(list) == listed {
		list = append(list, m)
	}
	return list
}

// Perft counts the move paths of a given length. The count is short if the context has ended.
func (p *Position) Perft(ctx context.Context, depth int) int {
	const movesPerPly = 32 // a longer list only allocates
	return p.perft(ctx, depth, make([]Move, 0, movesPerPly*(depth+1)))
}

// uninterruptedDepth is that of a count so short that it need not look at the context.
const uninterruptedDepth = 6

func (p *Position) perft(ctx context.Context, depth int, free []Move) (paths int) {
	if depth == 0 {
		return 1
	}
	moves := p.Moves(free)
	if depth == 1 {
		return len(moves)
	}
	if depth > uninterruptedDepth && ctx.Err() != nil {
		return 0
	}
	for _, m := range moves {
		next := p.After(m)
		paths += next.perft(ctx, depth-1, moves[len(moves):])
	}
	return paths
}

// Start returns the first position of a game.
func Start() Position {
	const threeRows = All & (1<<13 - 1)
	return Position{Ours: threeRows, Theirs: threeRows.Rotated()}
}

// Package board is the checkers engine's board: bitboards, and a move generator that allocates nothing.
//
// A position is always seen by the side to move, which plays towards the higher
// bits; a move turns the board round. Three bits are left out, one after every
// two rows, so that each diagonal step is a shift by 4 or 5 and none wraps round an edge.
package board

import (
	"context"
	"math/bits"

	"puzzle-arena/solver/internal/alphabeta"
)

// A Set holds a bit for each square.
type Set uint64

// Squares is the number of dark squares.
const Squares = 32

// All holds every square, and Crowning those of the row where the side to move gets a king.
const (
	All      Set = 1<<35 - 1 - 1<<8 - 1<<17 - 1<<26
	Crowning Set = 0xf << 31
)

// FortyMoves is the number of plies without a capture or a man's move that draws a game.
const FortyMoves = 80

// Only returns the set of one square, counted from 0 on the mover's back row.
func Only(square int) Set { return 1 << (square + square/8) }

// First returns the lowest square of s, which must not be empty.
func (s Set) First() int {
	bit := bits.TrailingZeros64(uint64(s))
	return bit - bit/9
}

// Rest returns s without its lowest square.
func (s Set) Rest() Set { return s & (s - 1) }

// Count returns the number of squares in s.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// Turned returns the squares as the other side sees them.
func (s Set) Turned() Set { return Set(bits.Reverse64(uint64(s)) >> 29) }

// Steps are the four diagonal steps; the first two lead forwards.
var Steps = [4]int{4, 5, -4, -5}

// Step moves every square of s. What leaves the board lands outside All.
func (s Set) Step(step int) Set { return Set(bits.RotateLeft64(uint64(s), step)) }

// A Position is a value.
type Position struct {
	Ours, Theirs, Kings Set
	Quiet               int // plies since a capture or a man's move
}

// Key is the same for equal positions, whichever colour is to move in them.
func (p *Position) Key() uint64 {
	return alphabeta.Mix(alphabeta.Mix(uint64(p.Ours)^uint64(p.Kings)<<35) ^ uint64(p.Theirs) ^ uint64(p.Kings)>>29<<35)
}

// Empty returns the free squares.
func (p *Position) Empty() Set { return All &^ (p.Ours | p.Theirs) }

// Turned returns the position with the other side to move.
func (p *Position) Turned() Position {
	return Position{p.Theirs.Turned(), p.Ours.Turned(), p.Kings.Turned(), p.Quiet}
}

// A Move takes a piece from one square to another, which for a king's ring of jumps is the same.
type Move struct {
	From, To, Taken Set
	turns           uint64 // two bits for the direction of each jump, the last one lowest
}

// Path lists the square left and each one landed on, and the squares jumped over.
func (m Move) Path() (path, taken []int) {
	path = []int{m.From.First()}
	if m.Taken == 0 {
		return append(path, m.To.First()), nil
	}
	at := m.From
	for jump := m.Taken.Count() - 1; jump >= 0; jump-- {
		step := Steps[m.turns>>(2*jump)&3]
		taken = append(taken, at.Step(step).First())
		at = at.Step(2 * step)
		path = append(path, at.First())
	}
	return path, taken
}

// After returns the position after a legal move.
func (p *Position) After(m Move) Position {
	next := Position{p.Ours&^m.From | m.To, p.Theirs &^ m.Taken, p.Kings&^(m.Taken|m.From) | m.To&Crowning, 0}
	if p.Kings&m.From != 0 {
		if next.Kings |= m.To; m.Taken == 0 {
			next.Quiet = p.Quiet + 1
		}
	}
	return next.Turned()
}

// Jumpers returns the mover's pieces that can capture.
func (p *Position) Jumpers() Set {
	empty := p.Empty()
	forwards := (empty>>4&p.Theirs)>>4 | (empty>>5&p.Theirs)>>5
	backwards := (empty<<4&p.Theirs)<<4 | (empty<<5&p.Theirs)<<5
	return p.Ours & (forwards | backwards&p.Kings)
}

// Stuck reports whether the side to move has no move, and so has lost.
func (p *Position) Stuck() bool {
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
		if i == 2 {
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
	steps, before := Steps[:2], len(list)
	if p.Kings&m.From != 0 {
		steps = Steps[:]
	}
	for i, step := range steps {
		over := m.To.Step(step) & p.Theirs &^ m.Taken
		if to := over.Step(step) & (p.Empty() | m.From); to != 0 {
			list = p.jumps(list, Move{m.From, to, m.Taken | over, m.turns<<2 | uint64(i)})
		}
	}
	if len(list) == before {
		list = append(list, m)
	}
	return list
}

// Perft counts the move paths of a given length. The count is short if the context has ended.
func (p *Position) Perft(ctx context.Context, depth int) int {
	return p.perft(ctx, depth, make([]Move, 0, 32*(depth+1)))
}

func (p *Position) perft(ctx context.Context, depth int, free []Move) (paths int) {
	if depth == 0 {
		return 1
	}
	moves := p.Moves(free)
	if depth == 1 {
		return len(moves)
	}
	if depth > 6 && ctx.Err() != nil {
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
	return Position{Ours: threeRows, Theirs: threeRows.Turned()}
}

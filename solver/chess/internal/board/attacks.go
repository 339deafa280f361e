// Package board is the engine's chessboard: bitboards, and a move generator that allocates nothing.
package board

import "math/bits"

// A Square counts from a1 = 0 along the ranks to h8 = 63.
type Square = uint8

// A Set holds a bit for each Square.
type Set uint64

// Files and ranks at the board's edge, and the squares of a1's colour.
const (
	FileA Set = 0x0101010101010101
	FileH     = FileA << 7
	Rank1 Set = 0xff
	Rank8     = Rank1 << 56
	Dark  Set = 0xaa55aa55aa55aa55
)

// Only returns the set of one square.
func Only(sq Square) Set { return 1 << (sq & 63) }

// Has reports whether sq is in s.
func (s Set) Has(sq Square) bool { return s&Only(sq) != 0 }

// Count returns the number of squares in s.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of s, which must not be empty.
func (s Set) First() Square { return Square(bits.TrailingZeros64(uint64(s))) & 63 }

// Rest returns s without its lowest square.
func (s Set) Rest() Set { return s & (s - 1) }

// Mirror swaps the ranks, so that Black's side of the board becomes White's.
func (s Set) Mirror() Set { return Set(bits.ReverseBytes64(uint64(s))) }

// Forward moves every square one rank towards the side's opponent.
func (s Set) Forward(side Side) Set {
	if side == White {
		return s << 8
	}
	return s >> 8
}

// Beside returns the squares left and right of those in s.
func (s Set) Beside() Set { return s&^FileH<<1 | s&^FileA>>1 }

// PawnAttacks returns the squares that a side's pawns on s attack.
func (s Set) PawnAttacks(side Side) Set { return s.Forward(side).Beside() }

// A line is a file or diagonal through a square, without that square.
type lines struct{ file, diagonal, antidiagonal Set }

var (
	knightAttacks, kingAttacks [64]Set
	linesThrough               [64]lines
	rankAttacks                [64][8]uint8 // by the six inner squares of a rank, then by file
)

func init() {
	for sq := range Square(64) {
		one := Only(sq).Beside()
		two := one.Beside() &^ Only(sq)
		knightAttacks[sq] = one<<16 | one>>16 | two<<8 | two>>8
		row := one | Only(sq)
		kingAttacks[sq] = one | row<<8 | row>>8
		linesThrough[sq] = lines{slide(sq, 0, 1, 0), slide(sq, 1, 1, 0), slide(sq, 1, -1, 0)}
		for file := range Square(8) {
			rankAttacks[sq][file] = uint8(slide(file, 1, 0, Set(sq)<<1))
		}
	}
}

// slide walks from sq both ways along a line, up to and including the first occupied square.
func slide(sq Square, fileStep, rankStep int, occupied Set) (reached Set) {
	for _, way := range [2]int{1, -1} {
		for n := way; ; n += way {
			file, rank := int(sq%8)+n*fileStep, int(sq/8)+n*rankStep
			if file < 0 || file > 7 || rank < 0 || rank > 7 {
				break
			}
			next := Only(Square(rank*8 + file))
			if reached |= next; occupied&next != 0 {
				break
			}
		}
	}
	return reached
}

// along finds a slider's reach by subtraction: the borrow runs up to the first
// blocker, and mirroring the board makes it run downwards too. It needs no
// large tables, so the program starts at once.
func along(line, slider, occupied Set) Set {
	blockers := occupied & line
	return ((blockers - slider) ^ (blockers.Mirror() - slider.Mirror()).Mirror()) & line
}

// KnightAttacks returns the squares that a knight on sq attacks.
func KnightAttacks(sq Square) Set { return knightAttacks[sq&63] }

// KingAttacks returns the squares that a king on sq attacks.
func KingAttacks(sq Square) Set { return kingAttacks[sq&63] }

// BishopAttacks returns the squares that a bishop on sq attacks.
func BishopAttacks(sq Square, occupied Set) Set {
	through := &linesThrough[sq&63]
	return along(through.diagonal, Only(sq), occupied) | along(through.antidiagonal, Only(sq), occupied)
}

// RookAttacks returns the squares that a rook on sq attacks.
func RookAttacks(sq Square, occupied Set) Set {
	shift := sq & 56
	return along(linesThrough[sq&63].file, Only(sq), occupied) | Set(rankAttacks[occupied>>shift>>1&63][sq&7])<<shift
}

// Attacks returns the squares that a piece on sq attacks.
func Attacks(side Side, kind Kind, sq Square, occupied Set) Set {
	switch kind {
	case Pawn:
		return Only(sq).PawnAttacks(side)
	case Knight:
		return KnightAttacks(sq)
	case Bishop:
		return BishopAttacks(sq, occupied)
	case Rook:
		return RookAttacks(sq, occupied)
	case Queen:
		return BishopAttacks(sq, occupied) | RookAttacks(sq, occupied)
	}
	return KingAttacks(sq)
}

// A Side is White or Black.
type Side = uint8

// The sides.
const (
	White Side = iota
	Black
)

// A Kind is a piece without its colour.
type Kind = uint8

// The kinds; None is an empty square's.
const (
	None Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

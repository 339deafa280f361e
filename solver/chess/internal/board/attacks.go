// Package board is the engine's chessboard: bitboards, and a move generator that allocates nothing.
package board

import "math/bits"

// A Square counts from a1 = 0 along the ranks to h8 = 63.
type Square = uint8

// A Bitboard holds a bit for each Square.
type Bitboard uint64

// Files and ranks at the board's edge, and the squares of a1's colour.
const (
	FileA Bitboard = 0x0101010101010101
	FileH          = FileA << 7
	Rank1 Bitboard = 0xff
	Rank8          = Rank1 << 56
	Dark  Bitboard = 0xaa55aa55aa55aa55
)

// Masks that, by exclusive or, turn a square over.
const (
	FlipRanks Square = 56
	FlipFiles Square = 7
)

// Only returns the set of one square.
func Only(sq Square) Bitboard { return 1 << (sq & 63) }

// Has reports whether sq is in s.
func (s Bitboard) Has(sq Square) bool { return s&Only(sq) != 0 }

// Count returns the number of squares in s.
func (s Bitboard) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of s, which must not be empty.
func (s Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(s))) & 63 }

// Rest returns s without its lowest square.
func (s Bitboard) Rest() Bitboard { return s & (s - 1) }

// Mirror is the vertical flip: it swaps the ranks, so that Black's side of the board becomes White's.
func (s Bitboard) Mirror() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(s))) }

// Forward moves every square one rank towards the side's opponent.
func (s Bitboard) Forward(side Side) Bitboard {
	if side == White {
		return s << 8
	}
	return s >> 8
}

// Beside returns the squares left and right of those in s.
func (s Bitboard) Beside() Bitboard { return s&^FileH<<1 | s&^FileA>>1 }

// PawnAttacks returns the squares that a side's pawns on s attack.
func (s Bitboard) PawnAttacks(side Side) Bitboard { return s.Forward(side).Beside() }

// lines are the file and diagonals through a square, without that square.
type lines struct{ file, diagonal, antidiagonal Bitboard }

var (
	knightAttacks, kingAttacks [64]Bitboard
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
		linesThrough[sq] = lines{
			file:         slide(sq, 0, 1, 0),
			diagonal:     slide(sq, 1, 1, 0),
			antidiagonal: slide(sq, 1, -1, 0),
		}
		for file := range Square(8) {
			rankAttacks[sq][file] = uint8(slide(file, 1, 0, Bitboard(sq)<<1))
		}
	}
}

// slide walks from sq both ways along a line, up to and including the first occupied square.
func slide(sq Square, fileStep, rankStep int, occupied Bitboard) (reached Bitboard) {
	for _, way := range [2]int{1, -1} {
		for n := way; ; n += way {
			file, rank := int(sq%8)+n*fileStep, int(sq/8)+n*rankStep
			if file < 0 || file > 7 || rank < 0 || rank > 7 {
				break
			}
			next := Only(Square(rank*8 + file))
			reached |= next
			if occupied&next != 0 {
				break
			}
		}
	}
	return reached
}

// lineAttacks is hyperbola quintessence, which finds a slider's reach by subtraction: the
// borrow runs up to the first blocker, and mirroring the board makes it run downwards too.
// It needs no large tables, so the program starts at once.
func lineAttacks(line, slider, occupied Bitboard) Bitboard {
	blockers := occupied & line
	return ((blockers - slider) ^ (blockers.Mirror() - slider.Mirror()).Mirror()) & line
}

// KnightAttacks returns the squares that a knight on sq attacks.
func KnightAttacks(sq Square) Bitboard { return knightAttacks[sq&63] }

// KingAttacks returns the squares that a king on sq attacks.
func KingAttacks(sq Square) Bitboard { return kingAttacks[sq&63] }

// BishopAttacks returns the squares that a bishop on sq attacks.
func BishopAttacks(sq Square, occupied Bitboard) Bitboard {
	through := &linesThrough[sq&63]
	return lineAttacks(through.diagonal, Only(sq), occupied) | lineAttacks(through.antidiagonal, Only(sq), occupied)
}

// RookAttacks returns the squares that a rook on sq attacks.
func RookAttacks(sq Square, occupied Bitboard) Bitboard {
	shift := sq & 56
	return lineAttacks(linesThrough[sq&63].file, Only(sq), occupied) |
		Bitboard(rankAttacks[occupied>>shift>>1&63][sq&7])<<shift
}

// Attacks returns the squares that a piece on sq attacks.
func Attacks(side Side, kind Kind, sq Square, occupied Bitboard) Bitboard {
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

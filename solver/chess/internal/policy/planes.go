package policy

import (
	b "puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
)

// The sizes of the network's inputs.
const (
	planes   = 48
	pointers = 3 // the square left, the square reached, and the enemy king's
	features = 96
)

// A view is a position as the side to move sees it: playing up the board, with the enemy
// king on the right. It describes the position as it stands; no move is made to build it.
type view struct {
	*b.Position
	us, them b.Side
	flip     b.Square
	attacks  [2][b.King + 1]b.Bitboard // [None] is by any piece
	twice    [2]b.Bitboard
	behind   [2]b.Bitboard // what the line pieces would attack but for one piece
	reach    [64]b.Bitboard
	checks   [2]b.CheckInfo // on each side's king
	shields  [2]b.Bitboard
	lead     int // in material
}

func newView(p *b.Position) *view {
	v := &view{Position: p, us: p.Turn, them: p.Turn ^ 1, flip: 56 * p.Turn, lead: eval.Material(p)}
	if p.King(v.them)%8 < 4 {
		v.flip ^= 7
	}
	for side := range b.Side(2) {
		v.checks[side], v.shields[side] = p.CheckInfo(side), p.KingBlockers(side)
		for set := p.Sides[side]; set != 0; set = set.Rest() {
			sq := set.First()
			kind := p.Squares[sq]
			v.reach[sq] = b.Attacks(side, kind, sq, p.Occupied())
			v.twice[side] |= v.attacks[side][b.None] & v.reach[sq]
			v.attacks[side][b.None] |= v.reach[sq]
			v.attacks[side][kind] |= v.reach[sq]
			v.behind[side] |= b.Attacks(side, kind, sq, p.Occupied()&^v.reach[sq]) &^ v.reach[sq]
		}
	}
	return v
}

// writePlanes fills 64 squares of zeros, each with its planes side by side.
func (v *view) writePlanes(out []float32) {
	plane := 0
	add := func(sets ...b.Bitboard) {
		for _, set := range sets {
			for ; set != 0; set = set.Rest() {
				out[int(set.First()^v.flip)*planes+plane] = 1
			}
			plane++
		}
	}
	everywhere := func(bit uint8) b.Bitboard { return -b.Bitboard(bit & 1) }
	for _, side := range [2]b.Side{v.us, v.them} {
		for kind := b.Pawn; kind <= b.King; kind++ {
			add(v.Pieces(side, kind), v.attacks[side][kind])
		}
		add(v.twice[side], v.behind[side], v.shields[side], everywhere(v.Castling>>(2*side)), everywhere(v.Castling>>(2*side+1)))
		add(v.checks[side].From[b.Knight], v.checks[side].From[b.Bishop], v.checks[side].From[b.Rook])
		add(v.Sides[side] &^ v.attacks[side][b.None])
	}
	add(everywhere(v.Turn), b.Only(v.EnPassant)&^1, v.Checkers, b.FileA|b.FileH|b.Rank1|b.Rank8)
	for sq := range 64 {
		out[sq*planes+plane], out[sq*planes+plane+1] = float32(sq/8)/3.5-1, float32(sq%8)/3.5-1
	}
}

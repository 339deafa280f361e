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
	flip     b.Square // turns a square into the one seen, by exclusive or
	material int      // our lead

	attacksFrom   [64]b.Bitboard
	attacks       [2][b.King + 1]b.Bitboard // [None] is by any piece
	attackedTwice [2]b.Bitboard
	xrays         [2]b.Bitboard  // what the sliders would attack but for one piece
	checks        [2]b.CheckInfo // on each side's king
	kingBlockers  [2]b.Bitboard
}

func newView(p *b.Position) *view {
	v := &view{Position: p, us: p.Turn, them: p.Turn ^ 1, flip: b.FlipRanks * p.Turn, material: eval.Material(p)}
	if p.King(v.them)%8 < 4 {
		v.flip ^= b.FlipFiles
	}
	for side := range b.Side(2) {
		v.checks[side] = p.CheckInfo(side)
		v.kingBlockers[side] = p.KingBlockers(side)
		for set := p.Sides[side]; set != 0; set = set.Rest() {
			sq := set.First()
			kind := p.Squares[sq]
			attacks := b.Attacks(side, kind, sq, p.Occupied())
			v.attacksFrom[sq] = attacks
			v.attackedTwice[side] |= v.attacks[side][b.None] & attacks
			v.attacks[side][b.None] |= attacks
			v.attacks[side][kind] |= attacks
			v.xrays[side] |= b.Attacks(side, kind, sq, p.Occupied()&^attacks) &^ attacks
		}
	}
	return v
}

// writePlanes fills 64 squares of zeros, each with its input planes side by side.
func (v *view) writePlanes(out []float32) {
	plane := 0
	add := func(set b.Bitboard) {
		for ; set != 0; set = set.Rest() {
			out[int(set.First()^v.flip)*planes+plane] = 1
		}
		plane++
	}
	everywhereIf := func(lowestBit uint8) b.Bitboard { return -b.Bitboard(lowestBit & 1) }

	for _, side := range [2]b.Side{v.us, v.them} {
		for kind := b.Pawn; kind <= b.King; kind++ {
			add(v.Pieces(side, kind))
			add(v.attacks[side][kind])
		}
		add(v.attackedTwice[side])
		add(v.xrays[side])
		add(v.kingBlockers[side])
		add(everywhereIf(v.Castling >> (2 * side)))   // kingside
		add(everywhereIf(v.Castling >> (2*side + 1))) // queenside
		for kind := b.Knight; kind <= b.Rook; kind++ {
			add(v.checks[side].From[kind])
		}
		add(v.Sides[side] &^ v.attacks[side][b.None]) // undefended
	}
	add(everywhereIf(v.Turn))
	add(b.Only(v.EnPassant) &^ 1) // square 0 stands for none
	add(v.Checkers)
	add(b.FileA | b.FileH | b.Rank1 | b.Rank8)

	// The last two planes are the rank and the file, from -1 to 1.
	const middle = 3.5
	for sq := range 64 {
		out[sq*planes+plane] = float32(sq/8)/middle - 1
		out[sq*planes+plane+1] = float32(sq%8)/middle - 1
	}
}

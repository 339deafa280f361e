package eval

import b "puzzle-arena/solver/chess/internal/board"

const queenside b.Bitboard = 0x0f0f0f0f0f0f0f0f

func (a *army) countPawns(them *army) {
	pawns, opposed := a.pieces[b.Pawn], below(them.pieces[b.Pawn])
	lonely := pawns &^ files(pawns).Beside()
	// No neighbour can come to guard its next square, which an enemy pawn attacks.
	behind := pawns &^ lonely &^ (pawns | above(pawns)).Beside() & (them.attacks[b.Pawn] >> 8)
	a.add(pawnCount+min(pawns.Count(), 8), 1)
	a.add(isolated, lonely.Count())
	a.add(backward, behind.Count())
	a.add(exposed, ((lonely | behind) &^ opposed).Count())
	a.add(doubled, (pawns & below(pawns)).Count())
	a.add(rammed, (pawns & (them.pieces[b.Pawn] >> 8)).Count())
	a.add(bothWings, one(pawns&queenside != 0)&one(pawns&^queenside != 0))
	a.addByRank(phalanx, pawns&(pawns&^b.FileH<<1))
	a.addByRank(supported, pawns&a.attacks[b.Pawn])
	a.addByRank(candidate, pawns&opposed.Beside()&^(opposed|below(pawns|them.attacks[b.Pawn]&^a.attacks[b.Pawn])))
	const centre b.Bitboard = 0x3c3c3c00 // files c to f of ranks 2 to 4
	a.add(space, (centre & below(pawns) &^ them.attacks[b.Pawn]).Count())
}

func (a *army) addByRank(family int, pawns b.Bitboard) {
	for ; pawns != 0; pawns = pawns.Rest() {
		a.add(family+int(pawns.First()/8), 1)
	}
}

func (a *army) countPassedPawns(them *army) {
	pawns, stopped := a.pieces[b.Pawn], below(them.pieces[b.Pawn])
	occupied := a.pieces[b.None] | them.pieces[b.None]
	pawnEnding, escapes := len(them.officers) == 0, false
	for set := pawns &^ (stopped | stopped.Beside() | below(pawns)); set != 0; set = set.Rest() {
		sq := set.First()
		rank, next, path, wake := int(sq/8), sq+8, above(b.Only(sq)), below(b.Only(sq))
		a.add(passed+8*a.toMove+rank, 1)
		a.add(passedFile+int(min(sq%8, 7-sq%8)), 1)
		a.add(passedEscort+8*rank+distance(a.king, next), 1)
		a.add(passedChaser+8*rank+distance(them.king, next), 1)
		state := passedState + 5*rank
		a.add(state, one(occupied.Has(next)))
		a.add(state+1, one(a.attacks[b.None].Has(next)))
		a.add(state+2, one(them.attacks[b.None].Has(next)))
		a.add(state+3, one(path&(them.pieces[b.None]|them.attacks[b.None]) == 0))
		a.add(state+4, one((a.attacks[b.Pawn] | pawns.Beside()).Has(sq)))
		a.add(rookBehind, one(wake&a.pieces[b.Rook] != 0))
		a.add(rookBehind+1, one(wake&them.pieces[b.Rook] != 0))
		escapes = escapes || pawnEnding && path&occupied == 0 && min(7-rank, 5) < distance(them.king, sq|56)-them.toMove
	}
	a.add(unstoppable, one(escapes))
}

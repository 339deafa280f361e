package eval

import b "puzzle-arena/solver/chess/internal/board"

const queenside b.Bitboard = 0x0f0f0f0f0f0f0f0f

func (us *sideInfo) countPawns(them *sideInfo) {
	pawns := us.pieces[b.Pawn]
	opposed := rearSpan(them.pieces[b.Pawn])
	alone := pawns &^ fileFill(pawns).Beside()
	// No neighbour can come to guard its next square, which an enemy pawn attacks.
	behind := pawns &^ alone &^ (pawns | frontSpan(pawns)).Beside() & (them.attacks[b.Pawn] >> 8)
	us.add(pawnCount+min(pawns.Count(), 8), 1)
	us.add(isolated, alone.Count())
	us.add(backward, behind.Count())
	us.add(exposed, ((alone | behind) &^ opposed).Count())
	us.add(doubled, (pawns & rearSpan(pawns)).Count())
	us.add(rammed, (pawns & (them.pieces[b.Pawn] >> 8)).Count())
	us.add(bothWings, oneIf(pawns&queenside != 0)&oneIf(pawns&^queenside != 0))
	us.addByRank(phalanx, pawns&(pawns&^b.FileH<<1))
	us.addByRank(supported, pawns&us.attacks[b.Pawn])
	obstructed := opposed | rearSpan(pawns|them.attacks[b.Pawn]&^us.attacks[b.Pawn])
	us.addByRank(candidate, pawns&opposed.Beside()&^obstructed)

	const centre b.Bitboard = 0x3c3c3c00 // files c to f of ranks 2 to 4
	us.add(space, (centre & rearSpan(pawns) &^ them.attacks[b.Pawn]).Count())
}

func (us *sideInfo) addByRank(family int, pawns b.Bitboard) {
	for ; pawns != 0; pawns = pawns.Rest() {
		us.add(family+int(pawns.First()/8), 1)
	}
}

func (us *sideInfo) countPassedPawns(them *sideInfo) {
	pawns := us.pieces[b.Pawn]
	stopped := rearSpan(them.pieces[b.Pawn])
	occupied := us.pieces[b.None] | them.pieces[b.None]
	pawnEnding := len(them.officers) == 0
	passers := pawns &^ (stopped | stopped.Beside() | rearSpan(pawns))
	escapes := false
	for set := passers; set != 0; set = set.Rest() {
		sq := set.First()
		rank := int(sq / 8)
		next := sq + 8
		path := frontSpan(b.Only(sq))
		behind := rearSpan(b.Only(sq))
		us.add(passed+8*us.toMove+rank, 1)
		us.add(passedFile+int(min(sq%8, 7-sq%8)), 1)
		us.add(passedOwnKing+8*rank+distance(us.king, next), 1)
		us.add(passedEnemyKing+8*rank+distance(them.king, next), 1)

		state := passedState + passedStates*rank
		us.add(state, oneIf(occupied.Has(next)))
		us.add(state+1, oneIf(us.attacks[b.None].Has(next)))
		us.add(state+2, oneIf(them.attacks[b.None].Has(next)))
		us.add(state+3, oneIf(path&(them.pieces[b.None]|them.attacks[b.None]) == 0))
		us.add(state+4, oneIf((us.attacks[b.Pawn] | pawns.Beside()).Has(sq)))
		us.add(rookBehind, oneIf(behind&us.pieces[b.Rook] != 0))
		us.add(rookBehind+1, oneIf(behind&them.pieces[b.Rook] != 0))

		// The rule of the square.
		if pawnEnding && path&occupied == 0 {
			movesToQueen := min(7-rank, 5) // the first move may be a double push
			queeningSquare := 56 + sq%8
			escapes = escapes || movesToQueen < distance(them.king, queeningSquare)-them.toMove
		}
	}
	us.add(unstoppable, oneIf(escapes))
}

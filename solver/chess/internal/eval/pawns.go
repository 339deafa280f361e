package eval

import b "puzzle-arena/solver/chess/internal/board"

func (j *judge) pawns(us, them *army) {
	pawns := us.pieces[b.Pawn]
	lonely := pawns &^ files(pawns).Beside()
	// No neighbour can come to guard its next square, which an enemy pawn attacks.
	behind := pawns &^ lonely &^ (pawns | above(pawns)).Beside() & (them.attacks[b.Pawn] >> 8)
	j.add(isolated, lonely.Count())
	j.add(backward, behind.Count())
	j.add(exposed, ((lonely | behind) &^ below(them.pieces[b.Pawn])).Count())
	j.add(doubled, (pawns & below(pawns)).Count())
	for set := pawns & (pawns &^ b.FileH << 1); set != 0; set = set.Rest() {
		j.add(phalanx+int(set.First()/8), 1)
	}
	for set := pawns & us.attacks[b.Pawn]; set != 0; set = set.Rest() {
		j.add(supported+int(set.First()/8), 1)
	}
	const centre b.Set = 0x3c3c3c00 // files c to f of ranks 2 to 4
	j.add(space, (centre & below(pawns) &^ them.attacks[b.Pawn]).Count())
}

func (j *judge) passedPawns(us, them *army) {
	stopped := below(them.pieces[b.Pawn])
	occupied := us.pieces[b.None] | them.pieces[b.None]
	pawnEnding := them.pieces[b.None] == them.pieces[b.Pawn]|them.pieces[b.King]
	escapes := false
	for set := us.pieces[b.Pawn] &^ (stopped | stopped.Beside() | below(us.pieces[b.Pawn])); set != 0; set = set.Rest() {
		sq := set.First()
		rank, next, path := int(sq/8), sq+8, above(b.Only(sq))
		j.add(passed+rank, 1)
		j.add(passedEscort+rank, distance(us.king, next)-3)
		j.add(passedChaser+rank, distance(them.king, next)-3)
		j.add(passedBlocked+rank, one(occupied.Has(next)))
		j.add(passedGuarded+rank, one(us.attacks[b.None].Has(next)))
		j.add(passedFree+rank, one(path&(them.pieces[b.None]|them.attacks[b.None]) == 0))
		escapes = escapes || pawnEnding && path&occupied == 0 && min(7-rank, 5) < distance(them.king, sq|56)-one(j.sign < 0)
	}
	j.add(unstoppable, one(escapes))
}

// kingCover counts the nearest pawns of both sides on the three files in front of the king.
func (j *judge) kingCover(us, them *army) {
	rank, centre := int(us.king/8), min(max(us.king%8, 1), 6)
	gap := func(pawns b.Set) int {
		if pawns == 0 {
			return 7
		}
		return int(pawns.First()/8) - rank
	}
	for file := centre - 1; file <= centre+1; file++ {
		front := b.FileA << file << (us.king & 56)
		own, enemy := gap(us.pieces[b.Pawn]&front), gap(them.pieces[b.Pawn]&front)
		j.add(shelter+8*one(file == us.king%8)+own, 1)
		j.add(storm+8*one(enemy == own+1)+enemy, 1)
	}
}

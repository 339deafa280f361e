package eval

import b "puzzle-arena/solver/chess/internal/board"

// kingZone returns the squares round a king, as if it stood one step off the edge.
func kingZone(king b.Square) b.Set {
	centre := min(max(king/8, 1), 6)*8 + min(max(king%8, 1), 6)
	return b.KingAttacks(centre) | b.Only(centre)
}

// pieces counts what each piece is worth where it stands, and gathers its attacks.
func (j *judge) pieces(us, them *army) {
	var flip b.Square
	if us.king%8 < 4 {
		flip = 7
	}
	pawns, occupied := us.pieces[b.Pawn], us.pieces[b.None]|them.pieces[b.None]
	for set := pawns; set != 0; set = set.Rest() {
		j.add(placement+int(set.First()^flip), 1)
	}
	j.add(material+int(b.Pawn), pawns.Count())
	j.add(placement+5*64+int(us.king^flip), 1)

	safe := ^(them.attacks[b.Pawn] | us.pieces[b.King] | pawns&(occupied>>8|b.Rank1<<8))
	const enemyHalf = b.Rank1<<24 | b.Rank1<<32 | b.Rank1<<40
	outposts := enemyHalf & us.attacks[b.Pawn] &^ below(them.pieces[b.Pawn]).Beside()
	zone, besiegers := kingZone(them.king), 0
	for kind := b.Knight; kind <= b.Queen; kind++ {
		// Pieces that move alike support each other along a line.
		blockers := occupied
		if kind != b.Queen {
			blockers &^= us.pieces[b.Queen] | us.pieces[kind]
		}
		for set := us.pieces[kind]; set != 0; set = set.Rest() {
			sq := set.First()
			attacks := b.Attacks(b.White, kind, sq, blockers)
			us.attack(kind, attacks)
			j.add(material+int(kind), 1)
			j.add(pawnsWithPiece+int(kind), pawns.Count()-5)
			j.add(placement+int(kind-1)*64+int(sq^flip), 1)
			j.add(mobility+int(kind-b.Knight)*28+(attacks&safe).Count(), 1)
			if attacks&zone != 0 {
				besiegers++
				j.add(zoneAttacks+int(kind), (attacks & zone).Count())
			}
			if outposts.Has(sq) {
				j.add(outpost+int(kind), 1)
			}
		}
	}
	j.add(siege+6*one(us.pieces[b.Queen] != 0)+min(besiegers, 5), 1)

	dark, light := us.pieces[b.Bishop]&b.Dark, us.pieces[b.Bishop]&^b.Dark
	j.add(bishopPair, one(dark != 0 && light != 0))
	j.add(bishopPawns, dark.Count()*(pawns&b.Dark).Count()+light.Count()*(pawns&^b.Dark).Count())
	j.add(shieldedMinor, ((us.pieces[b.Knight] | us.pieces[b.Bishop]) << 8 & (pawns | them.pieces[b.Pawn])).Count())
	free, theirFiles := us.pieces[b.Rook]&^files(pawns), files(them.pieces[b.Pawn])
	j.add(openFile, (free &^ theirFiles).Count())
	j.add(halfOpenFile, (free & theirFiles).Count())
}

func files(s b.Set) b.Set { return s | above(s) | below(s) }

func (j *judge) kingAttack(us, them *army) {
	occupied := us.pieces[b.None] | them.pieces[b.None]
	weak := us.attacks[b.None] &^ them.twice & (^them.attacks[b.None] | them.attacks[b.King] | them.attacks[b.Queen])
	safe := ^us.pieces[b.None] & (^them.attacks[b.None] | weak&us.twice)
	diagonal, straight := b.BishopAttacks(them.king, occupied), b.RookAttacks(them.king, occupied)
	j.add(safeCheck+int(b.Knight), one(safe&us.attacks[b.Knight]&b.KnightAttacks(them.king) != 0))
	j.add(safeCheck+int(b.Bishop), one(safe&us.attacks[b.Bishop]&diagonal != 0))
	j.add(safeCheck+int(b.Rook), one(safe&us.attacks[b.Rook]&straight != 0))
	j.add(safeCheck+int(b.Queen), min((safe&us.attacks[b.Queen]&(diagonal|straight)).Count(), 2))
	j.add(zoneHoles+one(us.pieces[b.Queen] != 0), (weak & kingZone(them.king)).Count())
}

func (j *judge) threats(us, them *army) {
	targets := them.pieces[b.None] &^ them.pieces[b.King]
	loose := targets &^ them.attacks[b.Pawn]
	first := threat + 4*7*one(j.sign > 0)
	for attacker, victims := range [4]b.Set{
		targets & us.attacks[b.Pawn],
		(loose | targets&^them.pieces[b.Pawn]) & (us.attacks[b.Knight] | us.attacks[b.Bishop]),
		(loose | them.pieces[b.Queen]) & us.attacks[b.Rook],
		targets & us.attacks[b.None] &^ them.attacks[b.None],
	} {
		for kind := b.Pawn; victims != 0; kind++ {
			j.add(first+7*attacker+int(kind), (victims & them.pieces[kind]).Count())
			victims &^= them.pieces[kind]
		}
	}
	steps := us.pieces[b.Pawn] << 8 &^ (us.pieces[b.None] | them.pieces[b.None] | them.attacks[b.Pawn])
	steps &= us.attacks[b.None] | ^them.attacks[b.None]
	j.add(pushThreat, (steps.PawnAttacks(b.White) & targets &^ them.pieces[b.Pawn]).Count())
}

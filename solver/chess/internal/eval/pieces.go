package eval

import b "puzzle-arena/solver/chess/internal/board"

// countOfficers counts what each officer does where it stands, and gathers its attacks.
func (us *sideInfo) countOfficers(them *sideInfo) {
	const enemyHalf = b.Rank1<<24 | b.Rank1<<32 | b.Rank1<<40
	pawns := us.pieces[b.Pawn]
	occupied := us.pieces[b.None] | them.pieces[b.None]
	safe := ^(them.attacks[b.Pawn] | us.pieces[b.King] | pawns&(occupied>>8|b.Rank1<<8))
	outposts := enemyHalf & us.attacks[b.Pawn] &^ rearSpan(them.pieces[b.Pawn]).Beside()
	zone := kingZone(them.king)

	zoneAttackers := 0
	for kind := b.Knight; kind <= b.Queen; kind++ {
		// Pieces that move alike support each other along a line.
		blockers := occupied
		if kind != b.Queen {
			blockers &^= us.pieces[b.Queen] | us.pieces[kind]
		}
		which := int(kind - b.Knight)
		onZone := 0
		for set := us.pieces[kind]; set != 0; set = set.Rest() {
			attacks := b.Attacks(b.White, kind, set.First(), blockers)
			us.attack(kind, attacks)
			us.officers = append(us.officers, officer{attacks: attacks, kind: kind, square: set.First()})
			us.add(mobility+mobilityCounts*which+(attacks&safe).Count(), 1)
			zoneAttackers += oneIf(attacks&zone != 0)
			onZone += (attacks & zone).Count()
		}
		us.add(officerCount+3*which+min(us.pieces[kind].Count(), 2), 1)
		us.add(zoneAttacks+int(kind-b.Pawn), onZone)
		us.add(outpost+which, oneIf(us.pieces[kind]&outposts != 0))
		us.add(outpostInReach+which, oneIf(us.attacks[kind]&outposts&^us.pieces[b.None] != 0))
	}
	us.add(kingAttackers+6*oneIf(us.pieces[b.Queen] != 0)+min(zoneAttackers, 5), 1)
	us.countMinors(them)
	us.countRooks(them)
}

func (us *sideInfo) countMinors(them *sideInfo) {
	pawns, enemyPawns := us.pieces[b.Pawn], them.pieces[b.Pawn]
	bishops, enemyBishops := us.pieces[b.Bishop], them.pieces[b.Bishop]
	var colours b.Bitboard // the squares that some bishop of ours can reach
	if bishops&b.Dark != 0 {
		colours |= b.Dark
	}
	if bishops&^b.Dark != 0 {
		colours |= ^b.Dark
	}

	us.add(bishopPair, oneIf(^colours == 0))
	us.add(oppositeBishops, oneIf(bishops != 0 && enemyBishops != 0 && enemyBishops&colours == 0))
	us.add(bishopPawns, (colours & pawns).Count())
	us.add(bishopRams, (colours & pawns & (enemyPawns >> 8)).Count())
	us.add(bishopTargets, (colours & enemyPawns).Count())
	us.add(shieldedMinor, ((us.pieces[b.Knight] | bishops) << 8 & (pawns | enemyPawns)).Count())
}

func (us *sideInfo) countRooks(them *sideInfo) {
	pawns, enemyPawns := us.pieces[b.Pawn], them.pieces[b.Pawn]
	rooks := us.pieces[b.Rook]
	free := rooks &^ fileFill(pawns)
	theirFiles := fileFill(enemyPawns)
	us.add(openFile, (free &^ theirFiles).Count())
	us.add(halfOpenFile, (free & theirFiles).Count())
	us.add(closedFile, (rooks & rearSpan(pawns&(enemyPawns>>8))).Count())
	us.add(linkedRooks, oneIf(rooks&us.attacks[b.Rook] != 0))
}

// countRetreats tells which officers are trapped, or nearly so.
func (us *sideInfo) countRetreats(them *sideInfo) {
	forMinors := ^(us.pieces[b.None] | them.attacks[b.Pawn] | them.attacks[b.None]&^us.attackedTwice)
	forRooks := forMinors &^ (them.attacks[b.Knight] | them.attacks[b.Bishop])
	safe := [4]b.Bitboard{forMinors, forMinors, forRooks, forRooks &^ them.attacks[b.Rook]}
	for _, o := range us.officers {
		which := int(o.kind-b.Knight) & 3
		attacked := oneIf(them.attacks[b.None].Has(o.square))
		squares := min((o.attacks & safe[which]).Count(), 3)
		us.add(retreats+8*which+4*attacked+squares, 1)
	}
}

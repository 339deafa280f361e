package eval

import b "puzzle-arena/solver/chess/internal/board"

// deploy counts what each officer does where it stands, and gathers its attacks.
func (a *army) deploy(them *army) {
	const enemyHalf = b.Rank1<<24 | b.Rank1<<32 | b.Rank1<<40
	pawns, occupied := a.pieces[b.Pawn], a.pieces[b.None]|them.pieces[b.None]
	safe := ^(them.attacks[b.Pawn] | a.pieces[b.King] | pawns&(occupied>>8|b.Rank1<<8))
	outposts := enemyHalf & a.attacks[b.Pawn] &^ below(them.pieces[b.Pawn]).Beside()
	zone, besiegers := kingZone(them.king), 0
	for kind := b.Knight; kind <= b.Queen; kind++ {
		// Pieces that move alike support each other along a line.
		blockers := occupied
		if kind != b.Queen {
			blockers &^= a.pieces[b.Queen] | a.pieces[kind]
		}
		which, onZone := int(kind-b.Knight), 0
		for set := a.pieces[kind]; set != 0; set = set.Rest() {
			attacks := b.Attacks(b.White, kind, set.First(), blockers)
			a.attack(kind, attacks)
			a.officers = append(a.officers, officer{attacks, kind, set.First()})
			a.add(mobility+28*which+(attacks&safe).Count(), 1)
			besiegers += one(attacks&zone != 0)
			onZone += (attacks & zone).Count()
		}
		a.add(officerCount+3*which+min(a.pieces[kind].Count(), 2), 1)
		a.add(zoneAttacks+int(kind-b.Pawn), onZone)
		a.add(outpost+which, one(a.pieces[kind]&outposts != 0))
		a.add(outpostInReach+which, one(a.attacks[kind]&outposts&^a.pieces[b.None] != 0))
	}
	a.add(siege+6*one(a.pieces[b.Queen] != 0)+min(besiegers, 5), 1)
	a.countMinors(them)
	a.countRooks(them)
}

func (a *army) countMinors(them *army) {
	pawns, enemyPawns, bishops := a.pieces[b.Pawn], them.pieces[b.Pawn], a.pieces[b.Bishop]
	colours := b.Dark*b.Bitboard(one(bishops&b.Dark != 0)) | ^b.Dark*b.Bitboard(one(bishops&^b.Dark != 0))
	a.add(bishopPair, one(^colours == 0))
	a.add(oppositeBishops, one(bishops != 0 && them.pieces[b.Bishop] != 0 && them.pieces[b.Bishop]&colours == 0))
	a.add(bishopPawns, (colours & pawns).Count())
	a.add(bishopRams, (colours & pawns & (enemyPawns >> 8)).Count())
	a.add(bishopTargets, (colours & enemyPawns).Count())
	a.add(shieldedMinor, ((a.pieces[b.Knight] | bishops) << 8 & (pawns | enemyPawns)).Count())
}

func (a *army) countRooks(them *army) {
	pawns, enemyPawns, rooks := a.pieces[b.Pawn], them.pieces[b.Pawn], a.pieces[b.Rook]
	free, theirFiles := rooks&^files(pawns), files(enemyPawns)
	a.add(openFile, (free &^ theirFiles).Count())
	a.add(halfOpenFile, (free & theirFiles).Count())
	a.add(closedFile, (rooks & below(pawns&(enemyPawns>>8))).Count())
	a.add(linkedRooks, one(rooks&a.attacks[b.Rook] != 0))
}

// countRetreats tells which officers are trapped, or nearly so.
func (a *army) countRetreats(them *army) {
	forMinors := ^(a.pieces[b.None] | them.attacks[b.Pawn] | them.attacks[b.None]&^a.twice)
	forRooks := forMinors &^ (them.attacks[b.Knight] | them.attacks[b.Bishop])
	safe := [4]b.Bitboard{forMinors, forMinors, forRooks, forRooks &^ them.attacks[b.Rook]}
	for _, o := range a.officers {
		which := int(o.kind-b.Knight) & 3
		a.add(retreats+8*which+4*one(them.attacks[b.None].Has(o.square))+min((o.attacks&safe[which]).Count(), 3), 1)
	}
}

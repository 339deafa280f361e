package eval

import b "puzzle-arena/solver/chess/internal/board"

// kingZone returns the squares round a king, as if it stood one step off the edge.
func kingZone(king b.Square) b.Bitboard {
	centre := min(max(king/8, 1), 6)*8 + min(max(king%8, 1), 6)
	return b.KingAttacks(centre) | b.Only(centre)
}

// countCover counts the nearest pawns of both sides on the three files in front of the own king.
func (a *army) countCover(them *army) {
	if them.pieces[b.Queen]|them.pieces[b.Rook] == 0 {
		return
	}
	a.add(oppositeWings, one(queenside.Has(a.king) != queenside.Has(them.king)))
	rank, centre := int(a.king/8), min(max(a.king%8, 1), 6)
	gap := func(pawns b.Bitboard) int {
		if pawns == 0 {
			return 7
		}
		return int(pawns.First()/8) - rank
	}
	for file := centre - 1; file <= centre+1; file++ {
		front := b.FileA << file << (a.king & 56)
		own, enemy := gap(a.pieces[b.Pawn]&front), gap(them.pieces[b.Pawn]&front)
		a.add(shelter+8*one(file == a.king%8)+own, 1)
		a.add(storm+8*one(enemy == own+1)+enemy, 1)
	}
}

// holes returns the attacked squares that the enemy defends with king or queen at most.
func (a *army) holes(them *army) b.Bitboard {
	return a.attacks[b.None] &^ them.twice & (^them.attacks[b.None] | them.attacks[b.King] | them.attacks[b.Queen])
}

func (a *army) countChecks(them *army) {
	occupied, backed := a.pieces[b.None]|them.pieces[b.None], a.holes(them)&a.twice
	safe := ^them.attacks[b.None] | backed
	diagonal, straight := b.BishopAttacks(them.king, occupied), b.RookAttacks(them.king, occupied)
	var all b.Bitboard
	for which, from := range [4]b.Bitboard{b.KnightAttacks(them.king), diagonal, straight, diagonal | straight} {
		checks := from & a.attacks[int(b.Knight)+which] &^ a.pieces[b.None]
		a.add(safeCheck+which, min((checks&safe).Count(), 2))
		a.add(unsafeCheck+which, one(checks&^safe != 0))
		all |= checks
	}
	a.add(checkInHand, a.toMove&one(all&safe != 0))
	a.add(contactCheck+a.toMove, one(backed&a.attacks[b.Queen]&them.attacks[b.King]&^a.pieces[b.None] != 0))

	pinned := them.shields & them.pieces[b.None]
	a.add(pinnedOfficers, (pinned &^ them.pieces[b.Pawn]).Count())
	a.add(pinnedPawns, (pinned & them.pieces[b.Pawn]).Count())
	a.add(pinsAttacked+a.toMove, (pinned & a.twice).Count())
	a.add(discoverers, (them.shields & a.pieces[b.None] &^ a.pieces[b.Pawn]).Count())
}

// countSiege counts squares in twos where there are many, which keeps the inputs of like size.
func (a *army) countSiege(them *army) {
	zone, pawns, queens := kingZone(them.king), a.pieces[b.Pawn], a.pieces[b.Queen]
	a.add(zoneAttacks, (zone & a.attacks[b.Pawn]).Count())
	a.add(zoneHoles+one(queens != 0), (zone & a.holes(them)).Count())
	a.add(zoneGuards, (zone & (them.attacks[b.Knight] | them.attacks[b.Bishop])).Count())
	a.add(flights+min((them.attacks[b.King]&^them.pieces[b.None]&^a.attacks[b.None]).Count(), 3), 1)

	flank := zone | zone>>16
	flank |= flank.Beside()
	a.add(flankAttacks, (flank&a.attacks[b.None]).Count()/2)
	a.add(flankPressure, (flank&a.twice).Count()/2)
	a.add(flankGuards, (flank&them.twice).Count()/2)

	a.add(openLines, b.Attacks(b.White, b.Queen, them.king, them.pieces[b.None]|pawns).Count()/2)
	a.add(linedUp, (b.RookAttacks(them.king, pawns) & (a.pieces[b.Rook] | queens)).Count())
	a.add(linedUp+1, (b.BishopAttacks(them.king, pawns) & (a.pieces[b.Bishop] | queens)).Count())
}

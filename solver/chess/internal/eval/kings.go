package eval

import b "puzzle-arena/solver/chess/internal/board"

// kingZone returns the squares round a king, as if it stood one step off the edge.
func kingZone(king b.Square) b.Bitboard {
	centre := min(max(king/8, 1), 6)*8 + min(max(king%8, 1), 6)
	return b.KingAttacks(centre) | b.Only(centre)
}

// countPawnShelter counts the nearest pawns of both sides on the three files in front of the own king.
func (us *sideInfo) countPawnShelter(them *sideInfo) {
	if them.pieces[b.Queen]|them.pieces[b.Rook] == 0 {
		return
	}
	us.add(oppositeWings, oneIf(queenside.Has(us.king) != queenside.Has(them.king)))
	rank := int(us.king / 8)
	centre := min(max(us.king%8, 1), 6)
	gap := func(pawns b.Bitboard) int {
		if pawns == 0 {
			return 7 // further than any pawn can be
		}
		return int(pawns.First()/8) - rank
	}
	for file := centre - 1; file <= centre+1; file++ {
		front := b.FileA << file << (us.king & 56)
		own := gap(us.pieces[b.Pawn] & front)
		enemy := gap(them.pieces[b.Pawn] & front)
		us.add(shelter+8*oneIf(file == us.king%8)+own, 1)
		us.add(storm+8*oneIf(enemy == own+1)+enemy, 1)
	}
}

// weakSquares returns the attacked squares that the enemy defends with king or queen at most.
func (us *sideInfo) weakSquares(them *sideInfo) b.Bitboard {
	poorlyDefended := ^them.attacks[b.None] | them.attacks[b.King] | them.attacks[b.Queen]
	return us.attacks[b.None] &^ them.attackedTwice & poorlyDefended
}

func (us *sideInfo) countChecks(them *sideInfo) {
	occupied := us.pieces[b.None] | them.pieces[b.None]
	backed := us.weakSquares(them) & us.attackedTwice
	safe := ^them.attacks[b.None] | backed
	diagonal := b.BishopAttacks(them.king, occupied)
	straight := b.RookAttacks(them.king, occupied)

	var all b.Bitboard
	for which, from := range [4]b.Bitboard{b.KnightAttacks(them.king), diagonal, straight, diagonal | straight} {
		checks := from & us.attacks[int(b.Knight)+which] &^ us.pieces[b.None]
		us.add(safeCheck+which, min((checks&safe).Count(), 2))
		us.add(unsafeCheck+which, oneIf(checks&^safe != 0))
		all |= checks
	}
	us.add(checkToPlay, us.toMove&oneIf(all&safe != 0))
	contactChecks := backed & us.attacks[b.Queen] & them.attacks[b.King] &^ us.pieces[b.None]
	us.add(contactCheck+us.toMove, oneIf(contactChecks != 0))

	pinned := them.kingBlockers & them.pieces[b.None]
	us.add(pinnedOfficers, (pinned &^ them.pieces[b.Pawn]).Count())
	us.add(pinnedPawns, (pinned & them.pieces[b.Pawn]).Count())
	us.add(pinsAttacked+us.toMove, (pinned & us.attackedTwice).Count())
	us.add(discoveredChecks, (them.kingBlockers & us.pieces[b.None] &^ us.pieces[b.Pawn]).Count())
}

// countKingAttack counts squares in twos where there are many, which keeps the inputs of like size.
func (us *sideInfo) countKingAttack(them *sideInfo) {
	zone := kingZone(them.king)
	pawns, queens := us.pieces[b.Pawn], us.pieces[b.Queen]
	us.add(zoneAttacks, (zone & us.attacks[b.Pawn]).Count())
	us.add(zoneWeakSquares+oneIf(queens != 0), (zone & us.weakSquares(them)).Count())
	us.add(zoneGuards, (zone & (them.attacks[b.Knight] | them.attacks[b.Bishop])).Count())
	flightSquares := them.attacks[b.King] &^ them.pieces[b.None] &^ us.attacks[b.None]
	us.add(flights+min(flightSquares.Count(), 3), 1)

	flank := zone | zone>>16
	flank |= flank.Beside()
	us.add(flankAttacks, (flank&us.attacks[b.None]).Count()/2)
	us.add(flankPressure, (flank&us.attackedTwice).Count()/2)
	us.add(flankGuards, (flank&them.attackedTwice).Count()/2)

	us.add(openLines, b.Attacks(b.White, b.Queen, them.king, them.pieces[b.None]|pawns).Count()/2)
	us.add(linedUp, (b.RookAttacks(them.king, pawns) & (us.pieces[b.Rook] | queens)).Count())
	us.add(linedUp+1, (b.BishopAttacks(them.king, pawns) & (us.pieces[b.Bishop] | queens)).Count())
}

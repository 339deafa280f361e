package eval

import b "puzzle-arena/solver/chess/internal/board"

func (us *sideInfo) countThreats(them *sideInfo) {
	targets := them.pieces[b.None] &^ them.pieces[b.King]
	officers := targets &^ them.pieces[b.Pawn]
	unsupported := targets &^ them.attacks[b.Pawn]
	undefended := targets &^ them.attacks[b.None]
	victimsOf := [4]b.Bitboard{
		targets & us.attacks[b.Pawn],
		(unsupported | officers) & (us.attacks[b.Knight] | us.attacks[b.Bishop]),
		(unsupported | them.pieces[b.Queen]) & us.attacks[b.Rook],
		undefended & us.attacks[b.None],
	}
	for attacker, victims := range &victimsOf {
		family := threat + 5*(4*us.toMove+attacker)
		for kind := b.Pawn; victims != 0; kind++ {
			us.add(family+int(kind-b.Pawn), (victims & them.pieces[kind]).Count())
			victims &^= them.pieces[kind]
		}
	}
	us.add(kingThreat, (unsupported & us.attacks[b.King]).Count())
	us.add(outnumbered+us.toMove, (unsupported & us.attackedTwice &^ them.attackedTwice).Count())
	us.add(looseOfficers, (undefended & officers).Count())
	us.add(loosePawns, (undefended &^ officers).Count())
	us.add(tied, (us.pieces[b.None] & us.attacks[b.None] & them.attacks[b.None]).Count())

	steps := us.pieces[b.Pawn] << 8 &^ (us.pieces[b.None] | them.pieces[b.None] | them.attacks[b.Pawn])
	steps &= us.attacks[b.None] | ^them.attacks[b.None]
	us.add(safePushes, steps.Count())
	us.add(pushThreat, (steps.PawnAttacks(b.White) & officers).Count())
}

func (us *sideInfo) countControl(them *sideInfo) {
	const (
		enemyHalf b.Bitboard = 0xffffffff << 32
		centre    b.Bitboard = 0x3c3c3c3c << 16 // from c3 to f6
	)
	held := them.attacks[b.Pawn] | them.attackedTwice&^us.attackedTwice
	us.add(contested, (them.attacks[b.None] & us.attacks[b.None] &^ held).Count())
	us.add(invasion, (enemyHalf&us.attacks[b.None]&^them.attacks[b.None]).Count()/2)
	us.add(centreControl, (centre&us.attackedTwice).Count()/2)
	if them.pieces[b.Queen] == 0 {
		return
	}

	queen := them.pieces[b.Queen].First()
	free := ^(held | us.pieces[b.None])
	occupied := us.pieces[b.None] | them.pieces[b.None]
	enemyPawns := them.pieces[b.Pawn]
	lines := b.BishopAttacks(queen, occupied)&us.attacks[b.Bishop] |
		b.RookAttacks(queen, occupied)&us.attacks[b.Rook]
	us.add(queenAttack, (free & b.KnightAttacks(queen) & us.attacks[b.Knight]).Count())
	us.add(queenAttack+1, (free & lines & us.attackedTwice).Count())
	us.add(queenLinedUp, (b.RookAttacks(queen, enemyPawns&^us.attacks[b.None]) & us.pieces[b.Rook]).Count())
	us.add(queenLinedUp+1, (b.BishopAttacks(queen, enemyPawns|us.pieces[b.Pawn]) & us.pieces[b.Bishop]).Count())
}

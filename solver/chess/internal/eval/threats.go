package eval

import b "puzzle-arena/solver/chess/internal/board"

func (a *army) countThreats(them *army) {
	targets := them.pieces[b.None] &^ them.pieces[b.King]
	officers, unsupported := targets&^them.pieces[b.Pawn], targets&^them.attacks[b.Pawn]
	undefended := targets &^ them.attacks[b.None]
	for attacker, victims := range [4]b.Bitboard{
		targets & a.attacks[b.Pawn],
		(unsupported | officers) & (a.attacks[b.Knight] | a.attacks[b.Bishop]),
		(unsupported | them.pieces[b.Queen]) & a.attacks[b.Rook],
		undefended & a.attacks[b.None],
	} {
		for kind := b.Pawn; victims != 0; kind++ {
			a.add(threat+5*(4*a.toMove+attacker)+int(kind-b.Pawn), (victims & them.pieces[kind]).Count())
			victims &^= them.pieces[kind]
		}
	}
	a.add(kingThreat, (unsupported & a.attacks[b.King]).Count())
	a.add(outnumbered+a.toMove, (unsupported & a.twice &^ them.twice).Count())
	a.add(looseOfficers, (undefended & officers).Count())
	a.add(loosePawns, (undefended &^ officers).Count())
	a.add(tied, (a.pieces[b.None] & a.attacks[b.None] & them.attacks[b.None]).Count())

	steps := a.pieces[b.Pawn] << 8 &^ (a.pieces[b.None] | them.pieces[b.None] | them.attacks[b.Pawn])
	steps &= a.attacks[b.None] | ^them.attacks[b.None]
	a.add(safePushes, steps.Count())
	a.add(pushThreat, (steps.PawnAttacks(b.White) & officers).Count())
}

func (a *army) countControl(them *army) {
	const enemyHalf, centre b.Bitboard = 0xffffffff << 32, 0x3c3c3c3c << 16
	held := them.attacks[b.Pawn] | them.twice&^a.twice
	a.add(contested, (them.attacks[b.None] & a.attacks[b.None] &^ held).Count())
	a.add(invasion, (enemyHalf&a.attacks[b.None]&^them.attacks[b.None]).Count()/2)
	a.add(centreGrip, (centre&a.twice).Count()/2)
	if them.pieces[b.Queen] == 0 {
		return
	}
	queen, free := them.pieces[b.Queen].First(), ^(held | a.pieces[b.None])
	occupied, enemyPawns := a.pieces[b.None]|them.pieces[b.None], them.pieces[b.Pawn]
	lines := b.BishopAttacks(queen, occupied)&a.attacks[b.Bishop] | b.RookAttacks(queen, occupied)&a.attacks[b.Rook]
	a.add(queenHarried, (free & b.KnightAttacks(queen) & a.attacks[b.Knight]).Count())
	a.add(queenHarried+1, (free & lines & a.twice).Count())
	a.add(queenLinedUp, (b.RookAttacks(queen, enemyPawns&^a.attacks[b.None]) & a.pieces[b.Rook]).Count())
	a.add(queenLinedUp+1, (b.BishopAttacks(queen, enemyPawns|a.pieces[b.Pawn]) & a.pieces[b.Bishop]).Count())
}

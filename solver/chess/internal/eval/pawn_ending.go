package eval

import (
	"sync"

	b "puzzle-arena/solver/chess/internal/board"
)

// A pawnEnding is king and pawn against king, with the pawn going up the board.
type pawnEnding struct{ pawn, king, defender b.Square }

// pawnTable says which of those positions are won, by the side to move and the three squares.
type pawnTable struct{ attackerWins, defenderLoses [64][64]b.Bitboard } // a bit for each square of the defender

// pawnEndings is solved at first use, which takes some milliseconds.
var pawnEndings = sync.OnceValue(func() *pawnTable {
	t := &pawnTable{}
	for pawn := b.Square(55); pawn >= 8; pawn-- { // a pawn move leads to what is solved already
		for t.extend(pawn) {
		}
	}
	return t
})

// extend marks the positions that the known wins prove, and reports whether there were any.
func (t *pawnTable) extend(pawn b.Square) (grew bool) {
	for king := range b.Square(64) {
		for defender := range b.Square(64) {
			e := pawnEnding{pawn: pawn, king: king, defender: defender}
			if king == pawn || defender == pawn || distance(king, defender) <= 1 {
				continue
			}
			if !t.attackerWins[pawn][king].Has(defender) && !e.inCheck() && t.someMoveWins(e) {
				t.attackerWins[pawn][king] |= b.Only(defender)
				grew = true
			}
			if !t.defenderLoses[pawn][king].Has(defender) && t.everyMoveLoses(e) {
				t.defenderLoses[pawn][king] |= b.Only(defender)
				grew = true
			}
		}
	}
	return grew
}

func (e pawnEnding) inCheck() bool { return b.Only(e.pawn).PawnAttacks(b.White).Has(e.defender) }

func (t *pawnTable) someMoveWins(e pawnEnding) bool {
	const rank = 8
	for steps := b.KingAttacks(e.king); steps != 0; steps = steps.Rest() {
		if t.defenderLoses[e.pawn][steps.First()].Has(e.defender) { // no illegal position is marked
			return true
		}
	}
	ahead := e.pawn + rank
	switch {
	case ahead == e.king || ahead == e.defender:
		return false
	case ahead >= 7*rank: // a queen wins unless she is taken, or else a rook where she would stalemate
		return distance(e.king, ahead) == 1 || distance(e.defender, ahead) > 1
	case e.pawn < 2*rank && t.defenderLoses[ahead+rank][e.king].Has(e.defender):
		return true
	}
	return t.defenderLoses[ahead][e.king].Has(e.defender)
}

// everyMoveLoses is false for a stalemate, and where the pawn can be taken.
func (t *pawnTable) everyMoveLoses(e pawnEnding) bool {
	steps := b.KingAttacks(e.defender) &^ b.KingAttacks(e.king) &^ b.Only(e.pawn).PawnAttacks(b.White)
	return steps != 0 && steps&^t.attackerWins[e.pawn][e.king] == 0
}

// pawnWins reports whether the leader's one pawn wins, with nothing but the kings beside it.
func pawnWins(p *b.Position, leader b.Side) bool {
	view := b.FlipRanks * leader
	pawn := p.Pieces(leader, b.Pawn).First() ^ view
	king := p.King(leader) ^ view
	won := pawnEndings().defenderLoses[pawn][king]
	if p.Turn == leader {
		won = pawnEndings().attackerWins[pawn][king]
	}
	return won.Has(p.King(leader^1) ^ view)
}

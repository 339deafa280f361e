package play

import "puzzle-arena/solver/duel"

// A premove is a move that the user makes while the computer thinks. It is played if it is legal after the reply.
type premove struct {
	position duel.Position // that the offers were listed for
	offers   []duel.Move
	chosen   duel.Move
}

// canPremove reports whether the board takes a move before its turn.
func (v *gameView) canPremove() bool {
	m := v.match
	_, alone := m.user()
	return v.running() && m.casual() && alone && !m.personToMove() && v.atEnd()
}

// offersIn lists the moves that are legal after some reply.
func (p *premove) offersIn(position duel.Position) []duel.Move {
	if p.position == position {
		return p.offers
	}
	p.position = position
	p.offers = nil
	listed := map[string]bool{}
	for _, reply := range position.Moves() {
		for _, move := range position.After(reply).Moves() {
			if !listed[move.ID] {
				listed[move.ID] = true
				p.offers = append(p.offers, move)
			}
		}
	}
	return p.offers
}

func (v *gameView) plan(move duel.Move) {
	v.premove.chosen = move
	v.refresh()
}

// reply makes the computer's move, and then the user's if one is waiting.
func (v *gameView) reply(move duel.Move) {
	planned := v.premove.chosen
	v.commit(move)
	for _, legal := range v.match.game.Position().Moves() {
		if legal.ID == planned.ID && v.yourMove() {
			v.commit(legal)
			return
		}
	}
}

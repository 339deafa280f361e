package play

import (
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A notice is a message, with what it points at on the board.
type notice struct {
	tone           kit.Tone
	text           string
	offers         []offer
	lit, good, bad []solver.Cell
}

// An offer is a button under a notice.
type offer struct {
	label string
	take  func()
}

// status says how things stand.
func (v *gameView) status() notice {
	m := v.match
	switch {
	case v.board.Jumping() && v.yourMove():
		return notice{tone: kit.Coaching, text: "Keep jumping: the capture is not finished."}
	case v.message.text != "":
		return v.message.notice
	case v.review.verdictAt(v.ply) != "":
		return v.remark()
	case v.review.running():
		return notice{text: "Reviewing the game…"}
	case v.ply < m.game.Plies():
		return v.earlierStatus()
	case !m.open():
		return v.finalStatus()
	case v.paused:
		return notice{text: "Paused."}
	case m.puzzle != nil && m.played() > 0:
		return notice{tone: kit.Good, text: "That is right. Go on."}
	case m.puzzle != nil:
		return notice{text: fmt.Sprintf("Find the best move for %s.", m.rules().Sides[m.turn()])}
	case !m.personToMove():
		return notice{text: m.rules().Sides[m.turn()] + " is thinking…"}
	}
	return v.turnStatus()
}

// turnStatus tells a person that it is their move, and what binds it.
func (v *gameView) turnStatus() notice {
	m := v.match
	n := notice{text: m.rules().Sides[m.turn()] + " to move."}
	if _, alone := m.user(); alone {
		n.text = "Your move."
	}
	if _, inCheck := m.game.Position().Check(); inCheck {
		n.text = "Check. " + n.text
	}
	n.lit = mustCapture(m.game.Position())
	if n.lit != nil {
		n.text += " A capture is compulsory."
	}
	return n
}

func (v *gameView) earlierStatus() notice {
	m := v.match
	n := notice{text: "The start."}
	if v.ply > 0 {
		n.text = "After " + duel.Line(m.game.Until(v.ply-1).Position(), m.game.Moves()[v.ply-1:v.ply]) + "."
	}
	if m.open() {
		n.tone = kit.Gentle
		n.offers = []offer{{label: "Back to the game", take: func() { v.goTo(m.game.Plies()) }}}
	}
	return n
}

func (v *gameView) finalStatus() notice {
	m := v.match
	outcome := m.game.Outcome()
	user, alone := m.user()
	winner, won := outcome.Winner()
	switch {
	case m.gaveUp:
		return notice{text: "That is the end of the solution."}
	case m.puzzle != nil:
		return notice{tone: kit.Good, text: "You have solved it."}
	case !outcome.Over():
		return notice{text: m.rules().Sides[m.turn()] + " to move."}
	case won && alone && winner == user:
		return notice{tone: kit.Good, text: "You win " + string(outcome.Reason) + "."}
	}
	return notice{text: m.rules().Describe(outcome) + "."}
}

// refused says why a move cannot be made, where the reason is not plain to see.
func (v *gameView) refused() {
	position := v.match.game.Position()
	if cells := mustCapture(position); cells != nil {
		v.say(notice{tone: kit.Gentle, text: "When you can capture, you must. Use a piece that is lit.", lit: cells})
	} else if king, inCheck := position.Check(); inCheck {
		square := position.Rules().Square(king)
		v.say(notice{tone: kit.Gentle, text: "The king on " + square + " is in check, and that move does not save it."})
	}
}

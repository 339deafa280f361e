package play

import (
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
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
func (t *table) status() notice {
	m := t.match
	switch {
	case t.board.Jumping() && t.yourMove():
		return notice{tone: kit.Coaching, text: "Keep jumping: the capture is not finished."}
	case t.aside.text != "":
		return t.aside.notice
	case t.review.verdictAt(t.ply) != "":
		return t.remark()
	case t.review.running():
		return notice{text: "Reviewing the game…"}
	case t.ply < m.game.Plies():
		return t.earlierStatus()
	case !m.open():
		return t.finalStatus()
	case t.paused:
		return notice{text: "Paused."}
	case m.puzzle != nil && m.played() > 0:
		return notice{tone: kit.Good, text: "That is right. Go on."}
	case m.puzzle != nil:
		return notice{text: fmt.Sprintf("Find the best move for %s.", m.rules().Sides[m.turn()])}
	case !m.personToMove():
		return notice{text: m.rules().Sides[m.turn()] + " is thinking…"}
	}
	n := notice{text: m.rules().Sides[m.turn()] + " to move."}
	if _, alone := m.user(); alone {
		n.text = "Your move."
	}
	if _, inCheck := m.game.Position().Check(); inCheck {
		n.text = "Check. " + n.text
	}
	if n.lit = mustCapture(m.game.Position()); n.lit != nil {
		n.text += " A capture is compulsory."
	}
	return n
}

func (t *table) earlierStatus() notice {
	m := t.match
	n := notice{text: "The start."}
	if t.ply > 0 {
		n.text = "After " + duel.Line(m.game.Until(t.ply-1).Position(), m.game.Moves()[t.ply-1:t.ply]) + "."
	}
	if m.open() {
		n.tone, n.offers = kit.Gentle, []offer{{"Back to the game", func() { t.goTo(m.game.Plies()) }}}
	}
	return n
}

func (t *table) finalStatus() notice {
	m := t.match
	outcome := m.game.Outcome()
	user, alone := m.user()
	switch winner, won := outcome.Winner(); {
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

// mustCapture returns the pieces of which one has to capture, if the rules say so.
func mustCapture(position duel.Position) (cells []solver.Cell) {
	for _, move := range position.Moves() {
		if position.Rules().Kind == checkers.Kind && len(move.Captures) > 0 {
			cells = append(cells, move.Path[0])
		}
	}
	return cells
}

// refused says why a move cannot be made, where the reason is not plain to see.
func (t *table) refused() {
	position := t.match.game.Position()
	if cells := mustCapture(position); cells != nil {
		t.say(notice{tone: kit.Gentle, text: "When you can capture, you must. Use a piece that is lit.", lit: cells})
	} else if king, inCheck := position.Check(); inCheck {
		t.say(notice{tone: kit.Gentle, text: "The king on " + position.Rules().Square(king) + " is in check, and that move does not save it."})
	}
}

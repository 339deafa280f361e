package play

import (
	"fmt"
	"slices"
	"strings"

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
	case v.board.Jumping():
		return notice{tone: kit.Coaching, text: "Keep jumping: the capture is not finished."}
	case v.message.text != "":
		return v.message.notice
	case v.review.running():
		return notice{text: "Reviewing the game…"}
	case v.node.Parent() != nil && v.node.Finding.Text != "":
		return v.finding()
	case v.node.Parent() == nil && m.tree.Reviewed():
		return v.summary()
	case !v.atEnd():
		return v.earlierStatus()
	case m.tree.Reviewed():
		n := v.summary()
		n.text = v.finalStatus().text + "\n" + n.text
		return n
	case !m.open():
		return v.finalStatus()
	case v.paused:
		return notice{text: "Paused."}
	case m.puzzle != nil && m.played() > 0 && !m.personToMove():
		return notice{tone: kit.Good, text: "That is right."}
	case m.puzzle != nil && m.played() > 0:
		return notice{tone: kit.Good, text: "That is right. Go on.", lit: mustCapture(m.game.Position())}
	case m.retry != nil:
		played := duel.Line(m.game.Position(), []duel.Move{m.retry.played})
		return notice{text: fmt.Sprintf("%s was played. Find a better move for %s.", played, m.rules().Sides[m.turn()])}
	case m.puzzle != nil:
		return m.task()
	case !m.personToMove():
		return notice{text: m.rules().Sides[m.turn()] + " is thinking…"}
	}
	return v.turnStatus()
}

// task sets a puzzle.
func (m *match) task() notice {
	text := fmt.Sprintf("Find %s for %s.", m.goal(), m.rules().Sides[m.turn()])
	if m.try != nil && m.try.again {
		text = "You missed this one before. " + text
	}
	return notice{text: text, lit: mustCapture(m.game.Position())}
}

// goal says what a puzzle asks for. Where that is a forced win, slower ways to win are no solution.
func (m *match) goal() string {
	end := m.puzzle.Game
	for _, move := range m.puzzle.Solution {
		end = end.After(move)
	}
	if _, won := end.Outcome().Winner(); won && m.rules().WinName != "" {
		return fmt.Sprintf("%s in %d", m.rules().WinName, (len(m.puzzle.Solution)+1)/2)
	}
	return "the best move"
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
	if v.node.SideLine() != nil {
		n.text = "After " + nameOf(v.node) + ", in a side line."
	} else if v.node.Parent() != nil {
		n.text = "After " + nameOf(v.node) + "."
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
		return notice{text: "That is the end of the solution." + m.lesson()}
	case m.puzzle != nil:
		return notice{tone: kit.Good, text: "You have solved it." + m.lesson()}
	case m.replay && m.game.Plies() == 0 && !outcome.Over():
		return notice{text: m.rules().Sides[m.turn()] + " to move. Move for either side to try a line."}
	case !outcome.Over():
		return notice{text: m.rules().Sides[m.turn()] + " to move."}
	case won && alone && winner == user:
		return notice{tone: kit.Good, text: "You win " + string(outcome.Reason) + "."}
	}
	return notice{text: m.rules().Describe(outcome) + "."}
}

// refused says why a move cannot be made, where the reason is not plain to see.
func (v *gameView) refused() {
	if v.canPremove() {
		return
	}
	position := v.node.Position()
	if cells := mustCapture(position); cells != nil {
		v.say(notice{tone: kit.Gentle, text: "When you can capture, you must. Use a piece that is lit.", lit: cells})
	} else if king, inCheck := position.Check(); inCheck {
		square := position.Rules().Square(king)
		v.say(notice{tone: kit.Gentle, text: "The king on " + square + " is in check, and that move does not save it."})
	}
}

// askWhichWay lights the squares at which some captures with one end part ways.
func (v *gameView) askWhichWay(moves []duel.Move) {
	fork := 1
	for !slices.ContainsFunc(moves, func(move duel.Move) bool { return move.Path[fork] != moves[0].Path[fork] }) {
		fork++
	}
	n := notice{tone: kit.Coaching}
	var names []string
	for _, move := range moves {
		if !slices.Contains(n.lit, move.Path[fork]) {
			n.lit = append(n.lit, move.Path[fork])
			names = append(names, v.match.rules().Square(move.Path[fork]))
		}
	}
	n.text = "More than one capture ends there. Go by " + strings.Join(names, " or ") + "."
	v.say(n)
}

package play

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

func (v *gameView) pause(paused bool) {
	v.change(func() {
		v.paused = paused
		v.message = message{}
	})
}

func (v *gameView) togglePause() { v.pause(!v.paused) }

func (v *gameView) flip() {
	v.bottom = v.bottom.Other()
	v.refresh()
}

func (v *gameView) takeBack() {
	m := v.match
	if _, ok := m.earlier(); !ok {
		return
	}
	v.change(func() {
		earlier, ok := m.earlier()
		if ok { // unless the time has just run out
			m.undone = append(m.undone, m.tree.Clone())
			v.dropReview()
			m.setGame(earlier)
		}
	})
	v.goTo(m.game.Plies())
}

func (v *gameView) redo() {
	m := v.match
	if len(m.undoneDrafts) > 0 {
		v.swapDraft(&m.undoneDrafts, &m.drafts)
		return
	}
	if len(m.undone) == 0 {
		return
	}
	last := len(m.undone) - 1
	v.change(func() {
		if !m.flagged() {
			m.tree = m.undone[last]
			m.game = m.tree.Game()
			m.undone = m.undone[:last]
		}
	})
}

func (v *gameView) end(outcome duel.Outcome) {
	v.change(func() {
		m := v.match
		if m.open() {
			m.setGame(m.game.End(outcome))
			m.undone = nil
		}
	})
}

// resign asks for no confirmation, since Take back withdraws it.
func (v *gameView) resign() { v.end(duel.Win(v.match.actor().Other(), duel.Resignation)) }

func (v *gameView) offerDraw() {
	m := v.match
	agree := func() { v.end(duel.Outcome{Result: duel.Drawn, Reason: duel.Agreement}) }
	v.goTo(m.game.Plies())
	user, alone := m.user()
	if !alone {
		v.say(notice{
			tone: kit.Gentle,
			text: m.name(m.actor()) + " offers a draw.",
			offers: []offer{
				{label: "Accept", take: agree},
				{label: "Decline", take: func() { v.say(notice{}) }},
			},
		})
		return
	}
	v.ask(m.game, func(best duel.Thought) {
		own := best.Score
		if m.turn() == user {
			own = -own
		}
		if duel.AcceptsDraw(m.game, own) {
			agree()
		} else {
			v.say(notice{tone: kit.Gentle, text: "The computer declines the draw."})
		}
	})
}

// rematch plays from the same start with the colours changed.
func (v *gameView) rematch() {
	m := v.match
	swapped := [2]player{m.players[duel.Second], m.players[duel.First]}
	v.navigation.setMatch(newMatch(m.game.Until(m.origin), swapped, m.control))
}

func (v *gameView) playOn() {
	from := v.shown().End(duel.Outcome{})
	if from.Outcome().Over() {
		const text = "The game is over here. Go back to an earlier move to play on from there."
		v.say(notice{tone: kit.Gentle, text: text})
		return
	}
	v.navigation.playOn(from)
}

// giveUp plays a puzzle's solution out, and goes back to its first move.
func (v *gameView) giveUp() {
	m := v.match
	if m.puzzle == nil || !m.open() {
		return
	}
	from := m.game
	rest := m.puzzle.Solution[m.played():]
	m.gaveUp = true
	v.change(func() {
		for _, move := range rest {
			m.move(move)
		}
	})
	v.goTo(from.Plies() + 1)
	v.say(notice{text: "The solution is " + duel.Line(from.Position(), rest) + "." + m.lesson()})
}

func (v *gameView) copyGame() { v.copy(v.match.rules().Notation.Name, v.match.tree.Export()) }

func (v *gameView) copyPosition() { v.copy("FEN", v.shown().Position().FEN()) }

func (v *gameView) copy(form, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	v.host.Toast.Say(kit.Good, "Copied the "+form+".")
}

func (v *gameView) saveGame() { v.saveText(v.match.rules().Notation.Name, v.match.tree.Export()) }

func (v *gameView) savePosition() { v.saveText("FEN", v.shown().Position().FEN()+"\n") }

func (v *gameView) saveText(form, text string) {
	name := string(v.match.rules().Kind) + v.now().Format("-2006-01-02-1504.") + strings.ToLower(form)
	v.host.SaveFile(name, func(_ context.Context, file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}

func (v *gameView) showMenu() {
	toggle := func(label string, checked bool, choice *bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: checked, Action: func() {
			*choice = !*choice
			v.choices.keep(v.host)
			v.refresh()
		}}
	}
	form := v.match.rules().Notation.Name
	gap := fyne.NewMenuItemSeparator()
	canPause := v.match.casual() && v.match.open()
	evaluation := &v.choices.HideEvaluation
	if v.match.contested() {
		evaluation = &v.choices.EvaluateOwnGame
	}
	canReview := v.match.studied() && v.match.game.Plies() > 0
	kit.DropDown(v.more,
		&fyne.MenuItem{Label: "Pause", Action: v.togglePause, Checked: v.paused, Disabled: !canPause},
		fyne.NewMenuItem("Play on from here", v.playOn),
		&fyne.MenuItem{Label: "Review", Action: v.startReview, Disabled: !canReview},
		gap,
		fyne.NewMenuItem("Copy the game as "+form, v.copyGame),
		fyne.NewMenuItem("Copy the position as FEN", v.copyPosition),
		fyne.NewMenuItem("Save the game as "+form+"…", v.saveGame),
		fyne.NewMenuItem("Save the position as FEN…", v.savePosition),
		fyne.NewMenuItem("Open games or puzzles…", v.navigation.openFile),
		gap,
		v.linesMenu(),
		toggle("Evaluation bar", v.evaluationWanted(), evaluation),
		toggle("Names of squares", !v.choices.HideLabels, &v.choices.HideLabels))
}

func (v *gameView) typedKey(event *fyne.KeyEvent) {
	surface := v.host.Window.Canvas()
	switch event.Name {
	case fyne.KeyLeft, fyne.KeyPageUp:
		v.visit(v.node.Parent())
	case fyne.KeyRight, fyne.KeyPageDown:
		v.visit(v.node.Next())
	case fyne.KeyUp:
		v.otherMove(-1)
	case fyne.KeyDown:
		v.otherMove(1)
	case fyne.KeyHome:
		v.goTo(0)
	case fyne.KeyEnd:
		v.goTo(v.match.game.Plies())
	case fyne.KeyA:
		v.toggleAnalysis()
	case fyne.KeyM:
		v.showMoveMenu()
	case fyne.KeyF:
		v.flip()
	case fyne.KeyReturn, fyne.KeyEnter:
		surface.Focus(v.board)
	case fyne.KeyEscape:
		if surface.Focused() == nil {
			v.board.TappedSecondary(nil)
		}
		surface.Unfocus()
	}
}

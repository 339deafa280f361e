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
			m.undone = append(m.undone, m.game)
			m.game = earlier
		}
	})
	v.goTo(m.game.Plies())
}

func (v *gameView) redo() {
	m := v.match
	if len(m.undone) == 0 {
		return
	}
	last := len(m.undone) - 1
	v.change(func() {
		if !m.flagged() {
			m.game = m.undone[last]
			m.undone = m.undone[:last]
		}
	})
}

func (v *gameView) end(outcome duel.Outcome) {
	v.change(func() {
		m := v.match
		if m.open() {
			m.game = m.game.End(outcome)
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
	v.say(notice{text: "The solution is " + duel.Line(from.Position(), rest)})
}

func (v *gameView) copyGame() { v.copy(v.match.rules().Notation.Name, v.match.game.Export()) }

func (v *gameView) copyPosition() { v.copy("FEN", v.shown().Position().FEN()) }

func (v *gameView) copy(form, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	v.host.Toast.Say(kit.Good, "Copied the "+form+".")
}

func (v *gameView) saveGame() { v.saveText(v.match.rules().Notation.Name, v.match.game.Export()) }

func (v *gameView) savePosition() { v.saveText("FEN", v.shown().Position().FEN()+"\n") }

func (v *gameView) saveText(form, text string) {
	name := string(v.match.rules().Kind) + v.now().Format("-2006-01-02-1504.") + strings.ToLower(form)
	v.host.SaveFile(name, func(_ context.Context, file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}

func (v *gameView) showMenu() {
	toggle := func(label string, hidden *bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: !*hidden, Action: func() {
			*hidden = !*hidden
			v.choices.keep(v.host)
			v.refresh()
		}}
	}
	form := v.match.rules().Notation.Name
	gap := fyne.NewMenuItemSeparator()
	canPause := v.match.casual() && v.match.open()
	kit.DropDown(v.more,
		&fyne.MenuItem{Label: "Pause", Action: v.togglePause, Checked: v.paused, Disabled: !canPause},
		fyne.NewMenuItem("Play on from here", v.playOn),
		gap,
		fyne.NewMenuItem("Copy the game as "+form, v.copyGame),
		fyne.NewMenuItem("Copy the position as FEN", v.copyPosition),
		fyne.NewMenuItem("Save the game as "+form+"…", v.saveGame),
		fyne.NewMenuItem("Save the position as FEN…", v.savePosition),
		fyne.NewMenuItem("Open games or puzzles…", v.navigation.openFile),
		gap,
		toggle("Evaluation bar", &v.choices.HideEvaluation),
		toggle("Names of squares", &v.choices.HideLabels))
}

func (v *gameView) typedKey(event *fyne.KeyEvent) {
	surface := v.host.Window.Canvas()
	switch event.Name {
	case fyne.KeyLeft, fyne.KeyPageUp:
		v.goTo(v.ply - 1)
	case fyne.KeyRight, fyne.KeyPageDown:
		v.goTo(v.ply + 1)
	case fyne.KeyHome, fyne.KeyUp:
		v.goTo(0)
	case fyne.KeyEnd, fyne.KeyDown:
		v.goTo(v.match.game.Plies())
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

package play

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

func (t *table) pause(paused bool) { t.change(func() { t.paused, t.aside = paused, aside{} }) }

func (t *table) togglePause() { t.pause(!t.paused) }

func (t *table) flip() {
	t.bottom = t.bottom.Other()
	t.refresh()
}

func (t *table) takeBack() {
	m := t.match
	if _, can := m.earlier(); can {
		t.change(func() {
			if earlier, can := m.earlier(); can { // unless the time has just run out
				m.game, m.undone = earlier, append(m.undone, m.game)
			}
		})
		t.goTo(m.game.Plies())
	}
}

func (t *table) playAgain() {
	if m, last := t.match, len(t.match.undone)-1; last >= 0 {
		t.change(func() {
			if !m.flagged() {
				m.game, m.undone = m.undone[last], m.undone[:last]
			}
		})
	}
}

func (t *table) end(outcome duel.Outcome) {
	t.change(func() {
		if m := t.match; m.open() {
			m.game, m.undone = m.game.End(outcome), nil
		}
	})
}

// resign asks for no confirmation, since Take back withdraws it.
func (t *table) resign() { t.end(duel.Win(t.match.actor().Other(), duel.Resignation)) }

func (t *table) offerDraw() {
	m := t.match
	agree := func() { t.end(duel.Outcome{Result: duel.Drawn, Reason: duel.Agreement}) }
	t.goTo(m.game.Plies())
	user, alone := m.user()
	if !alone {
		t.say(notice{tone: kit.Gentle, text: m.name(m.actor()) + " offers a draw.", offers: []offer{{"Accept", agree}, {"Decline", func() { t.say(notice{}) }}}})
		return
	}
	t.ask(m.game, func(best duel.Thought) {
		own := best.Score
		if m.turn() == user {
			own = -own
		}
		if duel.AcceptsDraw(m.game, own) {
			agree()
		} else {
			t.say(notice{tone: kit.Gentle, text: "The computer declines the draw."})
		}
	})
}

// rematch plays from the same start with the colours changed.
func (t *table) rematch() {
	m := t.match
	t.doors.lay(newMatch(m.game.Until(m.origin), [2]player{m.players[duel.Second], m.players[duel.First]}, m.control))
}

func (t *table) playOn() {
	if from := t.shown().End(duel.Outcome{}); from.Outcome().Over() {
		t.say(notice{tone: kit.Gentle, text: "The game is over here. Go back to an earlier move to play on from there."})
	} else {
		t.doors.playOn(from)
	}
}

// giveUp plays a puzzle's solution out, and goes back to its first move.
func (t *table) giveUp() {
	m := t.match
	if m.puzzle == nil || !m.open() {
		return
	}
	from, rest := m.game, m.puzzle.Solution[m.played():]
	m.gaveUp = true
	t.change(func() {
		for _, move := range rest {
			m.move(move)
		}
	})
	t.goTo(from.Plies() + 1)
	t.say(notice{text: "The solution is " + duel.Line(from.Position(), rest)})
}

func (t *table) copyGame() { t.copy(t.match.rules().Notation.Name, t.match.game.Export()) }

func (t *table) copyPosition() { t.copy("FEN", t.shown().Position().FEN()) }

func (t *table) copy(form, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	t.host.Toast.Say(kit.Good, "Copied the "+form+".")
}

func (t *table) saveGame() { t.saveText(t.match.rules().Notation.Name, t.match.game.Export()) }

func (t *table) savePosition() { t.saveText("FEN", t.shown().Position().FEN()+"\n") }

func (t *table) saveText(form, text string) {
	name := string(t.match.rules().Kind) + t.now().Format("-2006-01-02-1504.") + strings.ToLower(form)
	t.host.SaveFile(name, func(_ context.Context, file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}

func (t *table) showMenu() {
	toggle := func(label string, hidden *bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: !*hidden, Action: func() {
			*hidden = !*hidden
			t.choices.keep(t.host)
			t.refresh()
		}}
	}
	form, gap := t.match.rules().Notation.Name, fyne.NewMenuItemSeparator()
	kit.DropDown(t.more,
		&fyne.MenuItem{Label: "Pause", Action: t.togglePause, Checked: t.paused, Disabled: !t.match.casual() || !t.match.open()},
		fyne.NewMenuItem("Play on from here", t.playOn),
		gap,
		fyne.NewMenuItem("Copy the game as "+form, t.copyGame),
		fyne.NewMenuItem("Copy the position as FEN", t.copyPosition),
		fyne.NewMenuItem("Save the game as "+form+"…", t.saveGame),
		fyne.NewMenuItem("Save the position as FEN…", t.savePosition),
		fyne.NewMenuItem("Open games or puzzles…", t.doors.openFile),
		gap,
		toggle("Evaluation bar", &t.choices.HideEvaluation),
		toggle("Names of squares", &t.choices.HideLabels))
}

func (t *table) typedKey(event *fyne.KeyEvent) {
	switch surface := t.host.Window.Canvas(); event.Name {
	case fyne.KeyLeft, fyne.KeyPageUp:
		t.goTo(t.ply - 1)
	case fyne.KeyRight, fyne.KeyPageDown:
		t.goTo(t.ply + 1)
	case fyne.KeyHome, fyne.KeyUp:
		t.goTo(0)
	case fyne.KeyEnd, fyne.KeyDown:
		t.goTo(t.match.game.Plies())
	case fyne.KeyF:
		t.flip()
	case fyne.KeyReturn, fyne.KeyEnter:
		surface.Focus(t.board)
	case fyne.KeyEscape:
		if surface.Focused() == nil {
			t.board.TappedSecondary(nil)
		}
		surface.Unfocus()
	}
}

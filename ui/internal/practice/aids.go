package practice

import (
	"maps"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

func (v *puzzleView) buildRules() fyne.CanvasObject {
	v.rulesText = kit.NewText("").Wrapped()
	heading := kit.Row(kit.Gap, kit.Grow(kit.NewText("Rules").Bold()), kit.Quiet("", theme.CancelIcon(), v.toggleRules))
	return kit.NewPanel(kit.ColorPrimaryWash, kit.Inset(12, 7, kit.Column(0, heading, v.rulesText)))
}

// offerAids shows what a new attempt's game has to help with, and its rules if they have never been shown.
func (v *puzzleView) offerAids() {
	kind := v.attempt.puzzle.Kind()
	kit.ShowIf(v.attempt.gestures().Aids.Crosses != nil, v.autoCrosses)
	isNew := !slices.Contains(v.choices.RulesShown, kind)
	if isNew {
		v.choices.RulesShown = append(v.choices.RulesShown, kind)
		v.choices.keep(v.host)
	}
	v.showRules(isNew)
}

func (v *puzzleView) toggleRules() { v.showRules(!v.rules.Visible()) }

func (v *puzzleView) showRules(wanted bool) {
	v.rulesText.SetText(v.attempt.gestures().Rules)
	kit.ShowIf(wanted, v.rules)
	v.content.Refresh()
	v.focusBoard()
}

func (v *puzzleView) setAutoCrosses(on bool) {
	v.choices.AutoCrosses = on
	v.choices.keep(v.host)
	v.host.Window.Canvas().Unfocus() // a click on the box has taken the keyboard from the board
	v.refresh()
}

// crosses follow from the entries on show and are no part of them, so they need no undoing or saving.
func (v *puzzleView) crosses() []solver.Cell {
	a := v.attempt
	find := a.gestures().Aids.Crosses
	if find == nil || !v.choices.AutoCrosses || !v.takesMoves() {
		return nil
	}
	return find(a.state(a.current()))
}

// fillNotes notes every possible digit, as one move.
func (v *puzzleView) fillNotes() {
	a := v.attempt
	fill := a.gestures().Aids.FillNotes
	if fill == nil || !v.takesMoves() {
		return
	}
	now := a.current()
	notes := fill(a.state(now)).Notes
	if !maps.Equal(notes, now.notes) {
		v.stopCoaching()
		v.move(step{entries: now.entries, notes: notes})
	}
}

// typedRune takes the characters that mean nothing on the board.
func (v *puzzleView) typedRune(typed rune) {
	switch unicode.ToLower(typed) {
	case '?':
		v.toggleRules()
	case 'f':
		v.fillNotes()
	case 'n':
		v.keypad.toggleNotes()
	}
}

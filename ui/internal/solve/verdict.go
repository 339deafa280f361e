package solve

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// showVerdict says what is wrong or doubtful. Red is only for a board that cannot be solved as it stands.
func (v *resultView) showVerdict() {
	tone, message := verdictOn(v.session)
	var buttons []fyne.CanvasObject
	if _, shown := v.session.answer(); shown && len(v.session.result.Fills) > 1 {
		v.stepper.counter.SetText(fmt.Sprintf("%d of %d", v.session.solution+1, len(v.session.result.Fills)))
		buttons = append(buttons, v.stepper.content)
	}
	if v.session.result.Status == pipeline.Unsolved && v.session.triesMethod() {
		buttons = append(buttons, widget.NewButton("Use the exact solver", func() { v.solveBy(pipeline.Exact) }))
	}
	if len(v.session.doubts()) > 0 {
		buttons = append(buttons, widget.NewButton(string(screen.NextDoubt), v.nextDoubt))
	}
	var notes []string
	for _, note := range v.session.result.AllNotes() {
		if note != message {
			notes = append(notes, kit.Sentence(note))
		}
	}
	if len(notes) == 0 && !v.narrow && (message == "" || v.session.byHand()) && !v.words.content.Visible() && !v.position.content.Visible() {
		notes = []string{v.board.Help()}
	}
	if v.inspector.content.Visible() && tone != kit.Alarm || v.coaching() {
		message, notes = "", nil
	}
	v.verdict.Say(tone, message, buttons...)
	v.notes.SetText(strings.Join(notes, " "))
	kit.ShowIf(len(notes) > 0, v.notes)
}

func verdictOn(s *session) (kit.Tone, string) {
	result := s.result
	advice := " Click a cell to change it."
	if result.Picture != nil {
		advice = " Compare the reading with the picture, and click what differs."
	}
	switch {
	case s.untouched():
		return kit.Info, "Click the board, or type on it, to enter the givens."
	case result.Status == pipeline.Invalid || result.Status == pipeline.Unsolvable:
		tone, cause := kit.Alarm, "This board has no solution."
		if result.Err != nil {
			cause = kit.Sentence(result.Err.Error())
		}
		if _, named := errors.AsType[*solver.Clash](result.Err); named {
			cause += advice
		}
		if s.byHand() { // half entered, most likely
			tone = kit.Gentle
		}
		return tone, cause
	case result.Status == pipeline.Over && result.Err != nil:
		return kit.Info, kit.Sentence(result.Err.Error())
	case result.Err != nil:
		return kit.Gentle, kit.Sentence(result.Err.Error())
	case result.Status == pipeline.Ambiguous && result.Remark != "":
		return kit.Gentle, result.Remark
	case result.Status == pipeline.Ambiguous && s.byHand():
		return kit.Info, "So far there are several solutions. Go on entering the givens."
	case result.Status == pipeline.Ambiguous:
		return kit.Gentle, "There are several solutions, which differ in the flagged cells. A given may be missing there."
	}
	return kit.Gentle, doubtNote(s)
}

func doubtNote(s *session) string {
	repaired, doubts := 0, s.doubts()
	for _, slot := range doubts {
		if _, ok := repairOf(s.result, slot); ok {
			repaired++
		}
	}
	var parts []string
	if repaired > 0 {
		parts = append(parts, kit.Count(repaired, "place was", "places were")+" mended to fit the rules")
	}
	if hard := len(doubts) - repaired; hard > 0 {
		parts = append(parts, kit.Count(hard, "place was", "places were")+" hard to read")
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, ", and ") + "."
}

// A stepper goes through the solutions of a puzzle that has several.
type stepper struct {
	content    fyne.CanvasObject
	counter    *kit.Text
	back, next *widget.Button
}

func newStepper(v *resultView) *stepper {
	step := func(by int) {
		count := max(len(v.session.result.Fills), 1)
		v.session.solution = (v.session.solution + count + by) % count
		v.refresh()
	}
	s := &stepper{counter: kit.NewText("")}
	s.back, s.next = kit.Quiet("", theme.NavigateBackIcon(), func() { step(-1) }), kit.Quiet("", theme.NavigateNextIcon(), func() { step(1) })
	s.content = kit.Row(2, s.back, s.counter, s.next)
	return s
}

package solve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/reading"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/verdict"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// showVerdict says what is wrong or doubtful. Red is only for a board that cannot be solved as it stands.
func (v *resultView) showVerdict() {
	tone, message := verdictOn(v.session)
	notes := v.notesBeside(message)
	inspecting := v.inspector.content.Visible() && tone != kit.Alarm
	if inspecting || v.coaching() {
		message = ""
		notes = nil
	}
	v.verdict.Say(tone, message, v.verdictButtons()...)
	v.notes.SetText(strings.Join(notes, " "))
	kit.ShowIf(len(notes) > 0, v.notes)
}

func (v *resultView) verdictButtons() []fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	solutions := len(v.session.result.Solutions())
	if _, shown := v.session.answer(); shown && solutions > 1 {
		v.stepper.counter.SetText(fmt.Sprintf("%d of %d", v.session.solution+1, solutions))
		buttons = append(buttons, v.stepper.content)
	}
	if v.session.result.Status == games.Unsolved && v.session.triesMethod() {
		buttons = append(buttons, widget.NewButton("Use the exact solver", func() { v.solveBy(games.Exact) }))
	}
	if len(v.session.doubts()) > 0 {
		buttons = append(buttons, widget.NewButton(string(screen.NextDoubt), v.nextDoubt))
	}
	return buttons
}

// notesBeside returns the notes that a message does not repeat or, where there is room to spare, the board's help.
func (v *resultView) notesBeside(message string) []string {
	var notes []string
	all := v.session.result.AllNotes()
	if v.session.byHand() && v.session.result.MayBeVariant() { // half entered, and no variant
		all = v.session.result.Notes
	}
	for _, note := range all {
		if !strings.Contains(message, note) {
			notes = append(notes, say.Sentence(note))
		}
	}
	hasPanel := v.words.content.Visible() || v.position.content.Visible()
	hasRoom := !v.narrow && v.readingPane.Visible() && !hasPanel
	if len(notes) == 0 && hasRoom && (message == "" || v.session.byHand()) {
		return []string{v.board.Help()}
	}
	return notes
}

func verdictOn(s *session) (kit.Tone, string) {
	result := s.result
	switch {
	case s.untouched():
		return kit.Info, "Click the board, or type on it, to enter the givens."
	case result.Status == games.Invalid || result.Status == games.Unsolvable:
		if s.byHand() { // half entered, most likely
			return kit.Gentle, whyUnsolvable(result)
		}
		return kit.Alarm, whyUnsolvable(result)
	case result.Status == games.Over && result.Err != nil:
		return kit.Info, say.Sentence(result.Err.Error())
	case result.Err != nil:
		return kit.Gentle, say.Sentence(result.Err.Error())
	case result.Status == games.Ambiguous && s.byHand() && (result.Remark == "" || result.MayBeVariant()):
		return kit.Info, "So far there are several solutions. Go on entering the givens."
	case result.MayBeVariant() && result.Remark != "":
		return kit.Gentle, result.Remark + " The solutions differ in the flagged cells."
	case result.Status == games.Ambiguous && result.Remark != "":
		return kit.Gentle, result.Remark
	case result.Status == games.Ambiguous:
		return kit.Gentle, "There are several solutions, which differ in the flagged cells. " +
			"A given may be missing there."
	}
	return kit.Gentle, doubtNote(s)
}

// A failure is what is said of a result that has no board.
type failure struct {
	tone          kit.Tone
	cause, advice string
}

// failureOf makes a picture that could not be read red, since amber has an answer.
func failureOf(result pipeline.Result) failure {
	if _, refused := errors.AsType[reading.Refusal](result.Err); refused {
		return failure{kit.Alarm, say.Sentence(verdict.Line(result)), say.Sentence(verdict.Detail(result))}
	}
	return failure{tone: kit.Gentle, cause: say.Sentence(cmp.Or(verdict.Detail(result), verdict.Line(result)))}
}

func whyUnsolvable(result pipeline.Result) string {
	if result.Err == nil {
		return "This board has no solution."
	}
	cause := say.Sentence(result.Err.Error())
	_, namesCells := errors.AsType[*solver.Clash](result.Err)
	switch {
	case !namesCells:
		return cause
	case result.Picture != nil:
		return cause + " Compare the reading with the picture, and click what differs."
	}
	return cause + " Click a cell to change it."
}

func doubtNote(s *session) string {
	doubts := s.doubts()
	repaired := 0
	for _, slot := range doubts {
		if _, ok := s.result.Picture.Correction(slot); ok {
			repaired++
		}
	}
	var parts []string
	if repaired > 0 {
		parts = append(parts, say.CountAs(repaired, "place was", "places were")+" mended to fit the rules")
	}
	if hard := len(doubts) - repaired; hard > 0 {
		parts = append(parts, say.CountAs(hard, "place was", "places were")+" hard to read")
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
		count := max(len(v.session.result.Solutions()), 1)
		v.session.solution = (v.session.solution + count + by) % count
		v.refresh()
	}
	s := &stepper{
		counter: kit.NewText(""),
		back:    kit.Quiet("", theme.NavigateBackIcon(), func() { step(-1) }),
		next:    kit.Quiet("", theme.NavigateNextIcon(), func() { step(1) }),
	}
	s.content = kit.Row(2, s.back, s.counter, s.next)
	return s
}

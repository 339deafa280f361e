package solve

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A header is the line that says what happened, with what can be done with the picture.
type header struct {
	view               *resultView
	content            fyne.CanvasObject
	icon               *widget.Icon
	line, seen         *kit.Text
	method, copy, save *widget.Button
}

func newHeader(v *resultView) *header {
	h := &header{view: v, icon: widget.NewIcon(nil), line: kit.NewText("").Bold().Truncated(), seen: kit.Caption("").Truncated()}
	h.copy, h.save = kit.Quiet("Copy", theme.ContentCopyIcon(), v.copyPicture), kit.Quiet("Save", theme.DocumentSaveIcon(), v.savePicture)
	h.method = kit.Quiet("Method", theme.MenuDropDownIcon(), func() { v.chooseMethod(h.method) })
	h.method.IconPlacement = widget.ButtonIconTrailingText
	buttons := kit.Row(0, h.method, h.copy, h.save, kit.Quiet("", theme.CancelIcon(), v.screen.close))
	h.content = kit.Fixed(0, 36, kit.Row(kit.Gap, h.icon, kit.Grow(kit.Column(0, h.line, h.seen)), buttons))
	return h
}

func (h *header) seenBefore(when string) {
	h.seen.SetText("Seen before: " + when)
	kit.ShowIf(when != "", h.seen)
}

func (h *header) show() {
	session := h.view.session
	icon, ink := theme.QuestionIcon(), theme.ColorNameWarning
	line := session.result.Summary()
	switch status := session.result.Status; {
	case session.untouched():
		icon, ink, line = theme.DocumentCreateIcon(), kit.ColorMuted, session.result.Title()+" · empty"
	case status == solving:
		icon, ink, line = theme.MoreHorizontalIcon(), kit.ColorMuted, session.result.Title()+" · solving…"
	case status == pipeline.Solved || status == pipeline.Answered || status == pipeline.Over:
		icon, ink = theme.ConfirmIcon(), theme.ColorNameSuccess
	case status == pipeline.Invalid || status == pipeline.Unsolvable:
		icon, ink = theme.ErrorIcon(), theme.ColorNameError
	}
	h.icon.Resource = theme.NewColoredResource(icon, ink)
	h.line.SetText(line)
	_, isGrid := session.result.Board.(solver.Puzzle)
	kit.ShowIf(!h.view.narrow && isGrid, h.method)
	kit.ShowIf(!h.view.narrow, h.copy, h.save)
}

// actions is the row of buttons at the foot.
type actions struct {
	view                                     *resultView
	content                                  fyne.CanvasObject
	hint, check, reveal, walk, play, another *widget.Button
}

func newActions(v *resultView) *actions {
	a := &actions{
		view:    v,
		hint:    widget.NewButtonWithIcon("Hint", kit.IconHint, v.hint),
		check:   widget.NewButton("Check", v.check),
		reveal:  widget.NewButton("", v.toggleAnswer),
		walk:    widget.NewButton("Step through", v.stepThrough),
		play:    kit.Quiet("", nil, v.playIt),
		another: kit.Quiet(string(screen.Another), nil, v.another),
	}
	a.content = kit.CenteredFlow(6, a.hint, a.check, a.reveal, a.walk, a.play, a.another)
	return a
}

func (a *actions) show() {
	v, session := a.view, a.view.session
	_, isGrid := session.result.Board.(solver.Puzzle)
	_, explains := session.coach()
	answered := session.result.Status.HasAnswer()
	wanted := !v.narrow || !session.revealed

	a.hint.Importance, a.reveal.Text, a.reveal.Icon = widget.MediumImportance, "Reveal", theme.VisibilityIcon()
	if session.revealed {
		a.reveal.Text, a.reveal.Icon = "Hide", theme.VisibilityOffIcon()
	} else if !v.coaching() {
		a.hint.Importance = widget.HighImportance
	}
	kit.ShowIf(wanted, a.hint, a.reveal)
	kit.ShowIf(wanted && isGrid && (!session.revealed || !session.entries.IsEmpty()), a.check)
	kit.ShowIf(!v.narrow && isGrid, a.walk)
	kit.EnableIf(explains || answered && !isGrid, a.hint)
	kit.EnableIf(explains, a.check, a.walk)
	kit.EnableIf(answered, a.reveal, a.play)

	a.play.Text = "Practise this"
	if !isGrid {
		a.play.Text = "Play on from here"
	}
	kit.ShowIf(!v.narrow && v.host.Has(v.playground()), a.play)
	kit.ShowIf(!v.narrow && isGrid && v.host.Has(screen.Practice), a.another)
}

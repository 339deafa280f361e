package solve

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/verdict"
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
	h := &header{
		view: v,
		icon: widget.NewIcon(nil),
		line: kit.NewText("").Bold().Truncated(),
		seen: kit.Caption("").Truncated(),
		copy: kit.Quiet("Copy", theme.ContentCopyIcon(), v.copyPicture),
		save: kit.Quiet("Save", theme.DocumentSaveIcon(), v.savePicture),
	}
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
	h.icon.Resource = statusIcon(session)
	h.line.SetText(statusLine(session))
	kit.ShowIf(!h.view.narrow && session.hasMethods(), h.method)
	kit.ShowIf(!h.view.narrow, h.copy, h.save)
}

func statusLine(s *session) string {
	switch {
	case s.untouched():
		return s.result.Title() + " · empty"
	case s.result.Status == games.Pending:
		return s.result.Title() + " · solving…"
	}
	return verdict.Line(s.result)
}

func statusIcon(s *session) fyne.Resource {
	if s.untouched() {
		return theme.NewColoredResource(theme.DocumentCreateIcon(), kit.ColorMuted)
	}
	if verdict.ToCheck(s.result) {
		return theme.NewColoredResource(theme.QuestionIcon(), theme.ColorNameWarning)
	}
	switch s.result.Status {
	case games.Pending:
		return theme.NewColoredResource(theme.MoreHorizontalIcon(), kit.ColorMuted)
	case games.Solved, games.Answered, games.Over:
		return theme.NewColoredResource(theme.ConfirmIcon(), theme.ColorNameSuccess)
	case games.Invalid, games.Unsolvable:
		return theme.NewColoredResource(theme.ErrorIcon(), theme.ColorNameError)
	}
	return theme.NewColoredResource(theme.QuestionIcon(), theme.ColorNameWarning)
}

// actions is the row of buttons at the foot.
type actions struct {
	view                                     *resultView
	content                                  fyne.CanvasObject
	hint, check, reveal, walk, play, another *widget.Button
	analyse                                  *widget.Button
	follow                                   *widget.Button
	onward                                   fyne.CanvasObject // the buttons that lead beyond this picture
}

func newActions(v *resultView) *actions {
	a := &actions{
		view:    v,
		hint:    widget.NewButtonWithIcon("Hint", kit.IconHint, v.hint),
		check:   widget.NewButton("Check", v.check),
		reveal:  widget.NewButton("", v.toggleAnswer),
		walk:    widget.NewButton("Step through", v.stepThrough),
		play:    kit.Quiet("", nil, v.playIt),
		analyse: kit.Quiet("Analyse", nil, v.analyse),
		another: kit.Quiet(string(screen.Another), nil, v.another),
		follow:  widget.NewButton("Follow", v.toggleFollowing),
	}
	a.onward = kit.Row(2, a.follow, kit.Quiet(screen.ReadScreen, nil, v.host.ReadScreen), a.play, a.analyse, a.another)
	a.content = kit.CenteredFlow(6, kit.Row(6, a.hint, a.check, a.reveal, a.walk), a.onward, v.following.sign)
	return a
}

func (a *actions) show() {
	v := a.view
	session := v.session
	isGrid := session.isGrid()
	_, explains := session.coach()
	answered := session.result.Status.HasAnswer()

	a.hint.Importance = widget.MediumImportance
	if !session.revealed && !v.coaching() {
		a.hint.Importance = widget.HighImportance
	}
	a.reveal.Text = "Reveal"
	a.reveal.Icon = theme.VisibilityIcon()
	if session.revealed {
		a.reveal.Text = "Hide"
		a.reveal.Icon = theme.VisibilityOffIcon()
	}

	kit.ShowIf(isGrid && (!session.revealed || !session.entries.IsEmpty()), a.check)
	kit.ShowIf(!v.narrow && isGrid, a.walk)
	kit.EnableIf(explains || (answered && !isGrid), a.hint)
	kit.EnableIf(explains, a.check, a.walk)
	kit.EnableIf(answered, a.reveal, a.play, a.analyse)

	kit.ShowIf(v.following.possible() && v.host.Desktop.Direct(), a.follow)
	kit.ShowIf(v.following.active, v.following.sign)
	kit.ShowIf(!v.following.active, a.onward)

	a.play.Text = "Practise this"
	if !isGrid {
		a.play.Text = "Play on from here"
	}
	kit.ShowIf(v.host.Has(v.playScreen()), a.play)
	kit.ShowIf(!v.narrow && !isGrid && v.host.Has(screen.Play), a.analyse)
	kit.ShowIf(!v.narrow && isGrid && v.host.Has(screen.Practice), a.another)
}

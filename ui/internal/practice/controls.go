package practice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// controls are the parts of a table that can be seen.
type controls struct {
	content  fyne.CanvasObject
	board    *widgets.Board
	cover    fyne.CanvasObject // in place of the board during a pause
	confetti *confetti

	title, about, time *kit.Text
	pauser             *widget.Button

	body                            *fyne.Container
	tools                           fyne.CanvasObject
	undo, redo, wipe, hint, checker *widget.Button
	reveal                          *widget.Button
	keypad                          *keypad
	warning                         *kit.Banner
	hints                           *coach.Panel
	walk                            *coach.Walk
	help                            *kit.Text

	card           fyne.CanvasObject // of a finished puzzle
	result, remark *kit.Text
	next           *widget.Button
}

func (t *table) build(leave, another func()) {
	t.board, t.confetti = widgets.NewBoard(widgets.Play), newConfetti()
	t.cover = kit.Card(container.NewCenter(kit.Column(12,
		kit.Heading("Paused").Centered(),
		kit.Primary("Resume", theme.MediaPlayIcon(), func() { t.pause(false) }))))

	t.title, t.about, t.time = kit.Title("").Truncated(), kit.Caption("").Truncated(), kit.Title("")
	t.pauser = kit.Quiet("", theme.MediaPauseIcon(), func() { t.pause(!t.paused) })
	header := kit.Row(kit.Gap, kit.Quiet("Games", theme.NavigateBackIcon(), leave), kit.Grow(kit.Column(0, t.title, t.about)), t.time, t.pauser)

	t.undo = widget.NewButtonWithIcon("Undo", theme.ContentUndoIcon(), t.Undo)
	t.redo = widget.NewButtonWithIcon("Redo", theme.ContentRedoIcon(), t.Redo)
	t.wipe = widget.NewButtonWithIcon("Clear", theme.ContentClearIcon(), t.clear)
	t.hint = kit.Primary("Hint", kit.IconHint, t.Hint)
	t.checker = widget.NewButtonWithIcon("Check", theme.ConfirmIcon(), t.check)
	t.reveal = widget.NewButtonWithIcon("Reveal", theme.VisibilityIcon(), t.toggleAnswer)
	t.keypad = newKeypad(t.board, t.focusBoard)
	t.tools = kit.Column(kit.Gap, t.keypad.content, kit.Even(keyGap, t.undo, t.redo, t.wipe), kit.Even(keyGap, t.hint, t.checker, t.reveal))
	t.warning, t.hints, t.walk = kit.NewBanner(), coach.NewPanel(t.host.Jobs), coach.NewWalk(t.host.Jobs)
	t.help = kit.Caption("").Wrapped()

	t.result, t.remark = kit.Heading("").Centered(), kit.Muted("").Centered().Wrapped()
	t.next = kit.Primary("Another like this", nil, another)
	t.card = kit.Card(kit.Column(kit.Gap,
		kit.Inset(0, kit.Gap, kit.Column(4, t.result, t.remark)), t.next,
		kit.Even(keyGap, widget.NewButton("Play again", func() { t.lay(t.attempt.again()) }), widget.NewButton("Explain it", t.stepThrough))))

	panel := kit.Column(kit.Gap, t.tools, t.card, t.hints.Content(), t.walk.Content(), t.warning, t.help)
	t.body = container.New(&beside{footer: t.board.Footer}, container.NewStack(t.board, t.cover), panel)
	t.content = container.NewStack(kit.Inset(kit.Margin, kit.Margin, kit.Page(widest, kit.Column(kit.Gap, kit.Fixed(0, headerHeight, header), kit.Grow(t.body)))), t.confetti.content)
}

// refresh brings every control in line with the attempt.
func (t *table) refresh() {
	a, playable := t.attempt, t.inPlay() && t.exhibit == nil
	scene := widgets.Scene{Board: a.puzzle, Fill: a.now().entries, Notes: a.now().notes, Look: t.light.Look, Lit: t.light.Lit}
	warning := ""
	if t.exhibit != nil {
		scene.Fill, scene.Notes = *t.exhibit, nil
	} else if playable && len(t.clashes) > 0 {
		warning = kit.Sentence(t.clashes[0].Reason)
		for _, clash := range t.clashes {
			scene.Clashes = append(scene.Clashes, clash.Cells...)
		}
	}
	t.board.SetScene(scene)
	kit.ShowIf(!t.paused, t.board)
	kit.ShowIf(t.paused, t.cover)

	t.title.SetText(a.title())
	t.about.SetText(kit.Capital(a.about()))
	kit.ShowIf(a.about() != "", t.about)
	t.pauser.SetIcon(map[bool]fyne.Resource{false: theme.MediaPauseIcon(), true: theme.MediaPlayIcon()}[t.paused])
	t.reveal.SetText(map[bool]string{false: "Reveal", true: "Hide"}[t.exhibit != nil])
	t.help.SetText(t.board.Help())
	t.warning.Say(kit.Alarm, warning)
	kit.ShowIf(!a.finished, t.tools, t.help)
	kit.ShowIf(a.finished, t.card)
	if a.finished {
		t.hints.Content().Hide() // whose last move may have finished it
	}

	kit.EnableIf(!a.finished, t.pauser)
	kit.EnableIf(playable, t.board)
	kit.EnableIf(playable, t.keypad.buttons()...)
	kit.EnableIf(t.inPlay(), t.hint, t.checker, t.reveal)
	kit.EnableIf(t.inPlay() && a.canTravel(-1), t.undo)
	kit.EnableIf(t.inPlay() && a.canTravel(1), t.redo)
	kit.EnableIf(t.inPlay() && !a.now().isBlank(), t.wipe)
	t.body.Refresh()
	t.focusBoard()
}

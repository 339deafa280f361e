package practice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// controls are the parts of a puzzle view that can be seen.
type controls struct {
	content  fyne.CanvasObject
	board    *widgets.Board
	cover    fyne.CanvasObject // in place of the board during a pause
	confetti *confetti

	title, about, time             *kit.Text
	back, pauseButton, rulesButton *widget.Button

	body                                       *fyne.Container
	tools, actions                             *fyne.Container
	autoCrosses                                *widget.Check
	rules                                      fyne.CanvasObject
	rulesText                                  *kit.Text
	undo, redo, clearButton, hint, checkButton *widget.Button
	reveal                                     *widget.Button
	revealPlace                                fyne.CanvasObject
	keypad                                     *keypad
	warning                                    *kit.Banner
	hints                                      *coach.Panel
	walk                                       *coach.Walk
	help                                       *kit.Text

	card           fyne.CanvasObject // of a finished puzzle
	result, remark *kit.Text
	next           *widget.Button
}

func (v *puzzleView) build(leave, another func()) {
	v.board = widgets.NewBoard(widgets.Play)
	v.confetti = newConfetti()
	v.cover = kit.Card(container.NewCenter(kit.Column(12,
		kit.Heading("Paused").Centered(),
		kit.Primary("Resume", theme.MediaPlayIcon(), func() { v.pause(false) }))))
	v.tools = v.buildTools()
	v.card = v.buildResultCard(another)
	v.warning = kit.NewBanner()
	v.rules = v.buildRules()
	v.board.OnRune = v.typedRune
	v.hints = coach.NewPanel(v.host.Jobs)
	v.walk = coach.NewWalk(v.host.Jobs)
	v.help = kit.Caption("").Wrapped()

	panel := kit.Column(kit.Gap, v.tools, v.card, v.hints.Content(), v.walk.Content(), v.warning, v.rules, v.help)
	layout := &boardLayout{footer: v.board.Footer, spareHeight: v.spareHeight, arrange: v.arrange}
	v.body = container.New(layout, container.NewStack(v.board, v.cover), panel)
	header := kit.Fixed(0, headerHeight, v.buildHeader(leave))
	page := kit.Page(widest, kit.Column(kit.Gap, header, kit.Grow(v.body)))
	v.content = container.NewStack(kit.Inset(kit.Margin, kit.Margin, page), v.confetti.content)
	v.arrange(false)
}

func (v *puzzleView) buildHeader(leave func()) fyne.CanvasObject {
	v.title = kit.Title("").Truncated()
	v.about = kit.Caption("").Truncated()
	v.time = kit.Title("")
	v.pauseButton = kit.Quiet("", theme.MediaPauseIcon(), func() { v.pause(!v.paused) })
	v.back = kit.Quiet("", theme.NavigateBackIcon(), leave)
	v.rulesButton = kit.Quiet("", theme.HelpIcon(), v.toggleRules)
	names := kit.Grow(kit.Column(0, v.title, v.about))
	return kit.Row(keyGap, v.back, names, v.time, v.pauseButton, v.rulesButton)
}

func (v *puzzleView) buildTools() *fyne.Container {
	v.undo = widget.NewButtonWithIcon("Undo", theme.ContentUndoIcon(), v.Undo)
	v.redo = widget.NewButtonWithIcon("Redo", theme.ContentRedoIcon(), v.Redo)
	v.clearButton = widget.NewButtonWithIcon("Clear", theme.ContentClearIcon(), v.clear)
	v.hint = kit.Primary("Hint", kit.IconHint, v.Hint)
	v.checkButton = widget.NewButton("Check", v.check)
	v.reveal = widget.NewButton("Reveal", v.toggleAnswer)
	v.revealPlace = kit.Fixed(v.reveal.MinSize().Width, 0, v.reveal) // as wide when it says "Hide"
	v.keypad = newKeypad(v.board, v.fillNotes, v.focusBoard)
	v.autoCrosses = widget.NewCheck("Automatic crosses", v.setAutoCrosses)
	v.autoCrosses.Checked = v.choices.AutoCrosses
	v.actions = kit.Column(kit.Gap)
	return kit.Column(kit.Gap, v.keypad.content, v.actions, v.autoCrosses)
}

// arrange makes the tools low enough to fit under the board, or spreads them out beside it.
func (v *puzzleView) arrange(stacked bool) {
	v.keypad.arrange(stacked)

	labels := map[*widget.Button]string{
		v.undo: "Undo", v.redo: "Redo", v.clearButton: "Clear", v.back: "Games", v.rulesButton: "Rules",
	}
	for button, label := range labels {
		if stacked {
			label = ""
		}
		button.SetText(label)
	}

	if stacked {
		row := kit.Even(keyGap, v.hint, v.checkButton, v.revealPlace, v.undo, v.redo, v.clearButton)
		v.actions.Objects = []fyne.CanvasObject{row}
	} else {
		v.actions.Objects = []fyne.CanvasObject{
			kit.Even(keyGap, v.undo, v.redo, v.clearButton),
			kit.Even(keyGap, v.hint, v.checkButton, v.revealPlace),
		}
	}
}

// spareHeight is what the window leaves for the board, with the tools under it or beside it.
func (v *puzzleView) spareHeight(stacked bool) float32 {
	const menuBar = 36
	var under float32 = kit.Margin
	if stacked {
		under = 2*kit.Gap + v.tools.MinSize().Height
	}
	taken := menuBar + kit.Margin + headerHeight + kit.Gap + under
	return v.host.Window.Canvas().Size().Height - taken
}

func (v *puzzleView) buildResultCard(another func()) fyne.CanvasObject {
	v.result = kit.Heading("").Centered()
	v.remark = kit.Muted("").Centered().Wrapped()
	v.next = kit.Primary("Another like this", nil, another)
	again := widget.NewButton("Play again", func() { v.setAttempt(v.attempt.again()) })
	explain := widget.NewButton("Step through", v.stepThrough)
	return kit.Card(kit.Column(kit.Gap,
		kit.Inset(0, kit.Gap, kit.Column(4, v.result, v.remark)),
		v.next,
		kit.Even(keyGap, again, explain)))
}

// refresh brings every control in line with the attempt.
func (v *puzzleView) refresh() {
	v.refreshBoard()
	v.refreshLabels()
	v.enableControls()
	v.body.Refresh()
	v.focusBoard()
}

// takesMoves reports whether the board is in play and shows the player's own entries.
func (v *puzzleView) takesMoves() bool { return v.inPlay() && v.revealed == nil }

func (v *puzzleView) refreshBoard() {
	step := v.attempt.current()
	scene := widgets.Scene{
		Board:  v.attempt.puzzle,
		Colors: v.attempt.colors,
		Fill:   step.entries,
		Notes:  step.notes,
	}
	v.lightUp(&scene)
	if scene.Diagram.Known.Crosses == nil { // a hint brings its own
		scene.Diagram.Known.Crosses = v.crosses()
	}
	warning := ""
	if v.revealed != nil {
		scene.Fill = *v.revealed
		scene.Notes = nil
	} else if v.takesMoves() && len(v.clashes) > 0 {
		warning = say.Sentence(v.clashes[0].Reason)
		for _, clash := range v.clashes {
			scene.Clashes = append(scene.Clashes, clash.Cells...)
		}
	}
	v.board.SetScene(scene)
	v.keypad.count(v.attempt.state(step), v.attempt.gestures().Aids.Left)
	kit.ShowIf(!v.paused, v.board)
	kit.ShowIf(v.paused, v.cover)
	v.warning.Say(kit.Alarm, warning)
}

func (v *puzzleView) refreshLabels() {
	a := v.attempt
	v.title.SetText(a.title())
	v.about.SetText(say.Capital(a.about()))
	kit.ShowIf(a.about() != "", v.about)
	if v.paused {
		v.pauseButton.SetIcon(theme.MediaPlayIcon())
	} else {
		v.pauseButton.SetIcon(theme.MediaPauseIcon())
	}
	if v.revealed != nil {
		v.reveal.SetText("Hide")
	} else {
		v.reveal.SetText("Reveal")
	}
	v.help.SetText(v.board.Help())
	kit.ShowIf(!a.finished, v.tools, v.help)
	kit.ShowIf(a.finished, v.card)
	if a.finished {
		v.hints.Content().Hide() // whose last move may have finished it
	}
}

func (v *puzzleView) enableControls() {
	a := v.attempt
	kit.EnableIf(!a.finished, v.pauseButton)
	kit.EnableIf(v.takesMoves(), v.board)
	kit.EnableIf(v.takesMoves(), v.keypad.buttons()...)
	kit.EnableIf(v.inPlay(), v.hint, v.checkButton, v.reveal)
	kit.EnableIf(v.inPlay() && a.canMoveInHistory(-1), v.undo)
	kit.EnableIf(v.inPlay() && a.canMoveInHistory(1), v.redo)
	kit.EnableIf(v.inPlay() && !a.current().isBlank(), v.clearButton)
}

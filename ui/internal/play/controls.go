package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// controls are the game view's parts on show.
type controls struct {
	content    *fyne.Container
	board      *widgets.DuelBoard
	playerBars [2]*playerBar // above the board and below it
	bar        *evaluationBar
	score      *kit.Text
	scoreWords *kit.Text
	scoreLine  fyne.CanvasObject

	title       *kit.Text
	more        *widget.Button
	context     *fyne.Container // what the screen puts under the title
	training    *fyne.Container // in its place for a table's puzzle, whose task must show first in a narrow window
	rating      *kit.Text       // which the screen puts there for a puzzle
	banner      *kit.Banner
	opening     *kit.Text
	openingLine fyne.CanvasObject
	lines       *linePanel
	pencil      *widget.Button
	graph       *graph
	moves       *moveList
	back        [2]*widget.Button
	onward      [2]*widget.Button
	buttons     [4]*widget.Button
}

func (v *gameView) build() {
	v.board = widgets.NewDuelBoard()
	v.board.OnMove = v.moved
	v.board.OnJump = v.refresh
	v.board.OnRefused = v.refused
	v.board.OnAmbiguous = v.askWhichWay
	v.board.OnUnplan = func() { v.plan(duel.Move{}) }
	v.board.OnShape = v.drawShape
	v.board.OnKey = v.typedKey
	v.playerBars = [2]*playerBar{newPlayerBar(), newPlayerBar()}
	v.bar = newEvaluationBar()

	panel, arrange := v.buildPanel()
	layout := &gameLayout{arrange: arrange, window: v.host.Window.Canvas()}
	placed := container.New(layout, v.playerBars[0].content, v.bar, v.board, v.playerBars[1].content, panel)
	v.content = kit.Inset(kit.Margin, 12, placed)
}

// buildPanel makes all that stands beside the board, or under it. In either order,
// a notice that grows takes its room from the list of moves and moves no button of the game.
func (v *gameView) buildPanel() (panel *fyne.Container, arrange func(stacked bool)) {
	v.title = kit.Title("").Truncated()
	v.more = kit.Quiet("", theme.MoreVerticalIcon(), v.showMenu)
	v.context = kit.Column(kit.Gap / 2)
	v.training = kit.Column(kit.Gap / 2)
	v.rating = kit.NewText("").Bold().Truncated()
	v.banner = kit.NewBanner()
	for i := range v.buttons {
		v.buttons[i] = widget.NewButton("", nil)
	}
	heading := kit.Row(2, kit.Grow(v.title), kit.Quiet("New game", nil, v.navigation.choose), v.more)
	sheet := kit.Grow(v.buildScoreSheet())
	buttons := kit.Column(kit.Gap/2,
		v.buildSteps(),
		kit.Even(kit.Gap/2, v.buttons[0], v.buttons[1]),
		kit.Even(kit.Gap/2, v.buttons[2], v.buttons[3]))

	panel = kit.Column(kit.Gap)
	arrange = func(stacked bool) {
		v.moves.claimRoom(stacked)
		if stacked {
			panel.Objects = []fyne.CanvasObject{heading, v.context, buttons, v.banner, v.training, sheet}
		} else {
			panel.Objects = []fyne.CanvasObject{heading, v.context, v.training, sheet, v.banner, buttons}
		}
	}
	arrange(false)
	return panel, arrange
}

// buildScoreSheet makes the card with the evaluation and the moves.
func (v *gameView) buildScoreSheet() fyne.CanvasObject {
	v.score = kit.NewText("").Bold()
	v.scoreWords = kit.Caption("").Truncated()
	scoreRow := kit.Row(0, kit.Grow(v.scoreWords), v.score)
	v.scoreLine = kit.Column(2, kit.Inset(kit.Gap, 3, scoreRow), widget.NewSeparator())
	v.graph = newGraph(v.goTo)
	v.moves = newMoveList(v.visit, v.showMoveMenuAt)
	v.lines = newLinePanel(v.host.Jobs, v.explore)
	v.opening = kit.Caption("").Truncated()
	v.openingLine = kit.Inset(kit.Gap, 2, v.opening)
	column := kit.Column(2, v.scoreLine, v.lines.content, v.graph, v.openingLine, kit.Grow(v.moves.content))
	sheet := kit.NewPanel(kit.ColorSurface, kit.Inset(4, 4, column))
	sheet.Outline = theme.ColorNameSeparator
	return sheet
}

// buildSteps makes the buttons that step through the moves.
func (v *gameView) buildSteps() fyne.CanvasObject {
	step := func(icon fyne.Resource, key fyne.KeyName) *widget.Button {
		return kit.Quiet("", icon, func() { v.typedKey(&fyne.KeyEvent{Name: key}) })
	}
	v.back[0] = step(theme.MediaSkipPreviousIcon(), fyne.KeyHome)
	v.back[1] = step(theme.NavigateBackIcon(), fyne.KeyLeft)
	v.onward[0] = step(theme.NavigateNextIcon(), fyne.KeyRight)
	v.onward[1] = step(theme.MediaSkipNextIcon(), fyne.KeyEnd)
	v.pencil = kit.Quiet("", theme.DocumentCreateIcon(), v.showMoveMenu)
	steps := kit.Even(0, v.back[0], v.back[1], v.onward[0], v.onward[1], v.pencil)
	return kit.Row(0, kit.Grow(steps), kit.Quiet("Flip", nil, v.flip))
}

// tallNotice is the height of a notice of five lines. Up to it, one that grows does not make the list of moves scroll.
const tallNotice = 120

// refresh brings every part in line with the match.
func (v *gameView) refresh() {
	m := v.match
	shown := v.shown()
	status := v.status()
	v.updateLines()
	v.board.SetScene(v.scene(status))
	for i, side := range [2]duel.Side{v.bottom.Other(), v.bottom} {
		v.playerBars[i].show(m, shown, side)
		v.playerBars[i].showClock(m, v.node, v.now())
	}
	v.updateEvaluation()

	v.title.SetText(m.title())
	var offers []fyne.CanvasObject
	for _, o := range status.offers {
		offers = append(offers, widget.NewButton(o.label, o.take))
	}
	v.banner.Say(status.tone, status.text, offers...)
	v.updateGraph()
	v.updateOpening()
	v.updateRating()
	kit.EnableIf(v.node.Parent() != nil, v.back[0], v.back[1])
	kit.EnableIf(v.node.Next() != nil, v.onward[0])
	kit.EnableIf(!v.atEnd(), v.onward[1])
	kit.EnableIf(m.studied(), v.pencil)
	actions := v.actions()
	for i, button := range v.buttons {
		kit.ShowIf(i < len(actions), button)
		if i < len(actions) {
			actions[i].applyTo(button)
		}
	}
	v.content.Refresh()
	v.moves.show(m.tree, v.node, max(tallNotice-v.banner.Size().Height, 0))
}

func (v *gameView) scene(status notice) widgets.DuelScene {
	position := v.node.Position()
	scene := widgets.DuelScene{
		Position: position,
		Last:     v.node.Move(),
		Flipped:  v.bottom != position.Rules().Bottom,
		Labels:   !v.choices.HideLabels,
		Lit:      status.lit,
		Good:     status.good,
		Bad:      status.bad,
		Shapes:   v.node.Shapes(),
		Planned:  v.premove.chosen.Path,
	}
	if v.lines.lines != nil && status.good == nil {
		scene.Best = v.lines.lines[0].Line[0].Path
	}
	switch {
	case v.yourMove() || v.match.studied():
		scene.Moves = position.Moves()
	case v.canPremove():
		scene.Moves = v.premove.offersIn(position)
		scene.Early = true
	}
	return scene
}

// An action is what one of the game view's buttons does just now.
type action struct {
	label    string
	icon     fyne.Resource
	do       func()
	disabled bool
	primary  bool
}

func (a action) applyTo(button *widget.Button) {
	button.Text = a.label
	button.Icon = a.icon
	button.OnTapped = a.do
	button.Importance = widget.MediumImportance
	if a.primary {
		button.Importance = widget.HighImportance
	}
	kit.EnableIf(!a.disabled, button)
}

func (v *gameView) actions() []action {
	m := v.match
	_, reversible := m.earlier()
	hint := action{label: "Hint", icon: kit.IconHint, do: v.hint, disabled: !v.canHint()}
	takeBack := action{label: "Take back", icon: theme.ContentUndoIcon(), do: v.takeBack, disabled: !reversible}
	playOn := action{label: "Play on from here", do: v.playOn}
	analyse := action{label: "Analyse", do: v.toggleAnalysis, disabled: !m.studied()}
	if v.analysing() {
		analyse.label = "Stop analysing"
	}
	next := action{label: "Next puzzle", do: v.navigation.nextPuzzle, primary: !m.open()}

	switch {
	case m.puzzle != nil && m.open():
		solution := action{label: "Reveal", icon: theme.VisibilityIcon(), do: v.giveUp}
		return []action{hint, solution, next}
	case m.puzzle != nil:
		return []action{analyse, playOn, next}
	case m.replay:
		hint.label = "Best move"
		return []action{hint, playOn, analyse, v.reviewAction()}
	case !m.open():
		rematch := action{label: "Rematch", do: v.rematch}
		return []action{takeBack, rematch, analyse, v.reviewAction()}
	case m.watched():
		return []action{v.pauseAction(), playOn}
	case v.paused:
		return []action{v.pauseAction()}
	}
	draw := action{label: "Offer draw", do: v.offerDraw, disabled: !m.personToMove()}
	resign := action{label: "Resign", do: v.resign}
	return []action{hint, takeBack, draw, resign}
}

func (v *gameView) pauseAction() action {
	if v.paused {
		return action{label: "Resume", icon: theme.MediaPlayIcon(), do: v.togglePause, primary: true}
	}
	return action{label: "Pause", icon: theme.MediaPauseIcon(), do: v.togglePause}
}

func (v *gameView) reviewAction() action {
	switch {
	case v.review.running():
		return action{label: "Stop", icon: theme.MediaStopIcon(), do: v.stopReview}
	case v.match.tree.Reviewed():
		return action{label: "Next mistake", do: v.nextMistake, disabled: len(v.match.mistakes()) == 0, primary: true}
	}
	noMoves := v.match.game.Plies() == 0
	return action{label: "Review", icon: theme.SearchIcon(), do: v.startReview, disabled: noMoves, primary: true}
}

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

// controls are the table's parts on show.
type controls struct {
	content   *fyne.Container
	board     *widgets.DuelBoard
	seats     [2]*seat // above the board and below it
	bar       *evaluationBar
	score     *kit.Text
	scoreLine fyne.CanvasObject

	title   *kit.Text
	more    *widget.Button
	context *fyne.Container // what the screen puts under the title
	banner  *kit.Banner
	graph   *graph
	moves   *moveList
	back    [2]*widget.Button
	onward  [2]*widget.Button
	buttons [4]*widget.Button
}

func (t *table) build() {
	t.board = widgets.NewDuelBoard()
	t.board.OnMove, t.board.OnJump, t.board.OnRefused, t.board.OnKey = t.moved, t.refresh, t.refused, t.typedKey
	t.seats, t.bar, t.score = [2]*seat{newSeat(), newSeat()}, newEvaluationBar(), kit.NewText("").Bold()
	t.scoreLine = kit.Column(2, kit.Inset(kit.Gap, 3, kit.Row(0, kit.Grow(kit.Caption("Evaluation")), t.score)), widget.NewSeparator())
	t.title, t.banner, t.context = kit.Title("").Truncated(), kit.NewBanner(), kit.Column(kit.Gap/2)
	t.more = kit.Quiet("", theme.MoreVerticalIcon(), t.showMenu)
	t.graph, t.moves = newGraph(t.goTo), newMoveList(t.goTo)

	step := func(icon fyne.Resource, key fyne.KeyName) *widget.Button {
		return kit.Quiet("", icon, func() { t.typedKey(&fyne.KeyEvent{Name: key}) })
	}
	t.back = [2]*widget.Button{step(theme.MediaSkipPreviousIcon(), fyne.KeyHome), step(theme.NavigateBackIcon(), fyne.KeyLeft)}
	t.onward = [2]*widget.Button{step(theme.NavigateNextIcon(), fyne.KeyRight), step(theme.MediaSkipNextIcon(), fyne.KeyEnd)}
	steps := kit.Even(0, t.back[0], t.back[1], t.onward[0], t.onward[1], kit.Quiet("Flip", nil, t.flip))
	sheet := kit.NewPanel(kit.ColorSurface, kit.Inset(4, 4, kit.Column(2, t.scoreLine, t.graph, kit.Grow(t.moves.list), widget.NewSeparator(), steps)))
	sheet.Outline = theme.ColorNameSeparator

	for i := range t.buttons {
		t.buttons[i] = widget.NewButton("", nil)
	}
	panel := kit.Column(kit.Gap,
		kit.Row(2, kit.Grow(t.title), kit.Quiet("New", theme.ContentAddIcon(), t.doors.choose), t.more),
		t.context, t.banner, kit.Grow(sheet),
		kit.Even(kit.Gap, t.buttons[0], t.buttons[1]), kit.Even(kit.Gap, t.buttons[2], t.buttons[3]))
	t.content = kit.Inset(kit.Margin, 12, container.New(&tableLayout{}, t.seats[0].content, t.bar, t.board, t.seats[1].content, panel))
}

// refresh brings every part in line with the match.
func (t *table) refresh() {
	m, shown, status := t.match, t.shown(), t.status()
	scene := widgets.DuelScene{
		Position: shown.Position(), Flipped: t.bottom != m.rules().Bottom, Labels: !t.choices.HideLabels,
		Lit: status.lit, Good: status.good, Bad: status.bad,
	}
	if t.ply > 0 {
		scene.Last = shown.Moves()[t.ply-1]
	}
	if t.yourMove() {
		scene.Moves = scene.Position.Moves()
	}
	t.board.SetScene(scene)
	for i, side := range [2]duel.Side{t.bottom.Other(), t.bottom} {
		t.seats[i].show(m, shown, side)
		t.seats[i].showClock(m, t.now())
	}
	t.gauge()

	t.title.SetText(m.title())
	var offers []fyne.CanvasObject
	for _, o := range status.offers {
		offers = append(offers, widget.NewButton(o.label, o.take))
	}
	t.banner.Say(status.tone, status.text, offers...)
	t.graph.show(m.game, t.review, t.ply)
	kit.EnableIf(t.ply > 0, t.back[0], t.back[1])
	kit.EnableIf(t.ply < m.game.Plies(), t.onward[0], t.onward[1])
	actions := t.actions()
	for i, button := range t.buttons {
		if kit.ShowIf(i < len(actions), button); i < len(actions) {
			actions[i].dress(button)
		}
	}
	t.content.Refresh()
	t.moves.show(m.game, t.review, t.ply)
}

// An action is what one of the table's buttons does just now.
type action struct {
	label   string
	icon    fyne.Resource
	do      func()
	enabled bool
	primary bool
}

func (a action) dress(button *widget.Button) {
	button.Text, button.Icon, button.OnTapped, button.Importance = a.label, a.icon, a.do, widget.MediumImportance
	if a.primary {
		button.Importance = widget.HighImportance
	}
	kit.EnableIf(a.enabled, button)
}

func (t *table) actions() []action {
	m := t.match
	_, reversible := m.earlier()
	hint := action{"Hint", kit.IconHint, t.hint, t.canHint(), false}
	takeBack := action{"Take back", theme.ContentUndoIcon(), t.takeBack, reversible, false}
	playOn := action{"Play on", nil, t.playOn, true, false}
	next := action{"Next puzzle", nil, t.doors.nextPuzzle, true, !m.open()}
	pause := action{"Pause", theme.MediaPauseIcon(), t.togglePause, true, false}
	if t.paused {
		pause = action{"Resume", theme.MediaPlayIcon(), t.togglePause, true, true}
	}
	review := action{"Review", theme.SearchIcon(), t.startReview, m.game.Plies() > 0, true}
	if t.review.running() {
		review = action{"Stop", theme.MediaStopIcon(), t.stopReview, true, false}
	} else if t.review != nil {
		review = action{"Next mistake", nil, t.nextMistake, t.review.hasMistakes(), true}
	}
	switch {
	case m.puzzle != nil && m.open():
		return []action{hint, {"Solution", theme.VisibilityIcon(), t.giveUp, true, false}, next}
	case m.puzzle != nil:
		return []action{playOn, next}
	case m.replay:
		hint.label = "Best move"
		return []action{hint, playOn, review}
	case !m.open():
		return []action{takeBack, playOn, {"Rematch", nil, t.rematch, true, false}, review}
	case m.watched():
		return []action{pause, playOn}
	case t.paused:
		return []action{pause}
	}
	return []action{hint, takeBack, {"Offer draw", nil, t.offerDraw, m.personToMove(), false}, {"Resign", nil, t.resign, true, false}}
}

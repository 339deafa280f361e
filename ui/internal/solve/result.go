package solve

import (
	"errors"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
	"puzzle-arena/widgets"
)

// narrowBelow is the width under which the answer stands alone.
const narrowBelow = 500

// A resultView shows a session: the answer on the picture, the reading beside it, and what can be said of both.
type resultView struct {
	screen  *solveScreen
	host    *screen.Host
	session *session
	content fyne.CanvasObject
	narrow  bool

	header                    *header
	panes                     *panes
	picturePane, readingPane  fyne.CanvasObject
	pictureCaption            fyne.CanvasObject
	picture                   *pictureView
	crop                      *crop // nil for a typed puzzle
	board                     *widgets.Board
	readingCaption            *kit.Text
	undo, redo                *widget.Button
	markBoard                 *widget.Button
	openReading, closeReading *widget.Button
	lengths                   *kit.Text // of the words, while the reading that has them is out of sight

	verdict   *kit.Banner
	others    *kit.Banner
	stepper   *stepper
	notes     *kit.Text
	inspector *inspector
	words     *wordPanel
	position  *positionPanel
	actions   *actions
	following *following

	hints *coach.Panel
	walk  *coach.Walk
	light coach.Light
	step  *coach.Step // of the walk, while there is one

	copying, grading *job.Lane
}

func newResultView(s *solveScreen) *resultView {
	v := &resultView{
		screen:         s,
		host:           s.host,
		picture:        newPictureView(s.host),
		board:          widgets.NewBoard(widgets.Correct),
		readingCaption: kit.Caption("").Truncated(),
		undo:           kit.Quiet("", theme.ContentUndoIcon(), s.Undo),
		redo:           kit.Quiet("", theme.ContentRedoIcon(), s.Redo),
		verdict:        kit.NewBanner(),
		others:         kit.NewBanner(),
		notes:          kit.Caption("").Wrapped().Centered(),
		lengths:        kit.Muted("").Wrapped().Centered(),
		words:          newWordPanel(s.host, s.correct),
		position:       newPositionPanel(s.host),
		copying:        s.host.Jobs.NewLane(),
		grading:        s.host.Jobs.NewLane(),
	}
	v.picture.onTapped = v.tapPicture
	v.board.OnCorrect = s.edit
	v.board.OnEraseOpen = s.eraseEntry
	v.header = newHeader(v)
	v.following = newFollowing(v)
	v.actions = newActions(v)
	v.inspector = newInspector(v)
	v.stepper = newStepper(v)
	v.prepareCoaching()
	v.content = kit.Responsive(narrowBelow, v.setNarrow, v.layOut())
	return v
}

func (v *resultView) layOut() fyne.CanvasObject {
	v.markBoard = kit.Quiet(string(screen.MarkBoard), kit.IconMark, v.screen.markResult)
	v.openReading = kit.Quiet("Show the reading", theme.GridIcon(), v.toggleReading)
	v.closeReading = kit.Quiet("", theme.CancelIcon(), v.toggleReading)
	v.pictureCaption = kit.Row(0, kit.Grow(kit.Caption("Your picture")), v.markBoard, v.openReading)
	v.picturePane = pane(v.pictureCaption, v.picture)
	v.readingPane = pane(kit.Row(0, kit.Grow(v.readingCaption), v.undo, v.redo, v.closeReading), v.board)
	messages := kit.Column(6,
		v.lengths, v.inspector.content, v.hints.Content(), v.walk.Content(),
		v.words.content, v.position.content, v.verdict, v.others, v.notes)

	v.panes = &panes{aspect: 1, footer: v.board.Footer}
	boards := container.New(v.panes, v.picturePane, v.readingPane, messages)
	foot := kit.Column(0, kit.Fixed(1, kit.Gap, kit.Grow()), v.actions.content)
	return kit.Column(0, v.header.content, kit.Grow(boards), foot)
}

func (v *resultView) setNarrow(narrow bool) {
	v.narrow = narrow
	v.refresh()
}

func (v *resultView) begin(session *session) {
	v.end()
	v.session = session
	v.refresh()
}

// end lets go of the session and its picture.
func (v *resultView) end() {
	v.session = nil
	v.crop = nil
	v.following.stop()
	v.stopCoaching()
	v.inspector.close()
	v.grading.Cancel()
	v.header.seenBefore("")
	v.picture.clear()
}

func (v *resultView) seenBefore(when string) {
	v.header.seenBefore(when)
	v.header.content.Refresh()
}

// refresh brings everything on show in line with the session.
func (v *resultView) refresh() {
	if v.session == nil {
		return
	}
	result := v.session.result
	v.inspector.follow()
	v.showBoards()
	v.header.show()
	v.actions.show()
	answer, revealed := v.session.answer()
	busy := v.inspector.content.Visible() || v.coaching()
	wordsWanted := revealed || (!result.Status.HasAnswer() && !v.narrow)
	v.words.show(result.Board(), answer, wordsWanted && !busy)
	v.position.show(result, revealed, !busy)
	v.choosePanes()
	v.showVerdict()
	v.showOthers(busy)

	kit.EnableIf(len(v.session.earlier) > 0, v.undo)
	kit.EnableIf(len(v.session.later) > 0, v.redo)
	v.readingCaption.SetText("Click a cell to change it")
	if v.crop != nil {
		v.readingCaption.SetText("As read · click to correct")
	}
	rows, cols := result.Board().Size()
	v.panes.aspect = float32(rows) / float32(cols)
	v.content.Refresh()
}

// fills returns what to draw on the reading, and on the picture, which carries the whole answer or nothing.
func (v *resultView) fills() (onBoard, onPicture solver.Fill) {
	if v.step != nil {
		return v.step.Fill, solver.Fill{}
	}
	if answer, revealed := v.session.answer(); revealed {
		return answer, answer
	}
	return v.session.entries, solver.Fill{}
}

func (v *resultView) showBoards() {
	result := v.session.result
	onBoard, onPicture := v.fills()
	scene := widgets.Scene{
		Board:  result.Board(),
		Fill:   onBoard,
		Doubts: v.session.doubts(),
	}
	v.lightUp(&scene)
	if !v.coaching() {
		scene.Differences = v.session.differences()
	}
	if cells := v.inspector.cells(); cells != nil {
		scene.Lit = cells
	}
	if clash, ok := errors.AsType[*solver.Clash](result.Err); ok && !v.session.untouched() {
		scene.Clashes = clash.Cells
	}
	if result.Picture == nil {
		v.crop = nil
		v.board.SetScene(scene)
		return
	}
	scene.Colors = result.Picture.Look.Cells
	scene.Icons = result.Reading().Icons(result.Picture.Image)
	scene.Odds = result.Picture.Odds
	v.board.SetScene(scene)

	board := newCrop(result.Picture.Image, result.Picture.Frame.Bounds(boardMargin))
	if v.crop != nil && v.crop.picture == board.picture && v.crop.part == board.part {
		board = v.crop
	}
	v.crop = board
	withHint := v.hintPainter(scene)
	v.picture.show(board.part, func(scale float64) image.Image {
		return withHint(board.marked(result, onPicture, scale))
	})
}

// tapPicture corrects as a click on the reading would.
// Where that is out of sight, a click is only for the window's focus.
func (v *resultView) tapPicture(point vision.Point) {
	frame := v.session.result.Picture.Frame
	x, y := frame.ToBoard(point)
	onBoard := x >= 0 && y >= 0 && x < float64(frame.Cols) && y < float64(frame.Rows)
	if onBoard && v.readingPane.Visible() {
		v.board.ActAt(x, y)
	}
}

func (v *resultView) typedKey(event *fyne.KeyEvent) {
	steps := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}
	step, sideways := steps[event.Name]
	switch {
	case event.Name == fyne.KeyEscape:
		v.stopCoaching()
		v.inspector.close()
		v.refresh()
	case sideways && v.step != nil:
		v.walk.Move(step)
	case sideways || event.Name == fyne.KeyUp || event.Name == fyne.KeyDown:
		if !v.readingPane.Visible() {
			v.toggleReading()
		}
		v.putCursor(solver.At(solver.Cell{}))
	}
}

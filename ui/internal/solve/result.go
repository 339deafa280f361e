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

	header                   *header
	panes                    *panes
	picturePane, readingPane fyne.CanvasObject
	picture                  *pictureView
	cutting                  *cutting // nil for a typed puzzle
	board                    *widgets.Board
	readingCaption           *kit.Text
	undo, redo               *widget.Button

	verdict   *kit.Banner
	stepper   *stepper
	notes     *kit.Text
	inspector *inspector
	words     *wordPanel
	position  *positionPanel
	actions   *actions

	hints *coach.Panel
	walk  *coach.Walk
	light coach.Light
	step  *coach.Step // of the walk, while there is one

	copying, grading *job.Lane
}

func newResultView(s *solveScreen) *resultView {
	v := &resultView{screen: s, host: s.host, verdict: kit.NewBanner()}
	v.copying, v.grading = s.host.Jobs.NewLane(), s.host.Jobs.NewLane()
	v.picture, v.board = newPictureView(s.host), widgets.NewBoard(widgets.Correct)
	v.panes = &panes{aspect: 1, footer: v.board.Footer}
	v.picture.onTapped, v.board.OnCorrect = v.tapPicture, s.correct
	v.header, v.actions, v.inspector, v.stepper = newHeader(v), newActions(v), newInspector(v), newStepper(v)
	v.words, v.position = newWordPanel(s.host, s.correct), newPositionPanel(s.host)
	v.notes, v.readingCaption = kit.Caption("").Wrapped().Centered(), kit.Caption("").Truncated()
	v.prepareCoaching()

	v.undo, v.redo = kit.Quiet("", theme.ContentUndoIcon(), s.Undo), kit.Quiet("", theme.ContentRedoIcon(), s.Redo)
	v.picturePane = pane(kit.Row(0, kit.Grow(kit.Caption("Your picture")), kit.Quiet(string(screen.MarkBoard), kit.IconMark, s.markResult)), v.picture)
	v.readingPane = pane(kit.Row(0, kit.Grow(v.readingCaption), v.undo, v.redo), v.board)
	messages := kit.Column(6, v.inspector.content, v.hints.Content(), v.walk.Content(), v.words.content, v.position.content, v.verdict, v.notes)
	boards := container.New(v.panes, v.picturePane, v.readingPane, messages)
	body := kit.Column(0, v.header.content, kit.Grow(boards), kit.Column(0, kit.Fixed(1, kit.Gap, kit.Grow()), v.actions.content))
	v.content = kit.Responsive(narrowBelow, func(narrow bool) {
		if v.narrow = narrow; v.session != nil {
			v.refresh()
		}
	}, body)
	return v
}

func (v *resultView) begin(session *session) {
	v.end()
	v.session = session
	v.refresh()
}

// end lets go of the session and its picture.
func (v *resultView) end() {
	v.session, v.cutting = nil, nil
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
	v.words.show(result.Board, answer, !busy && (revealed || !result.Status.HasAnswer()) && (!v.narrow || revealed))
	v.position.show(result, revealed, !busy)
	v.showVerdict()

	kit.EnableIf(len(v.session.earlier) > 0, v.undo)
	kit.EnableIf(len(v.session.later) > 0, v.redo)
	v.readingCaption.SetText("Click a cell to change it")
	if v.cutting != nil {
		v.readingCaption.SetText("As read · click to correct")
	}
	// With room for one, the reading takes the picture's place while it has more to show.
	readingAlone := v.cutting == nil || v.narrow && (busy || v.session.hinted && !revealed)
	kit.ShowIf(!readingAlone, v.picturePane)
	kit.ShowIf(readingAlone || !v.narrow, v.readingPane)
	rows, cols := result.Board.Size()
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
	scene := widgets.Scene{Board: result.Board, Fill: onBoard, Doubts: v.session.doubts(), Look: v.light.Look, Lit: v.light.Lit}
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
		v.cutting = nil
		v.board.SetScene(scene)
		return
	}
	scene.Colors, scene.Odds = result.Picture.Look.Cells, result.Picture.Odds
	v.board.SetScene(scene)

	board := cut(result.Picture.Image, result.Picture.Frame.Bounds(boardMargin))
	if v.cutting != nil && v.cutting.picture == board.picture && v.cutting.part == board.part {
		board = v.cutting
	}
	v.cutting = board
	v.picture.show(board.part, func(scale float64) image.Image {
		marked, _ := board.marked(result, onPicture, scale)
		return marked
	})
}

// tapPicture corrects as a click on the reading would. Where that is out of sight, a click is only for the window's focus.
func (v *resultView) tapPicture(point vision.Point) {
	frame := v.session.result.Picture.Frame
	x, y := frame.ToBoard(point)
	if v.readingPane.Visible() && x >= 0 && y >= 0 && x < float64(frame.Cols) && y < float64(frame.Rows) {
		v.board.ActAt(x, y)
	}
}

func (v *resultView) typedKey(event *fyne.KeyEvent) {
	steps := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}
	switch step, sideways := steps[event.Name]; {
	case event.Name == fyne.KeyEscape:
		v.stopCoaching()
		v.inspector.close()
		v.refresh()
	case sideways && v.step != nil:
		v.walk.Move(step)
	case (sideways || event.Name == fyne.KeyUp || event.Name == fyne.KeyDown) && v.readingPane.Visible():
		v.board.Select(solver.At(solver.Cell{}))
	}
}

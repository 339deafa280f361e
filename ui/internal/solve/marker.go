package solve

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
	"puzzle-arena/widgets"
)

const largestSide = 20 // no game has more rows or columns

// A layout is a game whose boards can be marked or entered.
type layout struct {
	kind  solver.Kind
	name  string
	usual int // side
	blank func(rows, cols int) (solver.Board, error)
}

func layouts() []layout {
	var all []layout
	for _, game := range games.All {
		blank := func(rows, cols int) (solver.Board, error) { return game.Blank(rows, cols) }
		all = append(all, layout{game.Kind, game.Name, game.Sizes[len(game.Sizes)/2], blank})
	}
	return append(all, chessLayout)
}

// sizes lists the numbers for which a board exists.
func (l layout) sizes(shape func(n int) (rows, cols int)) []string {
	var sizes []string
	for n := 1; n <= largestSide; n++ {
		if _, err := l.blank(shape(n)); err == nil {
			sizes = append(sizes, strconv.Itoa(n))
		}
	}
	return sizes
}

type markerActions struct {
	read       func(*image.RGBA, solver.Kind, vision.Frame)
	startEmpty func(solver.Board, *pipeline.Picture)
	cancel     func()
}

// A marker asks for a game and a size and, on a picture, for the box that the board fills.
type marker struct {
	actions markerActions
	content fyne.CanvasObject
	reading *job.Lane
	layouts []layout

	title, advice    *kit.Text
	game, rows, cols *widget.Select
	read, empty      *widget.Button
	refusal          *kit.Banner
	boxer            *boxer
	preview          *widgets.Board

	picture *image.RGBA // nil when there is only an empty board to choose
}

func newMarker(host *screen.Host, actions markerActions) *marker {
	m := &marker{actions: actions, reading: host.Jobs.NewLane(), layouts: layouts(), title: kit.Title(""), advice: kit.Muted("").Wrapped()}
	m.refusal, m.preview = kit.NewBanner(), widgets.NewBoard(widgets.Watch)
	m.boxer = newBoxer(host, m.update, m.readBox)
	var names []string
	for _, layout := range m.layouts {
		names = append(names, layout.name)
	}
	m.game = widget.NewSelect(names, func(string) { m.resize(m.layout().usual, m.layout().usual) })
	m.rows = widget.NewSelect(nil, func(string) { m.resize(number(m.rows), number(m.rows)) })
	m.cols = widget.NewSelect(nil, func(string) { m.resize(number(m.rows), number(m.cols)) })
	m.game.PlaceHolder, m.rows.PlaceHolder, m.cols.PlaceHolder = "Mini Sudoku", "20", "20" // which set their widths
	m.read, m.empty = kit.Primary("Read this board", nil, m.readBox), widget.NewButton("", m.startEmpty)

	choices := kit.Flow(12, kit.Fixed(140, 0, m.game), kit.Row(6, kit.Muted("Rows"), m.rows), kit.Row(6, kit.Muted("Columns"), m.cols))
	m.content = kit.Column(kit.Gap, kit.Column(2, m.title, m.advice), choices, m.refusal,
		kit.Grow(container.NewStack(m.boxer, m.preview)),
		kit.CenteredFlow(6, m.read, m.empty, kit.Quiet("Cancel", nil, actions.cancel)))
	return m
}

func number(choice *widget.Select) int {
	n, _ := strconv.Atoi(choice.Selected)
	return n
}

func (m *marker) layout() layout { return m.layouts[m.game.SelectedIndex()] }

// open starts from the game and size of another board, if there is one.
func (m *marker) open(picture *image.RGBA, box image.Rectangle, like solver.Board) {
	m.picture = picture
	m.boxer.open(picture, box)
	kit.ShowIf(picture != nil, m.boxer, m.read)
	kit.ShowIf(picture == nil, m.preview)
	m.title.SetText("Mark the board")
	m.advice.SetText("Choose the game and its size, then drag a box from corner to corner, so that its lines lie on the board's.")
	m.empty.Text, m.empty.Importance = "Enter it by hand", widget.MediumImportance
	if picture == nil {
		m.title.SetText(string(screen.EmptyBoard))
		m.advice.SetText("Choose the game and its size. The answer appears as soon as the givens allow only one.")
		m.empty.Text, m.empty.Importance = "Start", widget.HighImportance
	}
	at := slices.IndexFunc(m.layouts, func(l layout) bool { return like != nil && l.kind == like.Kind() })
	m.game.SetSelectedIndex(max(at, 0))
	if at >= 0 {
		m.resize(like.Size())
	}
}

func (m *marker) close() {
	m.reading.Cancel()
	m.picture = nil
	m.boxer.open(nil, image.Rectangle{})
}

func (m *marker) resize(rows, cols int) {
	m.rows.Options = m.layout().sizes(func(n int) (int, int) { return n, n })
	m.cols.Options = m.layout().sizes(func(n int) (int, int) { return rows, n })
	m.rows.Selected, m.cols.Selected = strconv.Itoa(rows), strconv.Itoa(cols)
	kit.EnableIf(len(m.rows.Options) > 1, m.rows)
	kit.EnableIf(len(m.cols.Options) > 1, m.cols)
	m.boxer.divide(rows, cols)
	if board, err := m.layout().blank(rows, cols); err == nil {
		m.preview.SetScene(widgets.Scene{Board: board})
	}
	m.update()
}

func (m *marker) update() {
	m.refusal.Hide()
	kit.EnableIf(m.picture == nil || m.boxer.usable(), m.read, m.empty)
	m.content.Refresh()
}

func (m *marker) refuse(err error) {
	m.refusal.Say(kit.Gentle, kit.Sentence(err.Error()))
	m.content.Refresh()
}

func (m *marker) frame() vision.Frame {
	return vision.FrameIn(m.boxer.box, number(m.rows), number(m.cols))
}

func (m *marker) readBox() {
	if m.boxer.usable() {
		m.actions.read(m.picture, m.layout().kind, m.frame())
	}
}

func (m *marker) startEmpty() {
	board, err := m.layout().blank(number(m.rows), number(m.cols))
	switch {
	case err != nil:
		m.refuse(err)
	case m.picture == nil:
		m.actions.startEmpty(board, nil)
	default:
		m.actions.startEmpty(board, &pipeline.Picture{Image: m.picture, Frame: m.frame()})
	}
}

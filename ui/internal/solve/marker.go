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
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
	"puzzle-arena/widgets"
)

const largestSide = 20 // no game has more rows or columns

// boardSizes lists the numbers for which a game has a board of a shape.
func boardSizes(game games.Game, shape func(n int) (rows, cols int)) []string {
	var sizes []string
	for n := 1; n <= largestSide; n++ {
		if _, err := game.Blank.New(shape(n)); err == nil {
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
	games   []games.Game

	title, advice    *kit.Text
	game, rows, cols *widget.Select
	read, empty      *widget.Button
	refusal          *kit.Banner
	boxEditor        *boxEditor
	preview          *widgets.Board

	picture *image.RGBA // nil when there is only an empty board to choose
}

func newMarker(host *screen.Host, actions markerActions) *marker {
	m := &marker{
		actions: actions,
		reading: host.Jobs.NewLane(),
		games:   games.Pictured(),
		title:   kit.Title(""),
		advice:  kit.Muted("").Wrapped(),
		refusal: kit.NewBanner(),
		preview: widgets.NewBoard(widgets.Watch),
	}
	m.boxEditor = newBoxEditor(host, m.update, m.readBox)
	m.read = kit.Primary("Read this board", nil, m.readBox)
	m.empty = widget.NewButton("", m.startEmpty)

	m.content = kit.Column(kit.Gap,
		kit.Column(2, m.title, m.advice),
		m.newChoices(),
		m.refusal,
		kit.Grow(container.NewStack(m.boxEditor, m.preview)),
		kit.CenteredFlow(6, m.read, m.empty, kit.Quiet("Cancel", nil, actions.cancel)))
	return m
}

// newChoices makes the choices of game, rows and columns.
func (m *marker) newChoices() fyne.CanvasObject {
	var names []string
	for _, game := range m.games {
		names = append(names, game.Name)
	}
	m.game = widget.NewSelect(names, func(string) {
		side := m.chosenGame().Blank.UsualSide
		m.resize(side, side)
	})
	m.rows = widget.NewSelect(nil, func(string) { m.resize(number(m.rows), number(m.rows)) })
	m.cols = widget.NewSelect(nil, func(string) { m.resize(number(m.rows), number(m.cols)) })

	// A placeholder sets its choice's width.
	m.game.PlaceHolder = slices.MaxFunc(names, func(a, b string) int { return len(a) - len(b) })
	m.rows.PlaceHolder = strconv.Itoa(largestSide)
	m.cols.PlaceHolder = strconv.Itoa(largestSide)
	return kit.Flow(12,
		kit.Fixed(140, 0, m.game),
		kit.Row(6, kit.Muted("Rows"), m.rows),
		kit.Row(6, kit.Muted("Columns"), m.cols))
}

func number(choice *widget.Select) int {
	n, _ := strconv.Atoi(choice.Selected)
	return n
}

func (m *marker) chosenGame() games.Game { return m.games[m.game.SelectedIndex()] }

// open starts from the game and size of another board, if there is one.
func (m *marker) open(picture *image.RGBA, box image.Rectangle, like solver.Board) {
	m.picture = picture
	m.boxEditor.open(picture, box)
	kit.ShowIf(picture != nil, m.boxEditor, m.read)
	kit.ShowIf(picture == nil, m.preview)
	m.title.SetText("Mark the board")
	m.advice.SetText("Choose the game and its size, then drag a box from corner to corner, " +
		"so that its lines lie on the board's.")
	m.empty.Text = "Enter it by hand"
	m.empty.Importance = widget.MediumImportance
	if picture == nil {
		m.title.SetText(string(screen.EmptyBoard))
		m.advice.SetText("Choose the game and its size. The answer appears as soon as the givens allow only one.")
		m.empty.Text = "Start"
		m.empty.Importance = widget.HighImportance
	}
	at := slices.IndexFunc(m.games, func(game games.Game) bool { return like != nil && game.Kind == like.Kind() })
	m.game.SetSelectedIndex(max(at, 0))
	if at >= 0 {
		m.resize(like.Size())
	}
}

func (m *marker) close() {
	m.reading.Cancel()
	m.picture = nil
	m.boxEditor.open(nil, image.Rectangle{})
}

func (m *marker) resize(rows, cols int) {
	m.rows.Options = boardSizes(m.chosenGame(), func(n int) (int, int) { return n, n })
	m.cols.Options = boardSizes(m.chosenGame(), func(n int) (int, int) { return rows, n })
	m.rows.Selected = strconv.Itoa(rows)
	m.cols.Selected = strconv.Itoa(cols)
	kit.EnableIf(len(m.rows.Options) > 1, m.rows)
	kit.EnableIf(len(m.cols.Options) > 1, m.cols)
	m.boxEditor.divide(rows, cols)
	if board, err := m.chosenGame().Blank.New(rows, cols); err == nil {
		m.preview.SetScene(widgets.Scene{Board: board})
	}
	m.update()
}

func (m *marker) update() {
	m.refusal.Hide()
	kit.EnableIf(m.picture == nil || m.boxEditor.usable(), m.read, m.empty)
	m.content.Refresh()
}

func (m *marker) refuse(err error) {
	m.refusal.Say(kit.Gentle, say.Sentence(err.Error()))
	m.content.Refresh()
}

func (m *marker) frame() vision.Frame {
	return vision.FrameIn(m.boxEditor.box, number(m.rows), number(m.cols))
}

func (m *marker) readBox() {
	if m.boxEditor.usable() {
		m.actions.read(m.picture, m.chosenGame().Kind, m.frame())
	}
}

func (m *marker) startEmpty() {
	board, err := m.chosenGame().Blank.New(number(m.rows), number(m.cols))
	switch {
	case err != nil:
		m.refuse(err)
	case m.picture == nil:
		m.actions.startEmpty(board, nil)
	default:
		m.actions.startEmpty(board, &pipeline.Picture{Image: m.picture, Frame: m.frame()})
	}
}

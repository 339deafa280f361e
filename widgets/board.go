package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver"
)

// A Board shows a board of any game. It shows a gesture's outcome at once, and
// reports it when the gesture ends, so that a drag is one step to undo.
type Board struct {
	widget.BaseWidget

	// OnCorrect receives the new givens in Correct mode.
	OnCorrect func(solver.Board)
	// OnPlay receives the new entries in Play mode.
	OnPlay func(solver.Fill, Notes)

	mode  Mode
	scene Scene
}

// NewBoard returns a widget that is blank until it is given a scene.
func NewBoard(mode Mode) *Board {
	b := &Board{mode: mode}
	b.ExtendBaseWidget(b)
	return b
}

// SetScene replaces all that is drawn.
func (b *Board) SetScene(scene Scene) { b.scene = scene; b.Refresh() }

// Scene returns what is drawn.
func (b *Board) Scene() Scene { return b.scene }

// ActAt does what a click would do x cells right of the board's top left corner and y cells below it.
func (b *Board) ActAt(x, y float64) {}

// Select moves the keyboard cursor to a slot and takes the focus.
func (b *Board) Select(solver.Slot) {}

// PositionOf returns where a point of the board, in cells, lies within the widget.
func (b *Board) PositionOf(x, y float64) fyne.Position { return fyne.Position{} }

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(color.Transparent))
}

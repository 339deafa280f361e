package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
)

const (
	rulerRoom     = 13 // over a board and on its left
	rulerTextSize = 11
)

// A ruler numbers a board's rows and columns, in room that is kept for it, so that the board stays still.
type ruler struct {
	*fyne.Container
	view *view
}

func newRuler(v *view) *ruler { return &ruler{Container: container.NewWithoutLayout(), view: v} }

// room is what the ruler takes of the widget's width and height.
func (r *ruler) room() float32 {
	if r.view.board.RoomForNumbers {
		return rulerRoom
	}
	return 0
}

// arrange puts the numbers beside the board as it now lies, or takes them away.
func (r *ruler) arrange() {
	board := r.view.board
	r.Objects = nil
	if !board.scene.Numbered || !board.RoomForNumbers {
		return
	}
	rows, cols := board.scene.Board.Size()
	for row := range rows {
		edge := r.view.positionOf(paint.Pt(-marks.Margin, float64(row)+0.5))
		r.number(row+1, edge.AddXY(-rulerRoom/2, 0))
	}
	for col := range cols {
		edge := r.view.positionOf(paint.Pt(float64(col)+0.5, -marks.Margin))
		r.number(col+1, edge.AddXY(0, -rulerRoom/2))
	}
}

func (r *ruler) number(n int, center fyne.Position) {
	text := canvas.NewText(strconv.Itoa(n), colorOf(r.view.board.Theme(), theme.ColorNameForeground))
	text.TextSize = rulerTextSize
	text.TextStyle.Bold = true
	size := text.MinSize()
	text.Resize(size)
	text.Move(center.SubtractXY(size.Width/2, size.Height/2))
	r.Objects = append(r.Objects, text)
}

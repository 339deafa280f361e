package marks

import (
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
)

type checkersDrawing struct{}

func (checkersDrawing) ground(s *Sheet) {
	label := s.chequer()
	for i, slot := range s.board.Slots() {
		if slot.Part == solver.Content {
			label(slot.Cell, paint.Pt(-0.97, -1), strconv.Itoa(i+1))
		}
	}
}

func (checkersDrawing) figures(s *Sheet, fill solver.Fill) {
	s.givens(func(cell solver.Cell, piece int) { Checker(s.Canvas, Center(cell), piece) })
	arrows(s.Canvas, fill.Paths)
}

func (checkersDrawing) swatch(s *Sheet, slot solver.Slot, piece int) {
	s.pedestal(slot.Cell)
	Checker(s.Canvas, Center(slot.Cell), piece)
}

func (checkersDrawing) overlay(p *photo, answer solver.Fill) { arrows(p.Canvas, answer.Paths) }

var checkerFigure = figure{parts: []paint.Shape{ball(50, 53.5, 35), ball(50, 47.5, 35)}}

// Checker draws a piece, numbered as in a checkers.Setup, to fill the cell centred on a point.
func Checker(c paint.Canvas, at paint.Point, piece int) {
	if piece == 0 {
		return
	}
	finish := ivory
	if piece <= checkers.BlackKing {
		finish = ebony
	}
	checkerFigure.draw(c, at, 1, finish)
	top := at.Sub(paint.Pt(0, 0.025))
	c.Stroke(paint.Circle(top, 0.265), 0.022, finish.outline.Alpha(0.4))
	if piece == checkers.BlackKing || piece == checkers.WhiteKing {
		crownFigure.draw(c, top.Sub(paint.Pt(0, 0.01)), 0.52, gold)
	} else {
		c.Stroke(paint.Circle(top, 0.18), 0.022, finish.outline.Alpha(0.25))
	}
}

package marks

import (
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/duel"
)

var checkersLook = look{
	ground:   drawCheckersGround,
	figures:  drawPosition,
	swatch:   drawPieceSwatch,
	overlay:  overlayMoves,
	gestures: checkersGestures,
	pieces:   Pieces{Roles: []duel.Role{duel.Man, duel.King}, draw: drawChecker},
}

func drawCheckersGround(s *Sheet) {
	label := s.chequer()
	setup, _ := s.board.(checkers.Setup)
	for i, slot := range setup.Slots() {
		if slot.Part == solver.Content {
			label(setup.Upright(slot.Cell), paint.Pt(-0.97, -1), strconv.Itoa(i+1))
		}
	}
}

var checkerFigure = figure{parts: []paint.Shape{ball(50, 53.5, 35), ball(50, 47.5, 35)}}

// drawChecker draws a piece, numbered as in a checkers.Setup, to fill the cell centred on a point.
func drawChecker(c paint.Canvas, at paint.Point, piece int) {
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

package marks

import (
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// lookOf returns a game's look. One that has none yet is drawn plainly, so that the window works while it is written.
func lookOf(kind solver.Kind) look {
	if own, ok := looks[kind]; ok {
		return own
	}
	return look{
		ground:  drawPlainGround,
		figures: drawPlainFigures,
		swatch:  drawLabelSwatch,
		overlay: func(p *photo, answer solver.Fill) { drawPlainMarks(p.Sheet, answer) },
		mark:    drawPlainMark,
	}
}

func drawPlainGround(s *Sheet) { s.grid(1, 1, 0.02, s.line) }

// drawPlainFigures writes the cells' givens and marks by their labels. It leaves out edges, paths and boxes.
func drawPlainFigures(s *Sheet, fill solver.Fill) {
	s.givens(func(cell solver.Cell, value int) { drawLabelSwatch(s, solver.At(cell), value) })
	drawPlainMarks(s, fill)
}

func drawPlainMarks(s *Sheet, fill solver.Fill) {
	for cell, value := range fill.Marks {
		drawPlainMark(s, cell, value)
	}
}

func drawPlainMark(s *Sheet, cell solver.Cell, value int) {
	label := s.board.Label(solver.At(cell), value)
	s.Fill(paint.Text(label, Center(cell), 0.44, paint.Regular), s.accent)
}

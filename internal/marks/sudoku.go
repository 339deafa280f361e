package marks

import (
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

type sudokuDrawing struct{}

func (sudokuDrawing) ground(s *Sheet) {
	s.frame, s.frameWidth = s.paper.Mix(s.ink, 0.62), 0.06
	s.givens(func(cell solver.Cell, _ int) { s.Block(square(cell), s.paper.Mix(s.ink, 0.05)) })
	s.grid(1, 1, 0.015, s.line)
	rows, cols := s.board.(sudoku.Puzzle).BoxSize()
	s.grid(rows, cols, 0.04, s.frame)
}

func (sudokuDrawing) figures(s *Sheet, fill solver.Fill) {
	s.givens(func(cell solver.Cell, value int) { s.Fill(s.digit(cell, value, paint.Bold), s.ink) })
	for cell, value := range fill.Marks {
		if s.given(cell) == 0 {
			s.Fill(s.digit(cell, value, paint.Regular), s.accent)
		}
	}
}

func (sudokuDrawing) swatch(s *Sheet, slot solver.Slot, value int) { s.legend(slot, value) }

func (sudokuDrawing) overlay(p *photo, answer solver.Fill) {
	for cell, value := range answer.Marks {
		ground := p.clear(cell, square(cell).Inset(0.07).Rounded(0.05))
		p.Fill(p.digit(cell, value, paint.Bold), paletteOn(ground).accent)
		p.flagIfWrong(cell, value)
	}
}

func (s *Sheet) digit(cell solver.Cell, value int, weight paint.Weight) paint.Shape {
	height := 0.5
	if s.board.Kind() == sudoku.MiniKind {
		height = 0.4 // its cells are larger
	}
	return paint.Text(strconv.Itoa(value), Center(cell), height, weight)
}

// Notes draws a cell's pencil marks, in which bit d stands for the digit d.
func (s *Sheet) Notes(cell solver.Cell, notes uint16) {
	const across, pitch = 3, 0.29
	down := (s.rows + across - 1) / across
	for i := range s.rows {
		if notes&(2<<i) != 0 {
			offset := paint.Pt(float64(i%across-1), float64(i/across)-float64(down-1)/2).Mul(pitch)
			s.Fill(paint.Text(strconv.Itoa(i+1), Center(cell).Add(offset), 0.2, paint.Regular), s.paper.Mix(s.ink, 0.7))
		}
	}
}

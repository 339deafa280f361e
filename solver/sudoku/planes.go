package sudoku

import (
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver/internal/planes"
)

// Shape has a plane for each digit and one for a blank, and an output for each digit. The regions are the boxes.
func (m *moves) Shape() planes.Shape {
	side := m.puzzle.shape().side
	return planes.Shape{Planes: side + 1, Classes: side}
}

func (m *moves) Draw(b *planes.Board) {
	s := m.puzzle.shape()
	blank := s.side
	for cell, c := range s.cells {
		b.SetRegion(c, s.unitsOf[cell][boxes])
		b.Mark(c, blank)
	}
	names := b.Names(s.side)
	for _, node := range slices.Concat(m.Givens, b.Made) {
		o := m.options[node]
		b.Mark(s.cells[o.cell], names[o.digit-1])
		b.Set(s.cells[o.cell], blank, 0)
	}
}

// questions asks for the digit of each blank cell.
func (m *moves) questions(b *planes.Board) planes.Questions {
	s := m.puzzle.shape()
	names := b.Names(s.side)
	return planes.Questions{Lists: b.Open, Outputs: func(move int) []int {
		o := m.options[move]
		return []int{b.Output(s.cells[o.cell], names[o.digit-1])}
	}}
}

func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	m.questions(b).Teach(holds, targets)
}

func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	return m.questions(b).Score(len(m.options), logits)
}

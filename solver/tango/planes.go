package tango

import (
	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

const symbolCount = 2

// The planes: the symbols, a blank, and each sign on each side of a cell.
const (
	symbolPlanes   = 0
	blankPlane     = symbolPlanes + symbolCount
	equalPlanes    = blankPlane + 1
	oppositePlanes = equalPlanes + planes.Sides
	planeCount     = oppositePlanes + planes.Sides
)

// Shape has an output for each symbol.
func (*moves) Shape() planes.Shape { return planes.Shape{Planes: planeCount, Classes: symbolCount} }

func (m *moves) Draw(b *planes.Board) {
	p := &m.puzzle
	names := b.Names(symbolCount)
	board := m.board(b.Made)
	for _, c := range solver.Cells(p.side, p.side) {
		if symbol := board.at(c); symbol != 0 {
			b.Mark(c, symbolPlanes+names[symbol-Sun])
		} else {
			b.Mark(c, blankPlane)
		}
		for side, next := range c.Neighbours() {
			if !next.In(p.side, p.side) {
				continue
			}
			switch p.sign(solver.Between(c, next)) {
			case Equal:
				b.Mark(c, equalPlanes+b.Side(side))
			case Opposite:
				b.Mark(c, oppositePlanes+b.Side(side))
			}
		}
	}
}

// questions asks for the symbol of each blank cell.
func (m *moves) questions(b *planes.Board) planes.Questions {
	names := b.Names(symbolCount)
	return planes.Questions{Lists: b.Open, Outputs: func(move int) []int {
		return []int{b.Output(m.Cells[move][0], names[m.symbols[move]-Sun])}
	}}
}

func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	m.questions(b).Teach(holds, targets)
}

func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	return m.questions(b).Score(len(m.symbols), logits)
}

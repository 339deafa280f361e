package queens

import (
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// The planes: a queen, the cell's share of its region, and whether the region goes on at each side and corner.
const (
	queenPlane   = 0
	sharePlane   = 1
	sidePlanes   = 2
	cornerPlanes = sidePlanes + planes.Sides
	planeCount   = cornerPlanes + planes.Sides
)

// queenValue is large, so that a queen still shows in the mean of a row or a region.
const queenValue = 3

// Shape has one output, for a queen.
func (*moves) Shape() planes.Shape { return planes.Shape{Planes: planeCount, Classes: 1} }

func (m *moves) Draw(b *planes.Board) {
	p := &m.puzzle
	for _, c := range m.cells {
		region := p.region(c)
		inRegion := func(other solver.Cell) bool { return other.In(p.side, p.side) && p.region(other) == region }
		b.SetRegion(c, region)
		b.Set(c, sharePlane, 2/float32(len(m.Questions[region])))
		for side, next := range c.Neighbours() {
			if inRegion(next) {
				b.Mark(c, sidePlanes+b.Side(side))
			}
			following := (side + 1) % planes.Sides
			if inRegion(next.Neighbours()[following]) {
				b.Mark(c, cornerPlanes+cornerBetween(b.Side(side), b.Side(following)))
			}
		}
	}
	for _, move := range b.Made {
		b.Set(m.cells[move], queenPlane, queenValue)
	}
}

// cornerBetween numbers a corner as the side that comes before it, clockwise.
func cornerBetween(side, other int) int {
	if (side+1)%planes.Sides == other {
		return side
	}
	return other
}

// questions asks for the queen of each region, row and column that has none.
func (m *moves) questions(b *planes.Board) planes.Questions {
	rows := m.groupBy(func(c solver.Cell) int { return c.Row })
	columns := m.groupBy(func(c solver.Cell) int { return c.Col })
	for _, move := range b.Made {
		rows[m.cells[move].Row] = nil
		columns[m.cells[move].Col] = nil
	}
	lines := slices.DeleteFunc(append(rows, columns...), func(line []int) bool { return line == nil })
	return planes.Questions{
		Lists:   append(lines, b.Open...),
		Outputs: func(move int) []int { return []int{b.Output(m.cells[move], 0)} },
	}
}

func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	m.questions(b).Teach(holds, targets)
}

func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	return m.questions(b).Score(len(m.cells), logits)
}

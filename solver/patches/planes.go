package patches

import (
	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// The planes: a cell that is covered, and a clue's shape and area. The area is both a size and a class.
const (
	coveredPlane = 0
	cluePlane    = 1
	shapePlanes  = 2
	sizePlane    = shapePlanes + Any
	areaPlanes   = sizePlane + 1
	planeCount   = areaPlanes + areaClasses

	areaClasses = 17 // from no area to 16 or more
	usualArea   = 8
)

// The outputs: which of a cell's sides are edges of its rectangle, as one class for each set of sides, and side by side.
const (
	outlineClasses = 0
	edgeClasses    = outlineClasses + 1<<planes.Sides
	classCount     = edgeClasses + planes.Sides
)

func (*moves) Shape() planes.Shape { return planes.Shape{Planes: planeCount, Classes: classCount} }

// Draw leaves out the clue of a rectangle that is laid. The covered cells and the bare ones are the two regions.
func (m *moves) Draw(b *planes.Board) {
	laid := make([]bool, len(m.clues))
	for _, move := range b.Made {
		laid[m.rectangles[move].clue] = true
		for _, c := range m.Cells[move] {
			b.Mark(c, coveredPlane)
			b.SetRegion(c, 1)
		}
	}
	for i, c := range m.clues {
		if laid[i] {
			continue
		}
		shape := c.shape
		if b.Transposed() && (shape == Wide || shape == Tall) {
			shape = Wide + Tall - shape
		}
		b.Mark(c.at, cluePlane)
		b.Mark(c.at, shapePlanes+shape-Square)
		b.Set(c.at, sizePlane, float32(c.area)/usualArea)
		b.Mark(c.at, areaPlanes+min(c.area, areaClasses-1))
	}
}

// questions asks for each clue's rectangle, which is scored by the outline that it gives each of its cells.
func (m *moves) questions(b *planes.Board) planes.Questions {
	var outputs []int
	return planes.Questions{Lists: b.Open, Outputs: func(move int) []int {
		box := m.rectangles[move].box()
		outputs = outputs[:0]
		for _, c := range m.Cells[move] {
			outline := 0
			for side, next := range c.Neighbours() {
				if !box.Contains(next) {
					outline |= 1 << b.Side(side)
				}
			}
			outputs = append(outputs, b.Output(c, outlineClasses+outline))
		}
		return outputs
	}}
}

// Targets also asks of each edge between bare cells whether it parts two rectangles.
func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	m.questions(b).Teach(holds, targets)

	var owners [maxSide][maxSide]int // counted from 1; 0 in a covered cell
	for i, question := range b.Open {
		for _, move := range question {
			if !holds[move] {
				continue
			}
			for _, c := range m.Cells[move] {
				owners[c.Row][c.Col] = i + 1
			}
		}
	}
	for _, e := range solver.Edges(b.Size()) {
		first, second := owners[e.A.Row][e.A.Col], owners[e.B.Row][e.B.Col]
		if first != 0 && second != 0 {
			b.TeachEdge(e, edgeClasses, first != second, targets)
		}
	}
}

func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	return m.questions(b).Score(len(m.rectangles), logits)
}

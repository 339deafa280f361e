package zip

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// A leg's place in the path's order is written as its remainders by 4 and by 5, which tell 20 legs apart.
const (
	shortCycle = 4
	longCycle  = 5
	legCode    = shortCycle + longCycle
)

// The planes: on each side a wall, the path's way out and its way in; a number; and the leg at each loose end.
const (
	wallPlanes     = 0
	exitPlanes     = wallPlanes + planes.Sides
	entryPlanes    = exitPlanes + planes.Sides
	leavingPlanes  = entryPlanes + planes.Sides
	enteringPlanes = leavingPlanes + legCode
	orderPlane     = enteringPlanes + legCode
	noExitPlane    = orderPlane + 1 // the path has left the cell, or ends there
	noEntryPlane   = noExitPlane + 1
	planeCount     = noEntryPlane + 1
)

// The outputs: the sides by which the path leaves, enters and does either, and the cell's leg.
const (
	exitClasses  = 0
	entryClasses = exitClasses + planes.Sides
	linkClasses  = entryClasses + planes.Sides
	legClasses   = linkClasses + planes.Sides
	classCount   = legClasses + legCode
)

func (*moves) Shape() planes.Shape { return planes.Shape{Planes: planeCount, Classes: classCount} }

// pathEnds is what the numbers and the moves say of a cell. A leg of 0 is not known.
type pathEnds struct {
	leaving, entering int
	left, entered     bool
}

func (m *moves) ends(made []int) []pathEnds {
	p := &m.puzzle
	last := int(slices.Max(p.numbers[:]))
	ends := make([]pathEnds, p.rows*p.cols)
	for cell := range ends {
		if number := int(p.numbers[cell]); number != 0 {
			ends[cell] = pathEnds{leaving: number, entering: number - 1, left: number == last, entered: number == 1}
		}
	}
	for _, move := range made {
		s := m.steps[move]
		ends[s.from].left = true
		ends[s.to].entered = true
		ends[s.to].leaving = s.nextLeg
		if p.numbers[s.from] == 0 {
			ends[s.from].entering = s.leg
		}
	}
	return ends
}

// Draw makes the cells that the path has yet to enter or leave one region, and the rest another.
func (m *moves) Draw(b *planes.Board) {
	p := &m.puzzle
	last := float32(slices.Max(p.numbers[:]))
	for cell, e := range m.ends(b.Made) {
		c := p.cell(cell)
		for side, next := range c.Neighbours() {
			if !p.passable(c, next) {
				b.Mark(c, wallPlanes+b.Side(side))
			}
		}
		b.Set(c, noExitPlane, solver.Flag(e.left))
		b.Set(c, noEntryPlane, solver.Flag(e.entered))
		if e.left && e.entered {
			b.SetRegion(c, 1)
			continue
		}
		b.Set(c, orderPlane, 2*float32(max(e.leaving, e.entering))/last)
		if !e.left {
			drawLeg(b, c, leavingPlanes, e.leaving)
		}
		if !e.entered {
			drawLeg(b, c, enteringPlanes, e.entering)
		}
	}
	for _, move := range b.Made {
		from, to := m.Cells[move][0], m.Cells[move][1]
		b.Mark(from, exitPlanes+b.Side(planes.SideOf(from, to)))
		b.Mark(to, entryPlanes+b.Side(planes.SideOf(to, from)))
	}
}

func drawLeg(b *planes.Board, c solver.Cell, first, leg int) {
	if leg != 0 {
		b.Mark(c, first+leg%shortCycle)
		b.Mark(c, first+shortCycle+leg%longCycle)
	}
}

// A way is a step on whichever leg: its cell's index × Sides + the side.
func (m *moves) wayOf(move int) int {
	return m.steps[move].from*planes.Sides + planes.SideOf(m.Cells[move][0], m.Cells[move][1])
}

// wayQuestions asks by which way the path leaves each cell, and by which it enters.
func (m *moves) wayQuestions(b *planes.Board, ends []pathEnds) planes.Questions {
	p := &m.puzzle
	var lists [][]int
	for cell, e := range ends {
		c := p.cell(cell)
		var exits, entries []int
		for side, next := range c.Neighbours() {
			if p.passable(c, next) {
				exits = append(exits, cell*planes.Sides+side)
				entries = append(entries, p.index(next)*planes.Sides+planes.Opposite(side))
			}
		}
		if !e.left {
			lists = append(lists, exits)
		}
		if !e.entered {
			lists = append(lists, entries)
		}
	}
	return planes.Questions{Lists: lists, Outputs: func(way int) []int {
		return b.Across(p.cell(way/planes.Sides), way%planes.Sides, exitClasses, entryClasses)
	}}
}

// legQuestions asks for both remainders of the leg of each cell that no number or move has reached.
// An answer is its cell's index × legCode + its place in the code.
func (m *moves) legQuestions(b *planes.Board, ends []pathEnds) planes.Questions {
	var lists [][]int
	for cell, e := range ends {
		if e != (pathEnds{}) {
			continue
		}
		code := make([]int, legCode)
		for i := range code {
			code[i] = cell*legCode + i
		}
		lists = append(lists, code[:shortCycle], code[shortCycle:])
	}
	return planes.Questions{Lists: lists, Outputs: func(answer int) []int {
		return []int{b.Output(m.puzzle.cell(answer/legCode), legClasses+answer%legCode)}
	}}
}

// legAnswers returns the two answers of legQuestions that a step gives.
func (s legStep) legAnswers() (short, long int) {
	return s.from*legCode + s.leg%shortCycle, s.from*legCode + shortCycle + s.leg%longCycle
}

// Targets also asks of each open edge whether the path crosses it, which is often plain before its direction is.
func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	p := &m.puzzle
	ends := m.ends(b.Made)
	ways := make([]bool, len(ends)*planes.Sides)
	legs := make([]bool, len(ends)*legCode)
	next := make([]int, len(ends))
	for move, s := range m.steps {
		if holds[move] {
			short, long := s.legAnswers()
			ways[m.wayOf(move)] = true
			legs[short], legs[long] = true, true
			next[s.from] = s.to + 1 // so that 0 is none
		}
	}
	m.wayQuestions(b, ends).Teach(ways, targets)
	m.legQuestions(b, ends).Teach(legs, targets)

	isOpen := func(cell int) bool { return !ends[cell].left || !ends[cell].entered }
	for _, e := range solver.Edges(p.rows, p.cols) {
		first, second := p.index(e.A), p.index(e.B)
		if isOpen(first) && isOpen(second) && p.passable(e.A, e.B) {
			b.TeachEdge(e, linkClasses, next[first] == second+1 || next[second] == first+1, targets)
		}
	}
}

// Score multiplies the probabilities of a step's way and of its leg. Next to a number or a move the leg is known.
func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	ends := m.ends(b.Made)
	ways := m.wayQuestions(b, ends).Score(len(ends)*planes.Sides, logits)
	legs := m.legQuestions(b, ends).Score(len(ends)*legCode, logits)

	probabilities := make([]float32, len(m.steps))
	for _, question := range b.Open {
		for _, move := range question {
			s := m.steps[move]
			short, long := s.legAnswers()
			ofLeg := legs[short] * legs[long]
			if known := cmp.Or(ends[s.from].leaving, ends[s.to].entering); known != 0 {
				ofLeg = solver.Flag(known == s.leg)
			}
			if ofLeg > 0 {
				probabilities[move] = ways[m.wayOf(move)] * ofLeg
			}
		}
	}
	return probabilities
}

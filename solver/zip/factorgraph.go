package zip

import (
	"slices"

	"puzzle-arena/solver"
)

// moves has a node for each step from a cell to a neighbour, on each leg of the
// path; leg k runs from the number k to the next. A move says how the path
// leaves one cell, so the path grows in pieces.
type moves struct {
	*solver.Planes
	puzzle Puzzle
	steps  []legStep
}

type legStep struct {
	from, to     int
	leg, nextLeg int // the latter is one more where the step lands on a number
}

// The families of factors.
const (
	leavingCell = iota
	enteringCell
	sameWay     // the legs of one step
	oppositeWay // to a step, from those that go back along it
	onward      // from those that could follow it
	backward    // and from those that it could follow
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p}
	stops := p.numberedCells()
	leaving := make([][]int, p.rows*p.cols)
	entering := make([][]int, p.rows*p.cols)
	ways := make(map[[2]int][]int)
	for _, a := range solver.Cells(p.rows, p.cols) {
		for _, b := range a.Neighbours() {
			if !p.passable(a, b) {
				continue
			}
			nodes := m.addSteps(a, b, stops)
			from, to := p.index(a), p.index(b)
			leaving[from] = append(leaving[from], nodes...)
			entering[to] = append(entering[to], nodes...)

			back := ways[[2]int{to, from}]
			m.AtMostOne(sameWay, nodes)
			m.Tell(oppositeWay, nodes, back)
			m.Tell(oppositeWay, back, nodes)
			m.Constraints.Rivals = append(m.Constraints.Rivals, slices.Concat(nodes, back))
			ways[[2]int{from, to}] = nodes
		}
		if a != stops[len(stops)-1] {
			m.Questions = append(m.Questions, leaving[p.index(a)])
		}
	}
	m.ExactlyOne(leavingCell, leaving...)
	m.ExactlyOne(enteringCell, entering...)
	m.chain(leaving, p.index(stops[0]), p.index(stops[len(stops)-1]))
	return m
}

// addSteps adds the step from a to b on every leg that their numbers allow.
func (m *moves) addSteps(a, b solver.Cell, stops []solver.Cell) (nodes []int) {
	p := &m.puzzle
	cells := []solver.Cell{a, b}
	leaves, lands := p.number(a), p.number(b)
	for leg := 1; leg < len(stops); leg++ {
		if leaves != 0 && leaves != leg || lands != 0 && lands != leg+1 {
			continue
		}
		start, goal := stops[leg-1], stops[leg]
		detour := distance(start, a) + 1 + distance(b, goal) - distance(start, goal)
		node := m.Node(cells,
			detour/4, // the trained weights depend on this scale
			distance(a, goal)-distance(b, goal),
			distance(start, b)-distance(start, a),
			solver.Flag(leaves != 0),
			solver.Flag(lands != 0),
			solver.Flag(leaves == 1),
			solver.Flag(lands == len(stops)))
		nodes = append(nodes, node)
		m.steps = append(m.steps, p.legStep(a, b, leg))
	}
	return nodes
}

func (p *Puzzle) legStep(a, b solver.Cell, leg int) legStep {
	return legStep{from: p.index(a), to: p.index(b), leg: leg, nextLeg: max(leg, p.number(b))}
}

// distance is the Manhattan distance.
func distance(a, b solver.Cell) float32 {
	return float32(max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col))
}

// chain links each step to those before and after it, but for the path's two ends.
func (m *moves) chain(leaving [][]int, start, goal int) {
	before := make([][]int, len(m.steps))
	for node, s := range m.steps {
		var after []int
		for _, next := range leaving[s.to] {
			if m.steps[next].leg == s.nextLeg && m.steps[next].to != s.from {
				after = append(after, next)
				before[next] = append(before[next], node)
			}
		}
		if s.to != goal {
			m.Support(onward, after, []int{node})
		}
	}
	for node, earlier := range before {
		if m.steps[node].from != start {
			m.Support(backward, earlier, []int{node})
		}
	}
}

const nowhere = -1

// successors returns the cell that the moves lead to from each cell.
func (m *moves) successors(made []int) (next [maxCells]int) {
	for cell := range next {
		next[cell] = nowhere
	}
	for _, move := range made {
		next[m.steps[move].from] = m.steps[move].to
	}
	return next
}

// Allows blocks a step into a cell that is entered already, one whose leg is not
// that of a step that it joins, and one that closes a loop.
func (m *moves) Allows(made []int, move int) bool {
	s := m.steps[move]
	for _, node := range made {
		other := m.steps[node]
		wrongBefore := other.to == s.from && other.nextLeg != s.leg
		wrongAfter := other.from == s.to && other.leg != s.nextLeg
		if other.to == s.to || wrongBefore || wrongAfter {
			return false
		}
	}
	next := m.successors(made)
	return !s.closesLoop(&next)
}

func (s legStep) closesLoop(next *[maxCells]int) bool {
	end := s.to
	for next[end] != nowhere {
		end = next[end]
	}
	return end == s.from
}

// BlockedAfar returns the steps that would close a loop, which no factor can tell.
func (m *moves) BlockedAfar(made []int) (blocked []int) {
	next := m.successors(made)
	for move, s := range m.steps {
		if next[s.from] == nowhere && s.closesLoop(&next) {
			blocked = append(blocked, move)
		}
	}
	return blocked
}

// Fill holds a path for each piece, the one from the number 1 first.
func (m *moves) Fill(made []int) (fill solver.Fill) {
	p := &m.puzzle
	next := m.successors(made)
	for first, second := range next {
		if second == nowhere || slices.Contains(next[:], first) {
			continue
		}
		var piece []solver.Cell
		for cell := first; cell != nowhere; cell = next[cell] {
			piece = append(piece, p.cell(cell))
		}
		if p.numbers[first] == 1 {
			fill.Paths = slices.Insert(fill.Paths, 0, piece)
		} else {
			fill.Paths = append(fill.Paths, piece)
		}
	}
	return fill
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	path := pathOf(answer)
	leg := 0
	for i := 1; i < len(path); i++ {
		leg = max(leg, m.puzzle.number(path[i-1]))
		step := m.puzzle.legStep(path[i-1], path[i], leg)
		nodes = append(nodes, slices.Index(m.steps, step))
	}
	return nodes
}

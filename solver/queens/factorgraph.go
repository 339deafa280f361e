package queens

import (
	"slices"

	"puzzle-arena/solver"
)

// moves has a node for each cell, row by row. A move gives a region its queen.
type moves struct {
	*solver.Planes
	puzzle Puzzle
	cells  []solver.Cell
}

// The families of factors.
const (
	sameRow = iota
	sameColumn
	sameRegion
	touching       // the cells of a 2×2 block
	regionInRow    // the cells that a region has in one row
	regionInColumn // likewise
	sparedRegion   // to a cell, from those of each other region that a queen on it would leave free
	sparedLine     // likewise from the rows and columns beside it
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p, cells: solver.Cells(p.side, p.side)}
	size := float32(p.side-8) / 2 // near 0 for the daily sizes; the trained weights depend on this scale
	for node, c := range m.cells {
		rims := solver.Flag(c.Row == 0 || c.Row == p.side-1) + solver.Flag(c.Col == 0 || c.Col == p.side-1)
		m.Node(m.cells[node:node+1], size, rims)
	}

	rows := m.groupBy(func(c solver.Cell) int { return c.Row })
	columns := m.groupBy(func(c solver.Cell) int { return c.Col })
	m.Questions = m.groupBy(p.region)
	m.ExactlyOne(sameRow, rows...)
	m.ExactlyOne(sameColumn, columns...)
	m.ExactlyOne(sameRegion, m.Questions...)
	m.AtMostOne(regionInRow, m.groupBy(func(c solver.Cell) int { return p.region(c)*p.side + c.Row })...)
	m.AtMostOne(regionInColumn, m.groupBy(func(c solver.Cell) int { return p.region(c)*p.side + c.Col })...)

	for node, c := range m.cells {
		if c.Row > 0 && c.Col > 0 {
			m.AtMostOne(touching, []int{node, node - 1, node - p.side, node - p.side - 1})
		}
		m.addSpared(node, rows, columns)
	}
	return m
}

// addSpared sends a cell what a queen on it would leave of each other region, and of the lines beside it.
func (m *moves) addSpared(node int, rows, columns [][]int) {
	c := m.cells[node]
	for region, nodes := range m.Questions {
		if region != m.puzzle.region(c) {
			m.Support(sparedRegion, m.spared(node, nodes), []int{node})
		}
	}
	for _, next := range c.Neighbours() {
		if !next.In(m.puzzle.Size()) {
			continue
		}
		line := rows[next.Row]
		if next.Row == c.Row {
			line = columns[next.Col]
		}
		m.Support(sparedLine, m.spared(node, line), []int{node})
	}
}

// groupBy returns the nodes of each key, from 0 to the greatest.
func (m *moves) groupBy(key func(solver.Cell) int) (groups [][]int) {
	for node, c := range m.cells {
		k := key(c)
		for len(groups) <= k {
			groups = append(groups, nil)
		}
		groups[k] = append(groups[k], node)
	}
	return groups
}

func (m *moves) attacks(queen, other int) bool {
	a, b := m.cells[queen], m.cells[other]
	rows, cols := a.Row-b.Row, a.Col-b.Col
	touchAtCorner := rows*rows+cols*cols == 2
	return rows == 0 || cols == 0 || touchAtCorner || m.puzzle.region(a) == m.puzzle.region(b)
}

func (m *moves) spared(queen int, nodes []int) []int {
	return slices.DeleteFunc(slices.Clone(nodes), func(node int) bool { return m.attacks(queen, node) })
}

// Allows blocks a queen that another attacks.
func (m *moves) Allows(made []int, move int) bool {
	return !slices.ContainsFunc(made, func(queen int) bool { return m.attacks(queen, move) })
}

func (m *moves) Fill(made []int) solver.Fill {
	marks := make(map[solver.Cell]int, len(made))
	for _, move := range made {
		marks[m.cells[move]] = Queen
	}
	return solver.Fill{Marks: marks}
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	for node, c := range m.cells {
		if answer.Marks[c] == Queen {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

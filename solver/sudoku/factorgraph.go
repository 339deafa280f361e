package sudoku

import (
	"slices"

	"puzzle-arena/solver"
)

// moves has a node for each given, and for each digit in each blank cell. A move writes a digit.
type moves struct {
	*solver.Planes
	puzzle  Puzzle
	options []option
}

type option struct{ cell, digit int }

// The families of factors: a digit's places in each kind of unit, and then the digits of a cell.
const (
	sameCell = columns + 1 + iota
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	s := p.shape()
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p}
	places := make([][]int, len(s.units)*s.side) // of each digit in each unit
	for cell := range s.cells {
		var nodes []int
		for digit := 1; digit <= s.side; digit++ {
			if given := int(p.digits[cell]); given != 0 && given != digit {
				continue
			}
			node := m.Node(s.cells[cell : cell+1])
			nodes = append(nodes, node)
			m.options = append(m.options, option{cell: cell, digit: digit})
			for _, unit := range s.unitsOf[cell] {
				i := unit*s.side + digit - 1
				places[i] = append(places[i], node)
			}
		}
		if len(nodes) == 1 {
			m.Givens = append(m.Givens, nodes...)
		} else {
			m.Questions = append(m.Questions, nodes)
		}
	}
	for i, nodes := range places {
		m.ExactlyOne(i/len(s.cells), nodes)
	}
	m.ExactlyOne(sameCell, m.Questions...)
	return m
}

// Allows blocks a digit that already stands in the cell's row, column or box.
func (m *moves) Allows(made []int, move int) bool {
	s := m.puzzle.shape()
	next := m.options[move]
	clashes := func(node int) bool {
		other := m.options[node]
		return other.digit == next.digit && s.shareUnit(other.cell, next.cell)
	}
	return !slices.ContainsFunc(m.Givens, clashes) && !slices.ContainsFunc(made, clashes)
}

func (m *moves) Fill(made []int) solver.Fill {
	var board digits
	for _, move := range made {
		board[m.options[move].cell] = uint8(m.options[move].digit)
	}
	return m.puzzle.fill(&board)
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	board := m.puzzle.entered(answer)
	for node, o := range m.options {
		if int(board[o.cell]) == o.digit {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

package sudoku

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/sudoku/internal/chains"
)

// Known draws every candidate that is left.
func (s *state) Known() solver.Layer {
	var known solver.Layer
	for cell := range s.cells {
		for digit := range grid.Bits(s.marks[cell]) {
			known.Candidates = append(known.Candidates, s.mark(cell, digit))
		}
	}
	return known
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	mark := s.mark(option/maxSide, option%maxSide)
	if taken {
		layer.Marks = append(layer.Marks, mark)
	} else {
		layer.Struck = append(layer.Struck, mark)
	}
}

func (s *shape) mark(cell, digit int) solver.Mark {
	return solver.Mark{Cell: s.cells[cell], Value: digit + 1}
}

// candidates draws those of some digits that are still open in some cells.
func (s *state) candidates(cells []int, digits uint32) []solver.Mark {
	var marks []solver.Mark
	for _, option := range s.options(cells, digits) {
		marks = append(marks, s.mark(option/maxSide, option%maxSide))
	}
	return marks
}

func inSecondStyle(marks []solver.Mark) []solver.Mark {
	for i := range marks {
		marks[i].Second = true
	}
	return marks
}

func (s *shape) outline(groups ...[]int) []solver.Area {
	var areas []solver.Area
	for _, cells := range groups {
		areas = append(areas, solver.Area{Cells: s.at(cells)})
	}
	return areas
}

func (s *shape) secondOutline(cells []int) solver.Area {
	return solver.Area{Cells: s.at(cells), Second: true}
}

// fishLines outlines a fish's base lines, and in the second style the lines across them that cover it.
func (s *shape) fishLines(family int, base, cover uint32) []solver.Area {
	var areas []solver.Area
	for line := range grid.Bits(base) {
		areas = append(areas, s.outline(s.lines(family, 1<<line))...)
	}
	for line := range grid.Bits(cover) {
		areas = append(areas, s.secondOutline(s.lines(rows+columns-family, 1<<line)))
	}
	return areas
}

func node(cell, digit int) chains.Node { return chains.Node{Digit: digit, Cells: cellset.Of(cell)} }

func listOf(set cellset.Set) []int { return slices.Collect(set.All()) }

func (s *state) nodeMarks(n chains.Node) []solver.Mark {
	return s.candidates(listOf(n.Cells), 1<<n.Digit)
}

// withChain adds a chain to a step's picture. Its links are strong and weak by turns, the first strong.
// The nodes that are true if the first is false get the second style.
func (s *state) withChain(w wording, nodes ...chains.Node) wording {
	for i, n := range nodes {
		marks := s.nodeMarks(n)
		isTrue := i%2 == 1
		if isTrue {
			marks = inSecondStyle(marks)
		}
		w.cause.Candidates = append(w.cause.Candidates, marks...)
		if i > 0 {
			w.arrows = append(w.arrows, s.arrow(nodes[i-1], n, isTrue))
		}
	}
	return w
}

func (s *state) arrow(from, to chains.Node, strong bool) solver.Arrow {
	return solver.Arrow{
		From:   s.nodeMarks(from),
		To:     s.nodeMarks(to),
		Strong: strong,
		Reason: fmt.Sprintf("If %s, then %s.", s.claim(from, !strong), s.claim(to, strong)),
	}
}

// claim says that a node is true or false: "row 2, column 3 is not 7".
func (s *shape) claim(n chains.Node, holds bool) string {
	cells := n.Cells.Cells(s.side)
	switch {
	case len(cells) == 1 && holds:
		return fmt.Sprintf("%v is %d", cells[0], n.Digit+1)
	case len(cells) == 1:
		return fmt.Sprintf("%v is not %d", cells[0], n.Digit+1)
	case holds:
		return fmt.Sprintf("one of the cells in %s is %d", grid.Places(cells), n.Digit+1)
	}
	return fmt.Sprintf("none of the cells in %s is %d", grid.Places(cells), n.Digit+1)
}

package zip

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// cellName names a cell: "the 4", or "row 2, column 3".
func (b *board) cellName(cell int) string {
	if number := b.numbers[cell]; number != 0 {
		return fmt.Sprintf("the %d", number)
	}
	return b.cell(cell).String()
}

// hint returns one that sends the player to a cell.
func (b *board) hint(cell int, lit []solver.Cell, cause solver.Layer, format string, args ...any) solver.Hint {
	cause.Cells = grid.Union(b.cells(cell), cause.Cells)
	return solver.Hint{
		Where:   say.Sentence("look at " + b.cellName(cell)),
		Look:    b.cells(cell),
		Reason:  say.Sentence(fmt.Sprintf(format, args...)),
		Cells:   grid.Union(b.cells(cell), lit),
		Diagram: solver.Diagram{Cause: cause},
	}
}

func (e exits) words(last string) string {
	var names []string
	for h := range e.all {
		names = append(names, headingNames[h])
	}
	return say.List(names, last)
}

func (b *board) neighbours(cell int, ways exits) []solver.Cell {
	var cells []solver.Cell
	for h := range ways.all {
		cells = append(cells, b.cell(b.next(cell, h)))
	}
	return cells
}

// tellMove words the taking of steps from a cell. Only those at the path's head can be drawn yet.
func (s *state) tellMove(cell int, ways exits) string {
	if cell == s.head() {
		return fmt.Sprintf("Go %s from %s.", ways.words("and"), s.cellName(cell))
	}
	for h := range ways.all {
		if s.next(cell, h) != s.head() {
			continue
		}
		move := fmt.Sprintf("go %s from %s", headingNames[opposite(h)], s.cellName(s.head()))
		if onward := ways &^ (1 << h); onward != 0 {
			move += ", then " + onward.words("and")
		}
		return say.Sentence(move)
	}
	return fmt.Sprintf("Note that the path runs %s from %s.", ways.words("and"), s.cellName(cell))
}

// tellFlaw ends the sentence "Joining these two strands would …".
func (s *state) tellFlaw(a, b int) string {
	switch s.flaw(a, b) {
	case closesLoop:
		return "close a loop"
	case skipsNumber:
		return fmt.Sprintf("skip from %d to %d", min(s.nearest[a], s.nearest[b]), max(s.nearest[a], s.nearest[b]))
	}
	leftOut := s.size - int(s.length[a]) - int(s.length[b])
	return fmt.Sprintf("end the path on %d with %s left out", s.last, say.Count(leftOut, "cell"))
}

func (l *links) tellObstacle(o obstacle) string {
	n := o.numbers
	switch {
	case o.kind == blocked:
		return fmt.Sprintf("no way would be left from %d to %d", n[0], n[1])
	case o.kind == cutOff:
		return l.tellPocket(o.cells)
	case o.kind == contested:
		return fmt.Sprintf("the only way from %d to %d would block that from %d to %d", n[0], n[1], n[2], n[3])
	case n[0] == n[1] && n[2] == n[3]:
		return fmt.Sprintf("the stretch through %d would have to cross that through %d", n[0], n[2])
	case n[0] == n[1]:
		return fmt.Sprintf("the stretch through %d would part %d from %d", n[0], min(n[2], n[3]), max(n[2], n[3]))
	case n[2] == n[3]:
		return fmt.Sprintf("the stretch through %d would part %d from %d", n[2], min(n[0], n[1]), max(n[0], n[1]))
	}
	return fmt.Sprintf("the way from %d to %d would have to cross the way from %d to %d",
		min(n[0], n[1]), max(n[0], n[1]), min(n[2], n[3]), max(n[2], n[3]))
}

// tellPocket says why the path cannot visit some cells, though they may have open sides.
func (l *links) tellPocket(cells cellset.Set) string {
	pocket := "a pocket of " + say.Count(cells.Len(), "cell")
	numbers := l.numbersBeside(cells)
	if numbers == nil {
		return pocket + " would be cut off from the rest of the path"
	}
	return fmt.Sprintf("%s would lead only to %s, so no way from one number to the next could pass through it",
		pocket, say.List(numbers, "and"))
}

func (b *board) obstacleCells(o obstacle) []solver.Cell {
	cells := o.cells.Cells(b.cols)
	for _, number := range o.numbers {
		if number != 0 {
			cells = grid.Union(cells, b.cells(int(b.place[number])))
		}
	}
	return cells
}

package solver

import (
	"maps"
	"slices"
)

// A Fill is what has been put on a board: a whole answer, or a player's
// progress towards one. Each game uses one of the fields. A Fill never
// repeats the givens, and is not changed once it has been handed on.
type Fill struct {
	Marks map[Cell]int // digits, suns and moons, queens and crosses; never 0
	Paths [][]Cell     // Zip's one path, Wend's words, Sumbreak's moves in order
	Boxes []Box        // patches
}

// IsEmpty reports whether nothing has been put on the board.
func (f Fill) IsEmpty() bool { return len(f.Marks)+len(f.Paths)+len(f.Boxes) == 0 }

// Clone returns a copy that shares nothing with f, and whose Marks can be written to.
func (f Fill) Clone() Fill {
	clone := Fill{Marks: make(map[Cell]int, len(f.Marks)), Boxes: slices.Clone(f.Boxes)}
	maps.Copy(clone.Marks, f.Marks)
	for _, path := range f.Paths {
		clone.Paths = append(clone.Paths, slices.Clone(path))
	}
	return clone
}

// Differences lists, row by row, the cells that f and other fill in different ways.
func (f Fill) Differences(other Fill) []Cell {
	mine := f.byCell()
	theirs := other.byCell()
	var cells []Cell
	for cell, use := range mine {
		if theirs[cell] != use {
			cells = append(cells, cell)
		}
	}
	for cell := range theirs {
		if _, listed := mine[cell]; !listed {
			cells = append(cells, cell)
		}
	}
	slices.SortFunc(cells, func(a, b Cell) int {
		if a.Row != b.Row {
			return a.Row - b.Row
		}
		return a.Col - b.Col
	})
	return cells
}

// A cellUse is all that a fill says about one cell.
type cellUse struct {
	mark   int
	onPath bool
	next   Cell // the cell itself at the end of a path
	box    Box
}

func (f Fill) byCell() map[Cell]cellUse {
	uses := make(map[Cell]cellUse)
	for cell, mark := range f.Marks {
		uses[cell] = cellUse{mark: mark}
	}
	for _, path := range f.Paths {
		for i, cell := range path {
			uses[cell] = cellUse{onPath: true, next: path[min(i+1, len(path)-1)]}
		}
	}
	for _, box := range f.Boxes {
		for _, cell := range box.Cells() {
			uses[cell] = cellUse{box: box}
		}
	}
	return uses
}

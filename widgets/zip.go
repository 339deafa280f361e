package widgets

import (
	"cmp"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
)

var zipGame = game{
	correct: tool{
		help:  "Click a cell to pick or type its number, and a line to add or remove a wall. Shift with an arrow does that too.",
		typed: typeNumber,
		erase: emptySlot,
		offers: func(board solver.Board, slot solver.Slot) [][]choice {
			highest := 0
			for _, cell := range solver.Cells(board.Size()) {
				highest = max(highest, board.Value(solver.At(cell)))
			}
			return [][]choice{choices(board, slot, 0, max(highest+1, 9))}
		},
	},
	play: tool{
		help: "Drag a path from 1, or steer it with the arrows. Go back along it, or click on it, to shorten it.",
		tap:  func(s Scene, cell solver.Cell) Scene { return dragPath(s, []solver.Cell{cell}) },
		drag: dragPath,
		head: func(s Scene) solver.Cell { return last(pathOf(s)) },
		erase: func(s Scene, _ solver.Slot) Scene {
			path := pathOf(s)
			return withPath(s, path[:len(path)-1])
		},
	},
}

// pathOf returns a copy of the player's path, which is at least the cell of 1.
func pathOf(s Scene) []solver.Cell {
	if len(s.Fill.Paths) > 0 && len(s.Fill.Paths[0]) > 0 {
		return slices.Clone(s.Fill.Paths[0])
	}
	cells := solver.Cells(s.Board.Size())
	return []solver.Cell{cells[max(slices.IndexFunc(cells, func(c solver.Cell) bool { return s.given(c) == 1 }), 0)]}
}

func withPath(s Scene, path []solver.Cell) Scene {
	if s.Fill = (solver.Fill{}); len(path) > 1 {
		s.Fill.Paths = [][]solver.Cell{path}
	}
	return s
}

func dragPath(s Scene, trail []solver.Cell) Scene {
	return withPath(s, follow(pathOf(s), trail, func(from, to solver.Cell) bool {
		edge, _ := solver.Between(from, to).Slot()
		return to.In(s.Board.Size()) && s.Board.Value(edge) != zip.Wall
	}))
}

// follow leads a path along a trail. A trail that starts on the path cuts it there, and one
// that goes back along it shortens it. A path left behind catches up along a straight, open line.
func follow(path, trail []solver.Cell, open func(from, to solver.Cell) bool) []solver.Cell {
	if at := slices.Index(path, trail[0]); at >= 0 {
		path = path[:at+1]
	}
	for _, cell := range trail {
		if len(path) > 1 && cell == path[len(path)-2] {
			path = path[:len(path)-1]
			continue
		}
		longer := path
		for at := last(longer); at != cell && (at.Row == cell.Row || at.Col == cell.Col); at = last(longer) {
			next := solver.Cell{Row: at.Row + cmp.Compare(cell.Row, at.Row), Col: at.Col + cmp.Compare(cell.Col, at.Col)}
			if !open(at, next) || slices.Contains(longer, next) {
				break
			}
			longer = append(longer, next)
		}
		if last(longer) == cell {
			path = longer
		}
	}
	return path
}

package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
)

var zipGestures = gesture.Set{
	Rules: "Draw one path through every cell, without crossing itself or a thick wall. " +
		"It starts at 1, meets the numbers in order, and ends on the highest.",
	Correct: gesture.Tool{
		Help: "Click a cell to pick or type its number, and a line to add or remove a wall. " +
			"Shift with an arrow does that too.",
		Type:   gesture.TypeNumber,
		Erase:  gesture.EmptySlot,
		Offers: offerNumbers,
	},
	Play: gesture.Tool{
		Help:  "Drag a path from 1, or steer it with the arrows. Go back along it, or click on it, to shorten it.",
		Tap:   func(s gesture.State, cell solver.Cell) gesture.State { return dragPath(s, []solver.Cell{cell}) },
		Drag:  dragPath,
		Head:  func(s gesture.State) solver.Cell { return gesture.Last(pathOf(s)) },
		Erase: shortenPath,
	},
}

// offerNumbers goes one past the highest number on the board, and at least through the single digits.
func offerNumbers(board solver.Board, slot solver.Slot) [][]gesture.Choice {
	highest := 0
	for _, cell := range solver.Cells(board.Size()) {
		highest = max(highest, board.Value(solver.At(cell)))
	}
	return [][]gesture.Choice{gesture.Choices(board, slot, 0, max(highest+1, 9))}
}

func shortenPath(s gesture.State, _ solver.Slot) gesture.State {
	path := pathOf(s)
	return withPath(s, path[:len(path)-1])
}

// pathOf returns a copy of the player's path, which is at least the cell of 1.
func pathOf(s gesture.State) []solver.Cell {
	if len(s.Fill.Paths) > 0 && len(s.Fill.Paths[0]) > 0 {
		return slices.Clone(s.Fill.Paths[0])
	}
	cells := solver.Cells(s.Board.Size())
	first := slices.IndexFunc(cells, func(c solver.Cell) bool { return s.Given(c) == 1 })
	return []solver.Cell{cells[max(first, 0)]}
}

func withPath(s gesture.State, path []solver.Cell) gesture.State {
	s.Fill = solver.Fill{}
	if len(path) > 1 {
		s.Fill.Paths = [][]solver.Cell{path}
	}
	return s
}

func dragPath(s gesture.State, trail []solver.Cell) gesture.State {
	open := func(from, to solver.Cell) bool {
		edge, _ := solver.Between(from, to).Slot()
		return to.In(s.Board.Size()) && s.Board.Value(edge) != zip.Wall
	}
	return withPath(s, gesture.Follow(pathOf(s), trail, open))
}

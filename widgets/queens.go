package widgets

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

var queensGame = game{
	correct: tool{
		help: "Click a cell to pick its colour, or drag from a region to paint it on. Shift and the arrows paint too.",
		drag: func(s Scene, trail []solver.Cell) Scene {
			for _, cell := range trail {
				s = s.with(solver.At(cell), s.given(trail[0]))
			}
			return s
		},
	},
	play: tool{
		help: "Click once for a cross and twice for a queen, or drag to cross cells out. By keyboard: Space, X and Q, and Shift with the arrows.",
		tap: func(s Scene, cell solver.Cell) Scene {
			return s.withMark(cell, map[int]int{0: queens.Cross, queens.Cross: queens.Queen}[s.Fill.Marks[cell]])
		},
		tapBack: func(s Scene, cell solver.Cell) Scene { return toggleMark(s, cell, queens.Queen) },
		drag:    dragCrosses,
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			mark := k.among("qx")
			return toggleMark(s, slot.Cell, mark), mark != 0
		},
		erase: eraseMark,
	},
}

// dragCrosses crosses empty cells out, or rubs crosses out if it starts on one. Queens stay.
func dragCrosses(s Scene, trail []solver.Cell) Scene {
	from, to := 0, queens.Cross
	if s.Fill.Marks[trail[0]] == queens.Cross {
		from, to = to, from
	}
	for _, cell := range trail {
		if s.Fill.Marks[cell] == from {
			s = s.withMark(cell, to)
		}
	}
	return s
}

func toggleMark(s Scene, cell solver.Cell, mark int) Scene {
	if s.Fill.Marks[cell] == mark {
		mark = 0
	}
	return s.withMark(cell, mark)
}

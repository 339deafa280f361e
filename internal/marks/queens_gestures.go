package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

var queensGestures = gesture.Set{
	Rules: "Put one queen in each row, each column and each coloured region. " +
		"No two queens may touch, not even at a corner. Crosses are only your notes of where no queen goes.",
	Aids: gesture.Aids{Crosses: cellsRuledOut},
	Correct: gesture.Tool{
		Help: "Click a cell to pick its colour, or drag from a region to paint it on. Shift and the arrows paint too.",
		Drag: paintRegion,
	},
	Play: gesture.Tool{
		Help: "Click once for a cross and twice for a queen, or drag to cross cells out. " +
			"By keyboard: Space, X and Q, and Shift with the arrows.",
		Tap:          cycleMark,
		TapSecondary: toggleQueen,
		Drag:         dragCrosses,
		Type:         typeMark,
		Erase:        gesture.EraseMark,
	},
}

func paintRegion(s gesture.State, trail []solver.Cell) gesture.State {
	region := s.Given(trail[0])
	for _, cell := range trail {
		s = s.With(solver.At(cell), region)
	}
	return s
}

func cycleMark(s gesture.State, cell solver.Cell) gesture.State {
	switch s.Fill.Marks[cell] {
	case 0:
		return s.WithMark(cell, queens.Cross)
	case queens.Cross:
		return s.WithMark(cell, queens.Queen)
	}
	return s.WithMark(cell, 0)
}

func typeMark(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	mark := key.Among("qx")
	return toggleMark(s, slot.Cell, mark), mark != 0
}

// dragCrosses crosses empty cells out, or rubs crosses out if it starts on one. Queens stay.
func dragCrosses(s gesture.State, trail []solver.Cell) gesture.State {
	from, to := 0, queens.Cross
	if s.Fill.Marks[trail[0]] == queens.Cross {
		from, to = to, from
	}
	for _, cell := range trail {
		if s.Fill.Marks[cell] == from {
			s = s.WithMark(cell, to)
		}
	}
	return s
}

func toggleQueen(s gesture.State, cell solver.Cell) gesture.State {
	return toggleMark(s, cell, queens.Queen)
}

func toggleMark(s gesture.State, cell solver.Cell, mark int) gesture.State {
	if s.Fill.Marks[cell] == mark {
		mark = 0
	}
	return s.WithMark(cell, mark)
}

// cellsRuledOut lists the empty cells that share a row, a column or a region with a queen, or touch one.
func cellsRuledOut(s gesture.State) []solver.Cell {
	return slices.DeleteFunc(solver.Cells(s.Board.Size()), func(cell solver.Cell) bool {
		return s.Fill.Marks[cell] != 0 || !isAttacked(s, cell)
	})
}

func isAttacked(s gesture.State, cell solver.Cell) bool {
	for at, mark := range s.Fill.Marks {
		down := cell.Row - at.Row
		across := cell.Col - at.Col
		touches := max(down, -down, across, -across) == 1
		if mark == queens.Queen && (down == 0 || across == 0 || touches || s.Given(cell) == s.Given(at)) {
			return true
		}
	}
	return false
}

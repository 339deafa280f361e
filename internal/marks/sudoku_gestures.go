package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuGestures = gesture.Set{
	Correct: gesture.Tool{
		Help:  "Click a cell and pick or type its digit. Delete empties it.",
		Type:  gesture.TypeNumber,
		Erase: gesture.EmptySlot,
	},
	Play: gesture.Tool{
		Help: "Choose a cell by click or arrows, and type its digit. " +
			"Delete empties it, and N switches notes on and off.",
		Type:   typeSudokuEntry,
		Erase:  eraseDigitOrNotes,
		Keypad: digitKeys,
	},
}

func digitKeys(board solver.Board) string {
	side, _ := board.Size()
	return "123456789"[:side]
}

func eraseDigitOrNotes(s gesture.State, slot solver.Slot) gesture.State {
	if s.Fill.Marks[slot.Cell] != 0 {
		return gesture.EraseMark(s, slot)
	}
	return s.WithNotes(slot.Cell, 0)
}

// typeSudokuEntry puts a digit or a note in a cell, or takes it out if it is there already.
func typeSudokuEntry(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	cell := slot.Cell
	digit, isDigit := key.Digit()
	switch {
	case !isDigit || digit >= s.Board.Values(slot) || s.Given(cell) != 0:
		return s, isDigit
	case key.Noting && digit != 0:
		return s.WithMark(cell, 0).WithNotes(cell, s.Notes[cell]^(1<<digit)), true
	case digit == s.Fill.Marks[cell]:
		return s.WithMark(cell, 0), true
	}
	for _, peer := range peers(s.Board, cell) {
		s = s.WithNotes(peer, s.Notes[peer]&^(1<<digit))
	}
	return s.WithMark(cell, digit).WithNotes(cell, 0), true
}

// peers lists the cells of a cell's row, column and box.
func peers(board solver.Board, cell solver.Cell) []solver.Cell {
	rows, cols := board.(sudoku.Puzzle).BoxSize()
	return slices.DeleteFunc(solver.Cells(board.Size()), func(c solver.Cell) bool {
		sameBox := c.Row/rows == cell.Row/rows && c.Col/cols == cell.Col/cols
		return c.Row != cell.Row && c.Col != cell.Col && !sameBox
	})
}

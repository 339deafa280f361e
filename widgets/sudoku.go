package widgets

import (
	"slices"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuGame = game{
	correct: tool{
		help:  "Click a cell and pick or type its digit. Delete empties it.",
		typed: typeNumber,
		erase: emptySlot,
	},
	play: tool{
		help:  "Choose a cell by click or arrows, and type its digit. Delete empties it, and N switches notes on and off.",
		typed: typeSudokuEntry,
		erase: func(s Scene, slot solver.Slot) Scene {
			if s.Fill.Marks[slot.Cell] != 0 {
				return eraseMark(s, slot)
			}
			return s.withNotes(slot.Cell, 0)
		},
		keypad: func(board solver.Board) string {
			side, _ := board.Size()
			return "123456789"[:side]
		},
		under: tintPeersAndTwins,
	},
}

// typeSudokuEntry puts a digit or a note in a cell, or takes it out if it is there already.
func typeSudokuEntry(s Scene, slot solver.Slot, k key) (Scene, bool) {
	cell := slot.Cell
	digit, isDigit := k.digit()
	switch {
	case !isDigit || digit >= s.Board.Values(slot) || s.given(cell) != 0:
		return s, isDigit
	case k.noting && digit != 0:
		return s.withMark(cell, 0).withNotes(cell, s.Notes[cell]^1<<digit), true
	case digit == s.Fill.Marks[cell]:
		return s.withMark(cell, 0), true
	}
	for _, peer := range peers(s.Board, cell) {
		s = s.withNotes(peer, s.Notes[peer]&^(1<<digit))
	}
	return s.withMark(cell, digit).withNotes(cell, 0), true
}

// peers lists the cells of a cell's row, column and box.
func peers(board solver.Board, cell solver.Cell) []solver.Cell {
	rows, cols := board.(sudoku.Puzzle).BoxSize()
	return slices.DeleteFunc(solver.Cells(board.Size()), func(c solver.Cell) bool {
		return c.Row != cell.Row && c.Col != cell.Col && (c.Row/rows != cell.Row/rows || c.Col/cols != cell.Col/cols)
	})
}

func tintPeersAndTwins(sheet *marks.Sheet, s Scene, cursor solver.Cell) {
	digitAt := func(cell solver.Cell) int { return max(s.given(cell), s.Fill.Marks[cell]) }
	sheet.Tint(peers(s.Board, cursor), 0.07)
	if digit := digitAt(cursor); digit != 0 {
		sheet.Tint(slices.DeleteFunc(solver.Cells(s.Board.Size()), func(c solver.Cell) bool { return digitAt(c) != digit }), 0.2)
	}
}

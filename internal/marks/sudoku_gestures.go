package marks

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuGestures = gesture.Set{
	Rules: "Fill the empty cells so that each row, each column and each outlined box holds every digit once: " +
		"1 to 9, or 1 to 6 on the small board.",
	Aids: gesture.Aids{FillNotes: noteCandidates, ClearNotes: clearPeerNotes, Left: digitsLeft},
	Correct: gesture.Tool{
		Help:  "Click a cell and pick or type its digit. Delete empties it.",
		Type:  gesture.TypeNumber,
		Erase: gesture.EmptySlot,
	},
	Play: gesture.Tool{
		Help: "Choose a cell by click or arrows, and type its digit. " +
			"Delete empties it, N switches notes on and off, and F fills them all in.",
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
	return clearPeerNotes(s.WithMark(cell, digit), cell), true
}

// clearPeerNotes empties a filled cell of notes, and takes its digit from those of its peers.
func clearPeerNotes(s gesture.State, cell solver.Cell) gesture.State {
	for _, peer := range peers(s.Board, cell) {
		s = s.WithNotes(peer, s.Notes[peer]&^(1<<digitIn(s, cell)))
	}
	return s.WithNotes(cell, 0)
}

// noteCandidates notes in each empty cell the digits that none of its peers has.
func noteCandidates(s gesture.State) gesture.State {
	side, _ := s.Board.Size()
	for _, cell := range solver.Cells(side, side) {
		if digitIn(s, cell) != 0 {
			continue
		}
		digits := uint16(1<<side-1) << 1
		for _, peer := range peers(s.Board, cell) {
			digits &^= 1 << digitIn(s, peer)
		}
		s = s.WithNotes(cell, digits)
	}
	return s
}

func digitsLeft(s gesture.State, key gesture.Key) int {
	digit, _ := key.Digit()
	left, _ := s.Board.Size()
	for _, cell := range solver.Cells(s.Board.Size()) {
		if digitIn(s, cell) == digit {
			left--
		}
	}
	return max(left, 0)
}

// digitIn returns a cell's given or entry, or 0.
func digitIn(s gesture.State, cell solver.Cell) int { return cmp.Or(s.Given(cell), s.Fill.Marks[cell]) }

// peers lists the cells of a cell's row, column and box.
func peers(board solver.Board, cell solver.Cell) []solver.Cell {
	rows, cols := board.(sudoku.Puzzle).BoxSize()
	return slices.DeleteFunc(solver.Cells(board.Size()), func(c solver.Cell) bool {
		sameBox := c.Row/rows == cell.Row/rows && c.Col/cols == cell.Col/cols
		return c.Row != cell.Row && c.Col != cell.Col && !sameBox
	})
}

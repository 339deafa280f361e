package input

import (
	"io"
	"iter"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuForm = form{
	kinds:     []solver.Kind{sudoku.Kind, sudoku.MiniKind},
	resembles: sudoku.ResemblesText,
	read:      readSudokus,
}

func readSudokus(r io.Reader) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for text := range sudoku.ReadText(r) {
			item := Item{Line: text.Line, Err: text.Err}
			if text.Err == nil {
				item.Board, item.Entries = text.Puzzle, text.Entries
			}
			if text.Note != "" {
				item.Notes = []string{text.Note}
			}
			if !yield(item) {
				return
			}
		}
	}
}

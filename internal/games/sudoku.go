package games

import (
	"io"
	"iter"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

// sudokuText serves both sizes, which it tells apart itself.
var sudokuText = &TextForm{
	Name:      "a Sudoku",
	Looseness: AnyDigits,
	Resembles: sudoku.ResemblesText,
	Read:      readSudokus,
}

func sudokuGame(size solver.Game) Game {
	game := gridGame(size)
	game.Text = sudokuText
	return game
}

func readSudokus(r io.Reader) iter.Seq[Parsed] {
	return func(yield func(Parsed) bool) {
		for text := range sudoku.ReadText(r) {
			parsed := Parsed{Line: text.Line, Err: text.Err}
			if text.Err == nil {
				parsed.Problem = gridProblem{puzzle: text.Puzzle, entries: text.Entries}
			}
			if text.Note != "" {
				parsed.Notes = []string{text.Note}
			}
			if !yield(parsed) {
				return
			}
		}
	}
}

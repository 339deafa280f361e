package games

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

func wendGame() Game {
	game := gridGame(wend.Game)
	game.OffBoard = map[solver.Part]string{wend.Length: "the length of a word"}
	game.Words = func(board solver.Board) WordList { return wendWords{board.(wend.Puzzle)} }
	return game
}

// wendWords gives the puzzle's amendments the types of a WordList.
type wendWords struct{ wend.Puzzle }

func (w wendWords) Add(word string) (solver.Board, error)     { return w.Puzzle.Add(word) }
func (w wendWords) RuleOut(word string) (solver.Board, error) { return w.Puzzle.RuleOut(word) }
func (w wendWords) Forget(word string) solver.Board           { return w.Puzzle.Forget(word) }

package games

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
)

func checkersGame() Game {
	game := twoPlayerGame(checkers.Rules, OwnMarks)
	game.OffBoard = map[solver.Part]string{checkers.Turn: "the side to move"}
	return game
}

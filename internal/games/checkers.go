package games

import (
	"errors"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/duel"
)

func checkersGame() Game {
	game := twoPlayerGame(checkers.Rules, OwnMarks)
	game.OffBoard = map[solver.Part]string{checkers.Turn: "the side to move", checkers.View: "the side at the bottom"}
	game.Blank = &Blank{UsualSide: duel.Size, New: blankCheckersBoard}
	return game
}

func blankCheckersBoard(rows, cols int) (solver.Board, error) {
	if rows != duel.Size || cols != duel.Size {
		return nil, errors.New("a checkers board is 8×8")
	}
	return checkers.Setup{}, nil
}

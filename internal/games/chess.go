package games

import (
	"errors"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

func chessGame() Game {
	game := twoPlayerGame(chess.Rules, AnyHeader)
	game.Blank = &Blank{UsualSide: duel.Size, New: blankChessBoard}
	game.OffBoard = map[solver.Part]string{
		chess.View:     "the side at the bottom",
		chess.Turn:     "the side to move",
		chess.Castling: "a right to castle",
	}
	return game
}

func blankChessBoard(rows, cols int) (solver.Board, error) {
	if rows != duel.Size || cols != duel.Size {
		return nil, errors.New("a chess board is 8×8")
	}
	return chess.Setup{}, nil
}

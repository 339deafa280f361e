package games

import (
	"sync"

	referee "github.com/notnil/chess"
	"github.com/notnil/chess/opening"

	"puzzle-arena/solver/duel"
)

// chessOpenings is built on first use, by playing through some three thousand lines.
var chessOpenings = sync.OnceValue(opening.NewBookECO)

// chessOpening gives the ECO code and the name of the longest known line that a game begins with, or "".
func chessOpening(game duel.Game) string {
	fromStart := game.Until(0).Position().Key() == game.Rules().Start().Key()
	if !fromStart || game.Plies() == 0 {
		return ""
	}
	var moves []*referee.Move
	for _, id := range duel.IDs(game.Moves()) {
		move, err := referee.UCINotation{}.Decode(nil, id)
		if err != nil {
			return ""
		}
		moves = append(moves, move)
	}
	found := chessOpenings().Find(moves)
	if found == nil {
		return ""
	}
	return found.Code() + " " + found.Title()
}

package games

import "puzzle-arena/internal/sumbreak"

func sumbreakGame() Game {
	game := gridGame(sumbreak.Game)
	game.ManyWins = true
	return game
}

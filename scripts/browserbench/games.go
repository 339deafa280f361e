package main

import "puzzle-arena/solver"

var allGames = []game{
	queensGame, tangoGame, zipGame, patchesGame, wendGame, miniSudokuGame, sudokuGame, chessGame, checkersGame,
	sumbreakGame, lookalikes,
	pinpointGame, crossclimbGame, decoyGame,
}

// A game says how the boards of a kind are laid out and solved.
type game struct {
	kind  solver.Kind
	sizes []int // to draw from; none where lay makes up the board itself
	// lay fills in the board, given the answer, and returns what it shows of the player's progress.
	lay func(p *page, answer solver.Fill) solver.Fill
	// card is set, in place of those two, for a page of text.
	card *cardGame

	anyWidth   bool     // many sites show it, so its boards have no usual width
	fillsPhone bool     // from edge to edge
	twoSided   bool     // colours tell its sides, so that a negative shows another position
	noPuzzle   bool     // its pages show something else, and count as having no board
	solveFlags []string // for `solve`
}

// Package mine finds puzzles in an engine's own games, for any two-player game. It tries the moves that tempt a
// player who looks only a little ahead, sieves what they allow by short searches, and proves the rest by a deep one.
package mine

import (
	"context"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

// A Move is the search's own code for a move.
type Move = alphabeta.Move

// A Game is what the miner needs of a game's engine. P is the engine's position,
// since a duel.Position costs more than the shortest searches do.
type Game[P any] interface {
	Start() P
	// Moves lists the legal moves, in a list that the caller may change.
	Moves(P) []Move
	After(P, Move) P
	// ID is the move's duel.Move.ID.
	ID(P, Move) string
	// Lost reports whether the side to move has lost.
	Lost(P) bool
	// Lively reports whether a position has play enough in it to be worth a look.
	Lively(P) bool
	// Material is the lead of the side to move, in hundredths of the least piece.
	Material(P) int
	// Recaptures reports whether a reply takes the piece with which a move has just captured.
	Recaptures(from P, move, reply Move) bool
	// Motifs names the ideas in a solution.
	Motifs(from P, solution []Move) []string
	NewSearch(megabytes int) Search[P]
}

// A Search finds the best line of a position, among the given moves or else among all. It knows no earlier position.
type Search[P any] func(ctx context.Context, p P, only []Move, limits duel.Limits) alphabeta.Result

// A Standard says what makes a puzzle of one game. Its scores are those of the game's search.
type Standard struct {
	Winning    int // the least score of the solver's move
	NotWinning int // the highest score of any other
	Gain       int // the material that a solution must win, unless it wins the game
	MostMoves  int // of the solver
	ProofNodes int // for the solver's move, and again for all the others
	// Shares caps the part of all puzzles that may have a theme, so that the commonest do not crowd out the rest.
	Shares map[string]float64
	Scale  Scale
}

// A Record is a game from the start, with the score for the side to move before each of its last so many moves.
type Record struct {
	Moves  []Move
	Scores []int
}

// positions lists the position before each move of a line, and the one after the last.
func positions[P any](game Game[P], from P, line []Move) []P {
	all := []P{from}
	for ply, move := range line {
		all = append(all, game.After(all[ply], move))
	}
	return all
}

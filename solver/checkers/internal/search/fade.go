package search

import (
	"puzzle-arena/solver/checkers/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// Kings may need this many plies to come to grips. After that a lead fades, over so many more.
const (
	fadeStartPly = 12
	fadePlies    = 10
)

// fade shrinks a lead with which the best line gets nowhere, since the position is then likely a book draw.
// It is for the score that is shown: a search that faded its own scores would miss slow wins.
func fade(score, idlePlies int) int {
	if ab.IsDecisive(score) {
		return score
	}
	faded := min(max(idlePlies-fadeStartPly, 0), fadePlies-1)
	return score * (fadePlies - faded) / fadePlies
}

// idlePlies counts the plies of a line before its first capture or man's move.
func idlePlies(p board.Position, line []ab.Move) int {
	for ply, code := range line {
		p = p.After(p.Moves(nil)[code-1])
		if p.HalfmoveClock == 0 {
			return ply
		}
	}
	return len(line)
}

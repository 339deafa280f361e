package readers

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

// hasOtherBoxes reports whether the heavy lines mark other boxes than the game's, as tall ones or a jigsaw's.
// Such a board can have one solution by the usual boxes too, which is then the wrong one.
func (s *scan) hasOtherBoxes() bool {
	const (
		heavyShare = 0.87 // of the edges lie below the middle of the heavy ones, which are a quarter of them
		minRatio   = 1.6  // of heavy to light, for boxes to be told by their lines at all
		// Two boxes that exchange one cell each lose two heavy edges, and gain four or more.
		minLost, minGained = 2, 4
	)
	weights := s.measureEdges(profile.weight)
	light, heavy := median(weights), quantile(weights, heavyShare)
	if heavy <= minRatio*light {
		return false
	}

	puzzle, _ := s.blank.(sudoku.Puzzle)
	boxRows, boxCols := puzzle.BoxSize()
	margin := (heavy - light) / 4 // what lies in between counts for neither
	var lost, gained int
	for i, e := range solver.Edges(s.rows, s.cols) {
		sameBox := e.A.Row/boxRows == e.B.Row/boxRows && e.A.Col/boxCols == e.B.Col/boxCols
		if sameBox {
			gained += oneIf(weights[i] > heavy-margin)
		} else {
			lost += oneIf(weights[i] < light+margin)
		}
	}
	return lost >= minLost && gained >= minGained
}

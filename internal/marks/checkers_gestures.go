package marks

import (
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
)

var checkersGestures = gesture.Set{
	Correct: gesture.Tool{
		Help:  "Click a dark square to pick its piece, or drag a piece. Delete empties a square.",
		Drag:  gesture.MovePiece,
		Erase: gesture.EmptySlot,
	},
	OffBoard: []solver.Part{checkers.Turn},
	Captions: checkersCaptions,
}

func checkersCaptions(s gesture.State, _ bool) []gesture.Caption {
	return []gesture.Caption{gesture.CaptionOf(s.Board, checkers.Turn)}
}

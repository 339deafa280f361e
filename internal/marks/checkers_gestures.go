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
	OffBoard: []solver.Part{checkers.Turn, checkers.View},
	Captions: checkersCaptions,
}

func checkersCaptions(s gesture.State, correcting bool) []gesture.Caption {
	captions := []gesture.Caption{gesture.CaptionOf(s.Board, checkers.Turn)}
	if correcting {
		captions = append(captions, gesture.CaptionOf(s.Board, checkers.View))
	}
	return captions
}

package widgets

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
)

var checkersGame = game{
	correct: tool{
		help:  "Click a dark square to pick its piece, or drag a piece. Delete empties a square.",
		drag:  movePiece,
		erase: emptySlot,
	},
	asides:   []solver.Part{checkers.Turn},
	captions: func(s Scene, _ Mode) []caption { return []caption{labelled(s, checkers.Turn)} },
}

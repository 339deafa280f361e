package widgets

import (
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

var chessGame = game{
	correct: tool{
		help: "Click a square to pick its piece, or drag a piece. Or type P, N, B, R, Q or K: capitals for White.",
		drag: func(s Scene, trail []solver.Cell) Scene {
			if piece := s.given(trail[0]); piece != 0 {
				return s.with(solver.At(trail[0]), 0).with(solver.At(last(trail)), piece)
			}
			return s
		},
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			piece := strings.IndexRune("PNBRQKpnbrqk", k.rune) + 1
			return s.with(slot, piece), piece != 0 && slot.Part == solver.Content
		},
		erase: emptySlot,
		offers: func(board solver.Board, slot solver.Slot) [][]choice {
			return [][]choice{append(choices(board, slot, chess.WhitePawn, chess.WhiteKing), choice{slot, 0}), choices(board, slot, chess.BlackPawn, chess.BlackKing)}
		},
	},
	asides:   []solver.Part{chess.View, chess.Turn, chess.Castling},
	captions: chessCaptions,
}

func chessCaptions(s Scene, mode Mode) []caption {
	if mode != Correct {
		return nil
	}
	var captions []caption
	for _, slot := range []solver.Slot{{Part: chess.Turn}, {Part: chess.View}} {
		captions = append(captions, caption{text: s.Board.Label(slot, s.Board.Value(slot)), slot: slot})
	}
	for right, name := range []string{"White O-O", "White O-O-O", "Black O-O", "Black O-O-O"} {
		slot := solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}
		allowed := s.Board.Value(slot) != 0
		if !allowed {
			name = "No " + name
		}
		captions = append(captions, caption{text: name, slot: slot, faint: !allowed})
	}
	return captions
}

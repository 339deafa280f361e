package widgets

import (
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

var chessGame = game{
	correct: tool{
		help: "Click a square to pick its piece, or drag a piece. Or type P, N, B, R, Q or K: capitals for White.",
		drag: movePiece,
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

func movePiece(s Scene, trail []solver.Cell) Scene {
	if piece, to := s.given(trail[0]), solver.At(last(trail)); piece != 0 && s.Board.Values(to) > 0 {
		return s.with(solver.At(trail[0]), 0).with(to, piece)
	}
	return s
}

// labelled is the caption that names what a slot holds.
func labelled(s Scene, part solver.Part) caption {
	slot := solver.Slot{Part: part}
	return caption{text: s.Board.Label(slot, s.Board.Value(slot)), slot: slot}
}

func chessCaptions(s Scene, mode Mode) []caption {
	if mode != Correct {
		return nil
	}
	captions := []caption{labelled(s, chess.Turn), labelled(s, chess.View)}
	for right, name := range []string{"White O-O", "White O-O-O", "Black O-O", "Black O-O-O"} {
		slot := solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}
		allowed := s.Board.Value(slot)
		captions = append(captions, caption{text: name + [2]string{": no", ": yes"}[allowed], slot: slot, faint: allowed == 0})
	}
	return captions
}

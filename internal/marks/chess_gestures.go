package marks

import (
	"strings"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

var chessGestures = gesture.Set{
	Correct: gesture.Tool{
		Help:   "Click a square to pick its piece, or drag a piece. Or type P, N, B, R, Q or K: capitals for White.",
		Drag:   gesture.MovePiece,
		Type:   typePiece,
		Erase:  gesture.EmptySlot,
		Offers: offerPieces,
	},
	OffBoard: []solver.Part{chess.View, chess.Turn, chess.Castling},
	Captions: chessCaptions,
}

func typePiece(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	piece := strings.IndexRune("PNBRQKpnbrqk", key.Rune) + 1
	return s.With(slot, piece), piece != 0 && slot.Part == solver.Content
}

func offerPieces(board solver.Board, slot solver.Slot) [][]gesture.Choice {
	white := gesture.Choices(board, slot, chess.WhitePawn, chess.WhiteKing)
	black := gesture.Choices(board, slot, chess.BlackPawn, chess.BlackKing)
	empty := gesture.Choice{Slot: slot}
	return [][]gesture.Choice{append(white, empty), black}
}

func chessCaptions(s gesture.State, correcting bool) []gesture.Caption {
	if !correcting {
		return nil
	}
	captions := []gesture.Caption{gesture.CaptionOf(s.Board, chess.Turn), gesture.CaptionOf(s.Board, chess.View)}
	// A right that the pieces no longer bear out is kept in its slot, in case they are put back, but not in the FEN.
	rights := strings.Fields(s.Board.(chess.Setup).FEN())[2]
	for right, name := range []string{"White O-O", "White O-O-O", "Black O-O", "Black O-O-O"} {
		slot := solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}
		caption := gesture.Caption{Text: name + ": yes", Slot: slot}
		if !strings.Contains(rights, "KQkq"[right:right+1]) {
			caption.Text = name + ": no"
			caption.Faint = true
		}
		captions = append(captions, caption)
	}
	return captions
}

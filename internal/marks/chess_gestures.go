package marks

import (
	"strings"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/say"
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

// pieceOfLetter returns the value of a FEN's letter, or 0.
func pieceOfLetter(letter rune) int { return strings.IndexRune("PNBRQKpnbrqk", letter) + 1 }

func typePiece(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	piece := pieceOfLetter(key.Rune)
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
	for right := range castlings {
		captions = append(captions, castlingCaption(s.Board.(chess.Setup), right))
	}
	return captions
}

// castlings are in the order of their slots, each with its king and rook at home.
var castlings = [...]struct {
	name  string
	needs [2]string
}{
	{"White O-O", [2]string{"Ke1", "Rh1"}},
	{"White O-O-O", [2]string{"Ke1", "Ra1"}},
	{"Black O-O", [2]string{"ke8", "rh8"}},
	{"Black O-O-O", [2]string{"ke8", "ra8"}},
}

// castlingCaption names the piece that a right lacks, if any. The right stays in its slot, in case that is put back.
func castlingCaption(setup chess.Setup, right int) gesture.Caption {
	slot := solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}
	name := castlings[right].name
	for _, need := range castlings[right].needs {
		home := setup.Upright(solver.Cell{Row: int('8' - need[2]), Col: int(need[1] - 'a')})
		if setup.Value(solver.At(home)) != pieceOfLetter(rune(need[0])) {
			text := name + ": no " + say.Capital(need)
			return gesture.Caption{Text: text, Slot: slot, Faint: true, Fixed: true}
		}
	}
	if setup.Value(slot) == 0 {
		return gesture.Caption{Text: name + ": no", Slot: slot, Faint: true}
	}
	return gesture.Caption{Text: name + ": yes", Slot: slot}
}

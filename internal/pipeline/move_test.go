package pipeline

import (
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

func TestPositionsGetAMove(t *testing.T) {
	for _, method := range Methods {
		r := First(t.Context(), Options{Method: method, Budget: 500}, Bytes("game", []byte("1. f3 e5 2. g4 0-1")))
		if r.Status != Answered || r.Line.Text != "2... Qh4#" || r.Line.Moves[0] != "d8h4" || r.States > 500 || r.Method != method {
			t.Errorf("%s: %+v, %+v", method, r, r.Line)
		}
	}
	r := First(t.Context(), Options{}, Bytes("position", []byte("B:W6,14:B2")))
	if r.Status != Answered || r.Line.Text != "1. 2x9x18" || r.Line.Score != "Black wins in 1" || len(r.Line.Arrow) != 3 || r.Method != Search {
		t.Errorf("%+v, %+v", r, r.Line)
	}
}

func TestFinishedGamesAreOver(t *testing.T) {
	for text, want := range map[string]string{
		"1. f3 e5 2. g4 Qh4":                          "Black wins by checkmate",
		"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8": "repetition",
		"B:W21:B": "White wins",
	} {
		if r := First(t.Context(), Options{}, Bytes("game", []byte(text))); r.Status != Over || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("%s: %s, %v; want over, %q", text, r.Status, r.Err, want)
		}
	}
}

func TestArrowFollowsTheView(t *testing.T) {
	setup, _ := chess.ParseSetup("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w")
	// The game is that of another board, as it is after a correction.
	r := Solve(t.Context(), Options{Budget: 500}, Result{Board: setup.Flipped(), Game: "1. e4 *"})
	if want := []solver.Cell{{Row: 0, Col: 4}, {Row: 7, Col: 4}}; r.Line == nil || !slices.Equal(r.Line.Arrow, want) {
		t.Errorf("Rd8# seen from Black's side is %+v, want %v", r.Line, want)
	}
}

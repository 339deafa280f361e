package pipeline

import (
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

func TestPositionsGetAMove(t *testing.T) {
	for _, method := range []games.Method{games.Exact, games.Search, games.Network} {
		r := pasteWith(t, games.Options{Method: method, Budget: 500}, "1. f3 e5 2. g4 0-1")
		line, _ := games.LineOf(r.Answer)
		if r.Status != games.Answered || r.States > 500 || r.Method != method {
			t.Fatalf("%s: %+v", method, r)
		}
		if line.Text != "2... Qh4#" || line.Moves[0] != "d8h4" {
			t.Errorf("%s: %+v", method, line)
		}
	}

	r := paste(t, "B:W6,14:B2")
	line, _ := games.LineOf(r.Answer)
	if r.Status != games.Answered || r.Method != games.Search {
		t.Fatalf("%+v", r)
	}
	if line.Text != "1. 2x9x18" || line.Score != "Black wins in 1" || len(line.Arrow) != 3 {
		t.Errorf("%+v", line)
	}
}

func TestAProvedResultIsReported(t *testing.T) {
	for text, want := range map[string]struct{ outcome, score string }{
		"1. f3 e5 2. g4":     {`"outcome":"win"`, "Black wins in 1"},
		"W:WK27,K23:BK28,12": {`"outcome":"win"`, "White wins, proved"},
		"B:WK30,12:B13,5":    {`"outcome":"loss"`, "White wins, proved"},
		"B:WK32:BK1":         {`"outcome":"draw"`, "a draw, proved"},
		"1. 11-15 23-19":     {},
	} {
		line, _ := games.LineOf(pasteWith(t, games.Options{Budget: 500}, text).Answer)
		written := string(line.JSON().Line)
		if want.outcome == "" && strings.Contains(written, "outcome") {
			t.Errorf("%s gives %s", text, written)
		}
		if !strings.Contains(written, want.outcome) || !strings.Contains(written, want.score) {
			t.Errorf("%s gives %s, want %v", text, written, want)
		}
	}
}

func TestFinishedGamesAreOver(t *testing.T) {
	for text, want := range map[string]string{
		"1. f3 e5 2. g4 Qh4":                          "Black wins by checkmate",
		"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8": "repetition",
		"B:W21:B": "White wins",
	} {
		r := paste(t, text)
		if r.Status != games.Over || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("%s: %s, %v; want over, %q", text, r.Status, r.Err, want)
		}
	}
}

func TestArrowFollowsTheView(t *testing.T) {
	setup, _ := chess.ParseSetup("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w")
	// The record is that of another board, and must not count.
	position := games.Position{Setup: setup.Flipped(), Record: "1. e4 *"}
	r := Solve(t.Context(), games.Options{Budget: 500}, Result{Problem: position})
	line, _ := games.LineOf(r.Answer)
	want := []solver.Cell{{Row: 0, Col: 4}, {Row: 7, Col: 4}}
	if !slices.Equal(line.Arrow, want) {
		t.Errorf("Rd8# seen from Black's side is %+v, want %v", line, want)
	}
}

package puzzlerow

import "testing"

func TestARatingThatCannotBeIsNoRating(t *testing.T) {
	columns, _ := Header("FEN,Moves,Rating")
	for written, want := range map[string]int{"1500.0": 1500, "": 0, "NaN": 0, "inf": 0, "-5": 0, "1e30": 0} {
		row, ok := columns.Split("fen,b7b6 a1a8," + written)
		if !ok || row.Rating != want {
			t.Errorf("%q is read as %d, want %d", written, row.Rating, want)
		}
	}
}

package checkers

import (
	"testing"

	"puzzle-arena/solver"
)

func TestABoardSeenFromBlacksSideHoldsTheSamePosition(t *testing.T) {
	const fen = "W:W5,K14,30:B1,K9,27"
	upright, err := parseSetup(fen)
	if err != nil {
		t.Fatal(err)
	}
	seen := Setup{turn: upright.turn, view: 1}
	for square := range upright.squares {
		cell := cellOf(square)
		seen = seen.With(solver.At(seen.Upright(cell)), upright.Value(solver.At(cell))).(Setup)
	}
	position, err := Rules.FromBoard(seen)
	if err != nil || seen.FEN() != fen || position.FEN() != fen {
		t.Errorf("it is written %s: %v", seen.FEN(), err)
	}
	if seen.With(solver.Slot{Part: View}, 0).Check() == nil {
		t.Error("turned round, men stand on their crowning rows, which must be a fault")
	}
}

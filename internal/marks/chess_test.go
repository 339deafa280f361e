package marks

import (
	"strings"
	"testing"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

func TestTheCastlingChipsAgreeWithTheFEN(t *testing.T) {
	setup, err := chess.ParseSetup("r3k2r/8/8/8/8/8/8/R3K2R w KQkq")
	if err != nil {
		t.Fatal(err)
	}
	for want, board := range map[int]solver.Board{
		4: setup,
		3: setup.With(solver.At(solver.Cell{}), 0),
		0: setup.With(solver.Slot{Part: chess.View}, 1),
	} {
		allowed := 0
		for _, caption := range chessCaptions(gesture.State{Board: board}, true) {
			allowed += strings.Count(caption.Text, "yes")
		}
		if allowed != want {
			t.Errorf("%d chips say yes, want %d", allowed, want)
		}
	}
}

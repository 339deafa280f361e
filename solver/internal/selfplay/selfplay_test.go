package selfplay

import (
	"slices"
	"testing"

	"puzzle-arena/solver/duel"
)

func TestReturnsCarryAResultBack(t *testing.T) {
	scores := []duel.Score{0, 0, -duel.Won} // the side that moved second has won
	got := Returns(scores, 0.5, 1)
	want := []float32{0.375, 0.75, 0}
	if !slices.Equal(got[:2], want[:2]) || got[2] > 1e-6 {
		t.Errorf("the returns are %v, want %v", got, want)
	}
	if got := Returns(scores, 1, 0.5); got[0] != 0.375 {
		t.Errorf("a loss two plies away, halved twice, is worth %v", got[0])
	}
}

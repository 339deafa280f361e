package eval

import "testing"

func TestThePawnEndingHasThePublishedNumberOfWins(t *testing.T) {
	attacking, defending := 0, 0
	for pawn := range 64 {
		for king := range 64 {
			attacking += pawnEndings().attackerWins[pawn][king].Count()
			defending += pawnEndings().defenderLoses[pawn][king].Count()
		}
	}
	if attacking != 124_960 || defending != 97_604 {
		t.Errorf("%d wins with the move and %d without", attacking, defending)
	}
}

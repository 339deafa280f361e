package duel_test

import (
	"fmt"
	"testing"

	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func TestMatesAreProved(t *testing.T) {
	for text, want := range map[string]duel.Proof{
		"1. f3 e5 2. g4":               duel.ProvedWin,
		"7k/p4K2/8/8/8/8/8/1R6 b - -":  duel.ProvedLoss,
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 *": "",
	} {
		if got := dueltest.Think(t, "search:depth=6", dueltest.Game(t, chess.Rules, text)).Proof; got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func TestASearchThatIsCutShortProvesNoLoss(t *testing.T) {
	seemedLost := false
	for _, fen := range []string{"W:W22:B13", "W:W22:B15"} { // one move loses at once, and the other does not
		game := dueltest.Game(t, checkers.Rules, fen)
		for nodes := 1; nodes < 10; nodes++ {
			thought := dueltest.Think(t, fmt.Sprint("material:nodes=", nodes), game)
			seemedLost = seemedLost || thought.Score.IsDecisive()
			if thought.Proof != "" {
				t.Errorf("%d nodes prove a %s", nodes, thought.Proof)
			}
		}
	}
	if !seemedLost {
		t.Error("no search stopped after the losing move")
	}
}

func TestAReviewKeepsTheResultsOfTheTable(t *testing.T) {
	tree := reviewed(t, checkers.Rules, `[FEN "W:WK27,K23:BK28,12"] 27-24`)
	again := dueltest.Tree(t, checkers.Rules, tree.Export())
	before, known := again.Root().Score()
	if _, counted := before.WinIn(); !known || counted || before.String() != "-win" {
		t.Errorf("a win for White is read back as %v from %s", before, tree.Export())
	}
}

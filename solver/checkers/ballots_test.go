package checkers

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func fensOf(games []duel.Game) map[string]bool {
	fens := map[string]bool{}
	for _, game := range games {
		fens[game.Position().FEN()] = true
	}
	return fens
}

func TestTheBallotsAreTheStandardOnes(t *testing.T) {
	ours := fensOf(Rules.Openings())
	if len(ours) != 157 || len(Rules.Openings()) != 157 {
		t.Fatalf("%d ballots lead to %d positions, want 157", len(Rules.Openings()), len(ours))
	}
	var standard []duel.Game
	for entry := range Rules.Read(strings.NewReader(dueltest.Shared(t, "checkers/ballots.tsv"))) {
		if entry.Game.Tag(duel.BallotTag) == "standard" {
			standard = append(standard, entry.Game)
		}
	}
	if !maps.Equal(ours, fensOf(standard)) {
		t.Errorf("ours differ from the %d standard ballots", len(standard))
	}
}

func TestTheBookKeepsToTheBallotsAndPrefersMainLines(t *testing.T) {
	standard := fensOf(Rules.Openings())
	rng := rand.New(rand.NewPCG(1, 0))
	played := map[string]int{}
	for range 2000 {
		game := duel.NewGame(start())
		for {
			move, known := Rules.Book().Choose(game.Position(), duel.Levels, rng)
			if !known {
				break
			}
			game = game.After(move)
			played[strings.Join(duel.IDs(game.Moves()), " ")]++
			if game.Plies() == ballotPlies && !standard[game.Position().FEN()] {
				t.Fatalf("the book plays %v", duel.IDs(game.Moves()))
			}
		}
	}
	for _, first := range duel.IDs(start().Moves()) {
		if played[first] == 0 || played[first] > played["11-15"] {
			t.Errorf("%s is played %d times, and 11-15 %d", first, played[first], played["11-15"])
		}
	}
	if played["11-15 23-19 8-11 22-17 4-8"] == 0 {
		t.Error("the Old Fourteenth is never played")
	}
}

package pipeline

import (
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
)

func TestAFinishedAnswerComesFirstAndIsNoSignOfAVariant(t *testing.T) {
	open, err := zip.Game.Parse([]byte(`{"kind": "zip", "rows": 3, "cols": 3, "numbers": [[0, 0], [2, 2]]}`))
	if err != nil {
		t.Fatal(err)
	}
	solutions := Solve(t.Context(), games.Options{}, OfBoard(open)).Solutions()
	if len(solutions) < 2 {
		t.Fatalf("the puzzle has %d solutions", len(solutions))
	}
	for _, own := range solutions {
		pictured := Result{Problem: games.FromBoard(open, own), Picture: &Picture{}}
		r := Solve(t.Context(), games.Options{}, pictured)
		if len(r.Fill().Differences(own)) > 0 || r.MayBeVariant() {
			t.Errorf("the player drew %v, and gets %v: %s", own, r.Fill(), r.Remark)
		}
	}
	started := solver.Fill{Paths: [][]solver.Cell{solutions[0].Paths[0][:3]}}
	r := Solve(t.Context(), games.Options{}, Result{Problem: games.FromBoard(open, started), Picture: &Picture{}})
	if !r.MayBeVariant() {
		t.Error("an unfinished path settles which solution is meant")
	}
}

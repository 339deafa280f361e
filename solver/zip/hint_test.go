package zip

import (
	"math/rand/v2"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

// small has one solution, which runs along each row in turn.
const small = `{"rows":3,"cols":3,"numbers":[[0,0],[0,2],[1,0],[2,2]],"walls":[[1,1,2,1]]}`

func TestEveryDeductionIsSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	uses := make(map[string]int)
	for range 60 {
		// The rules may not rely on a unique solution, so any path of a loosely numbered board must survive them.
		p, path := numbered(rng, Puzzle{rows: 4 + rng.IntN(3), cols: 4 + rng.IntN(3)}, rng.IntN(9))
		laddertest.RandomWalk(t, rules, newState(&p), p.fill(path), rng, uses)
	}
	laddertest.AllUsed(t, rules, uses)
}

func TestMistakes(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, small)
	for _, c := range []struct{ path, reason, after string }{
		{`[[1,1],[1,2]]`, "must start on 1", `[]`},
		{`[[0,0],[1,0]]`, "meets 3 before 2", `[[0,0]]`},
		{`[[0,0],[1,1]]`, "neighbouring cell", `[[0,0]]`},
		{`[[0,0],[0,1],[0,0]]`, "a cell twice", `[[0,0],[0,1]]`},
		{`[[0,0],[0,1],[0,2],[1,2],[1,1],[2,1]]`, "through a wall", `[[0,0],[0,1],[0,2],[1,2],[1,1]]`},
		{`[[0,0],[0,1],[1,1],[1,2]]`, "the 2 would be a dead end", `[[0,0],[0,1]]`},
	} {
		if after := gametest.FindsMistake(t, p, c.path, c.reason); after != c.after {
			t.Errorf("%s was taken back to %s, want %s", c.path, after, c.after)
		}
	}
}

func TestHintsGoOnFromThePlayersPath(t *testing.T) {
	for seed := range 10 {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		begun := fillOf(pathOf(answer)[:1+3*seed])
		hints, err := solver.Walk(t.Context(), p, begun)
		if err != nil || hints[0].Mistake || len(pathOf(hints[0].After)) <= len(pathOf(begun)) {
			t.Fatalf("no step forward, %v\n%s", err, p.Draw(begun))
		}
		if wrong := hints[len(hints)-1].After.Differences(answer); wrong != nil {
			t.Errorf("the hints end wrong at %v", wrong)
		}
	}
}

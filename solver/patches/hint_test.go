package patches

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

// small is solved by a square of 9 at the top left, the right column, and the rest of the last row.
var small = withClues(`{"at":[0,0],"shape":"square"},` +
	`{"at":[0,3],"shape":"tall","area":4},` +
	`{"at":[3,0],"shape":"wide","area":3}`)

func TestEveryDeductionIsSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	uses := make(map[string]int)
	for range 100 {
		p, tiling := loose(rng, 4+rng.IntN(4), 4+rng.IntN(4))
		laddertest.RandomWalk(t, rules, newState(&p), tiling, rng, uses)
	}
	laddertest.AllUsed(t, rules, uses)
}

func TestMistakes(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, small)
	const right = `[0,3,4,1]`
	for wrong, reason := range map[string]string{
		`[1,1,1,1]`: "must hold a clue",
		`[0,0,4,1]`: "one clue, not two",
		`[3,0,1,2]`: "asks for 3 cells, not 2",
		`[0,0,1,2]`: "a square patch, not a wide one",
		`[0,0,2,2]`: "no clue could reach",
		right:       "two patches overlap",
	} {
		if after := gametest.FindsMistake(t, p, "["+right+","+wrong+"]", reason); after != "["+right+"]" {
			t.Errorf("%s was taken back to %s", wrong, after)
		}
	}
}

func TestMistakesAreCountedAndThePlainestComesFirst(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, small)
	// The first patch suits its clue, and is wrong only for where it leads.
	entries, _ := p.ParseEntries([]byte(`[[0,0,2,2],[3,0,1,2]]`))
	hint, err := p.Hint(t.Context(), entries)
	if err != nil || hint.Mistakes != 2 || !strings.Contains(hint.Reason, "asks for 3 cells, not 2") {
		t.Errorf("got %d mistakes, %q, %v", hint.Mistakes, hint.Reason, err)
	}
}

func TestClaimedCellsStayDrawn(t *testing.T) {
	claims := 0
	for seed := range 10 {
		p, _ := gametest.Generate[Puzzle](t, Game, seed, solver.Order{Level: solver.Medium})
		hint, err := p.Advise(t.Context(), solver.Request{Only: "only clue in reach"})
		if err != nil {
			continue
		}
		claims++
		claim := hint.Diagram.Effect.Claims[0]
		keeps := func(c solver.Claim) bool { return c.Clue == claim.Clue && slices.Contains(c.Cells, claim.Cells[0]) }
		if hint.Diagram.Known.Claims != nil || !slices.ContainsFunc(hint.Proved.Known.Claims, keeps) {
			t.Errorf("%v is proved, between %v and %v", claim, hint.Diagram.Known.Claims, hint.Proved.Known.Claims)
		}
	}
	if claims == 0 {
		t.Error("no cell was claimed")
	}
}

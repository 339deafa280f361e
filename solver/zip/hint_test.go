package zip

import (
	"math/rand/v2"
	"slices"
	"strings"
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

func TestWhatIsProvedStaysDrawnAndIsNotToldAgain(t *testing.T) {
	for seed := range 10 {
		p, _ := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		hints, err := solver.Walk(t.Context(), p, solver.Fill{})
		if err != nil {
			t.Fatal(err)
		}
		var links, closed []solver.Edge
		for _, hint := range hints {
			for _, step := range hint.Steps() {
				d := step.Diagram
				drawn := d.Known.Links
				for path := pathOf(d.Entries); len(path) > 1; path = path[1:] {
					drawn = append(drawn, solver.Between(path[0], path[1]))
				}
				if !sameEdges(drawn, links) || !sameEdges(d.Known.Closed, closed) {
					t.Fatalf("seed %d: %+v is drawn after %v and %v", seed, d.Known, links, closed)
				}
				links = append(links, d.Effect.Links...)
				closed = append(closed, d.Effect.Closed...)
			}
		}
	}
}

// sameEdges reports whether b lists just the edges of a, each once.
func sameEdges(a, b []solver.Edge) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(e solver.Edge) bool { return !slices.Contains(b, e) })
}

func TestAPlayerWhoComesToAProvedLinkIsRemindedOfIt(t *testing.T) {
	reminders := 0
	for seed := range 10 {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, solver.Order{Level: solver.Medium})
		first, err := p.Hint(t.Context(), solver.Fill{})
		if err != nil {
			t.Fatal(err)
		}
		path := pathOf(answer)
		for length := 1; length < len(path); length++ {
			hint, err := p.Advise(t.Context(), solver.Request{Entries: fillOf(path[:length]), Proved: first.Proved})
			after := pathOf(hint.After)
			if err != nil || len(after) <= length || !slices.Equal(after, path[:len(after)]) {
				t.Fatalf("seed %d: %d cells lead to %v, %v", seed, length, after, err)
			}
			if hint.Rule == solver.ProvedEarlier {
				reminders++
			}
		}
	}
	if reminders == 0 {
		t.Error("no hint was a reminder")
	}
}

func TestAHintCanGoOnToTheNextNumber(t *testing.T) {
	for seed := range 5 {
		p, _ := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		for request := (solver.Request{ToNumber: true}); p.Verify(request.Entries) != nil; {
			hint, err := p.Advise(t.Context(), request)
			from := len(pathOf(request.Entries))
			if err != nil || !p.meetsNumber(hint.After, from) {
				t.Fatalf("seed %d: the path stops at %v, %v", seed, pathOf(hint.After), err)
			}
			for _, step := range hint.Lead {
				if len(step.Lead) > 0 || p.meetsNumber(step.After, from) {
					t.Fatalf("seed %d: the lead is nested, or has met a number already: %s", seed, step.Move)
				}
			}
			request.Entries = hint.After
			request.Proved = hint.Proved
		}
	}
}

func TestWrongStepsAreCounted(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, small)
	entries := fillOf([]solver.Cell{
		{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 1}, {Row: 2, Col: 1}, {Row: 9, Col: 9}, {Row: 2, Col: 2},
	})
	hint, err := p.Hint(t.Context(), entries)
	if err != nil || hint.Mistakes != 4 || !strings.Contains(hint.Reason, "through a wall") {
		t.Errorf("got %d mistakes, %q, %v", hint.Mistakes, hint.Reason, err)
	}
}

func TestAPocketWithOpenSidesNamesTheNumbersThatItLeadsTo(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, `{"rows":3,"cols":3,"numbers":[[0,1],[1,1],[1,0]]}`)
	s := newState(&p)
	clash := s.Broken()
	if clash == nil || !strings.Contains(clash.Reason, "a pocket of 1 cell would lead only to 1 and 3") {
		t.Fatalf("got %+v", clash)
	}
	if boxed := s.drawObstacle(&s.links, s.obstacle()).Cells; len(boxed) != 2 {
		t.Errorf("the cells %v are boxed", boxed)
	}
}

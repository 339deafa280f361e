package queens

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

func generated(t *testing.T, rng *rand.Rand, order solver.Order) (Puzzle, solver.Fill) {
	t.Helper()
	p, answer, err := generate(t.Context(), rng, order)
	if err != nil {
		t.Fatal(err)
	}
	return p.(Puzzle), answer
}

func TestEveryDeductionIsSound(t *testing.T) {
	laddertest.Audit(t, Game, solver.Order{Size: 9, Level: solver.Hard}, 15, rules, func(p solver.Puzzle) *state {
		puzzle := p.(Puzzle)
		return puzzle.newState()
	})
}

func TestVerifyKnowsEachRule(t *testing.T) {
	p, err := parse([]byte(`{"grid": ["AAAAA", "BBBBA", "CCCCC", "DDDDD", "EEEEE"]}`))
	if err != nil {
		t.Fatal(err)
	}
	for want, queens := range map[string]placement{
		"touches another":       {0, 1, 3, 2, 4},
		"column 1 has 2 queens": {0, 2, 0, 3, 1},
		"region A has 2 queens": {2, 4, 1, 3, 0},
	} {
		if err := p.Verify(queens.fill(5)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", queens[:5], err, want)
		}
	}
}

func TestGeneratedRegionsAreConnected(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		p, _ := generated(t, rng, solver.Order{})
		for _, members := range p.newState().units[byRegion][:p.side] {
			if members.joinedTo(members.cells()[0], p.side) != members {
				t.Fatalf("a region is in pieces:\n%s", p.Draw(solver.Fill{}))
			}
		}
	}
}

func TestAWrongQueenIsBlamedBeforeItsCrosses(t *testing.T) {
	p, answer := generated(t, rand.New(rand.NewPCG(1, 2)), solver.Order{})
	first := p.marked(answer, Queen)[0]
	wrong := solver.Cell{Row: p.side - 1, Col: first.Col}
	hint, err := p.Hint(t.Context(), marksFill([]solver.Cell{wrong}, []solver.Cell{first}))
	if err != nil || !hint.Mistake || hint.Look[0] != wrong {
		t.Fatalf("got %+v, %v", hint, err)
	}
	hint, err = p.Hint(t.Context(), hint.After)
	if err != nil || !hint.Mistake || hint.Look[0] != first {
		t.Fatalf("got %+v, %v", hint, err)
	}
}

func TestRegionsGoByTheirColours(t *testing.T) {
	p, err := parse([]byte(`{"grid": ["BABB", "BBBB", "DCCC", "DDCC"]}`))
	if err != nil {
		t.Fatal(err)
	}
	for colour, want := range map[string]string{
		"pink": "Look at the pink region.",
		"":     "Look at the region that starts at row 1, column 2.",
	} {
		request := solver.Request{Colour: func(solver.Cell) string { return colour }}
		hint, err := p.(Puzzle).Advise(t.Context(), request)
		if err != nil || hint.Where != want {
			t.Errorf("got %q, %v; want %q", hint.Where, err, want)
		}
	}
}

package checkers

import (
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
	"puzzle-arena/solver/internal/mine"
)

func TestBuiltInPuzzles(t *testing.T) {
	want := dueltest.PuzzleSet{Fewest: 200, Gain: 1, Themes: map[string]int{
		"shot": 100, "twoForOne": 30, "threeForTwo": 10, "threeForOne": 5, "breeches": 5, "squeeze": 5, "fork": 5,
	}}
	for _, puzzle := range dueltest.Puzzles(t, Rules, Rules.PuzzleTable, want) {
		if want := themesOf(puzzle.Game, duel.IDs(puzzle.Solution)); !slices.Equal(puzzle.Themes, want) {
			t.Errorf("puzzle %s has the themes %v, want %v", puzzle.ID, puzzle.Themes, want)
		}
	}
}

func themesOf(game duel.Game, solution []string) []string {
	from := game.Position().(*position)
	var codes []mine.Move
	p := from
	for _, id := range solution {
		code := mine.Move(p.index(id) + 1)
		codes = append(codes, code)
		p = minedGame{}.After(p, code)
	}
	return mine.Themes(minedGame{}, from, codes)
}

func TestMotifs(t *testing.T) {
	for _, c := range []struct{ fen, solution, want string }{
		{"W:WK1,12,K24,28:B3,K15,K30,K31", "24-27 31x24 28x19x10", "endgame short shot twoForOne"},
		{"W:WK10:B11,18,4", "10-15 18-23 15x8", "breeches endgame short"},
		{"W:WK10:B18,19,4", "10-15 18-22 15x24", "endgame fork short"},
		{"W:W5,16,26,29,30,31,32:B1,3,6,7,10,15,21", "30-25 21x30 31-27 30x23 27x18x11x2",
			"crowning inAndOut long middlegame shot threeForTwo tripleJump"},
		{"W:WK27:B28", "27-32", "block endgame oneMove"},
	} {
		got := themesOf(dueltest.Game(t, Rules, c.fen), strings.Fields(c.solution))
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: the themes are %v, want %s", c.solution, got, c.want)
		}
	}
}

func TestAMinedTableIsReadBack(t *testing.T) {
	var table strings.Builder
	if err := MinePuzzles(t.Context(), &table, 1, 1, func(int) {}); err != nil {
		t.Fatal(err)
	}
	if !recognise(table.String()) {
		t.Errorf("this is not taken for checkers:\n%s", &table)
	}
	dueltest.Puzzles(t, Rules, table.String(), dueltest.PuzzleSet{Fewest: 1, Gain: 1})
}

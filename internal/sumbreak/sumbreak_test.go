package sumbreak

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// board reads rows that are parted by "/".
func board(t *testing.T, text string) Puzzle {
	t.Helper()
	var grid [][]string
	for row := range strings.SplitSeq(text, "/") {
		grid = append(grid, strings.Fields(row))
	}
	rows, _ := json.Marshal(grid)
	p, err := Parse([]byte(`{"grid":` + string(rows) + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func movesIn(t *testing.T, p Puzzle, text string) solver.Fill {
	t.Helper()
	fill, err := p.ParseEntries([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return fill
}

// canWin tries every move in every order, with none of the solver's reasoning.
func canWin(p Puzzle, lost map[Puzzle]bool) bool {
	if lost[p] {
		return false
	}
	for _, from := range p.cells() {
		for _, to := range from.Neighbours() {
			if joined, ok := join(p.Tile(from), p.Tile(to)); ok {
				next := p
				next.set(from, Tile{})
				next.set(to, joined)
				if canWin(next, lost) {
					return true
				}
			}
		}
	}
	lost[p] = true
	return p.Verify(solver.Fill{}) == nil
}

// play returns the board after some moves.
func play(p Puzzle, moves solver.Fill) Puzzle {
	tiles, _ := p.After(moves)
	for _, c := range p.cells() {
		p.set(c, tiles[c])
	}
	return p
}

// wander makes up to so many legal moves at random.
func wander(rng *rand.Rand, p Puzzle, moves int) solver.Fill {
	var fill solver.Fill
	pos := p.start()
	for range moves {
		var legal []move
		for index := range pos.numbers.all() {
			legal = slices.AppendSeq(legal, pos.movesOf(index))
		}
		if len(legal) == 0 {
			break
		}
		m := grid.Pick(rng, legal...)
		fill.Paths = append(fill.Paths, m.path())
		pos = pos.after(m)
	}
	return fill
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var met [2]int
	for i := range 420 {
		p := families[i%len(families)].make(rng, 3)
		found, err := p.Solve(t.Context())
		if want := canWin(p, map[Puzzle]bool{}); err != nil || want != (len(found.Fills) == 1) {
			t.Fatalf("brute force says %v, and the solver %v, %v:\n%s", want, found.Fills, err, p.Draw(solver.Fill{}))
		}
		for _, fill := range found.Fills {
			if err := p.Verify(fill); err != nil {
				t.Fatalf("%v:\n%s", err, p.Draw(fill))
			}
		}
		met[len(found.Fills)]++
	}
	if min(met[0], met[1]) < 60 {
		t.Errorf("the boards were lost and won %v times", met)
	}
}

func TestTheVerifierNamesTheBrokenRule(t *testing.T) {
	for _, c := range []struct{ board, moves, want string }{
		{"1 1 / x2 4", "[[0,1,0,0],[0,0,1,0],[1,0,1,1]]", ""},
		{"+3 1 4", "[[0,0,0,1],[0,2,0,1]]", ""},
		{". 8", "[]", ""},
		{"1 1 / x2 4", "[[0,1,0,0],[0,0,1,0]]", "2 tiles are left"},
		{"1 . / . 1", "[[0,0,1,1]]", "share no side"},
		{"1 . 1", "[[0,0,0,1],[0,1,0,2]]", "joins 1 and empty"},
		{"1 1", "[[0,0,0,0]]", "share no side"},
		{"1 2", "[[0,0,0,1]]", "joins 1 and 2"},
		{"x2 x2", "[[0,0,0,1]]", "joins ×2 and ×2"},
		{"1 1 2", "[[0,1,0,0],[0,1,0,2]]", "move 2 joins empty and 2"},
		{"+2", "[]", "no number"},
	} {
		p := board(t, c.board)
		err := p.Verify(movesIn(t, p, c.moves))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %q", c.board, c.moves, err, c.want)
		}
	}
}

func TestBadInputGetsItsCause(t *testing.T) {
	for grid, want := range map[string]string{
		`[["1", "two"]]`:             `row 1, column 2 holds "two", which is no number`,
		`[["1"], [""]]`:              `row 2, column 1 holds "", which is no number`,
		`[["-4"]]`:                   "no number",
		`[["x"]]`:                    "no number",
		`[[1.5]]`:                    "no number",
		`[[null]]`:                   `"null", which is no number`,
		`[["0"]]`:                    "runs from 1",
		`[["99999999999999999999"]]`: "runs from 1",
		`[["1", "1"], ["2"]]`:        "row 2 has 1 cell, and row 1 has 2",
		`[[1, 1, 1, 1, 1, 1]]`:       "1 to 5 rows and columns, not 1×6",
		`["112"]`:                    "a list of rows",
		`[]`:                         "a list of rows",
		`[["1", "x1"]]`:              "a factor is 2 or more",
		`[[".", "."]]`:               "no tile",
		`[[999999999, "x9999", "x9999", "x9999"]]`: "too large",
	} {
		p, err := Parse([]byte(`{"kind": "sumbreak", "grid": ` + grid + `}`))
		if err == nil {
			err = p.Check()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", grid, err, want)
		}
	}
}

func TestTilesAreTakenAsPeopleTypeThem(t *testing.T) {
	typed, err := Parse([]byte(`{"grid": [[4, " 16 ", "×2"], ["X3", "*4", "+5"]]}`))
	if err != nil || typed != board(t, "4 16 x2 / x3 x4 +5") {
		t.Errorf("got %v:\n%s", err, typed.Draw(solver.Fill{}))
	}
}

func TestALostBoardSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"2 . 2":         "separate groups",
		"1 2 / 2 4":     "the 1 in row 1, column 1 has no partner",
		"x2 +1":         "no number",
		"2 2 2":         "add up to 6",
		"x2 x2 / 1 100": "no order of moves",
	} {
		p := board(t, text)
		_, err := p.Hint(t.Context(), solver.Fill{})
		if reason := p.WhyLost().Reason; !errors.Is(err, solver.ErrNoSolution) || !strings.Contains(reason, want) {
			t.Errorf("%s: got %v and %q, want %q", text, err, reason, want)
		}
	}
}

func TestAHintIsASafeMoveOrGoesBackToTheLastSafePosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var safe, lost int
	for range 200 {
		p := solvable(rng, 3)
		played := wander(rng, p, rng.IntN(5))
		hint, err := p.Hint(t.Context(), played)
		dead := map[Puzzle]bool{}
		if err != nil || hint.Mistake == canWin(play(p, played), dead) || !canWin(play(p, hint.After), dead) {
			t.Fatalf("got %q %q, %v:\n%s", hint.Reason, hint.Move, err, p.Draw(played))
		}
		kept := len(hint.After.Paths)
		if _, legal := p.After(hint.After); !hint.Mistake && legal && kept == len(played.Paths)+1 {
			safe++
			continue
		}
		lost++
		if !hint.Mistake || canWin(play(p, solver.Fill{Paths: played.Paths[:kept+1]}), dead) {
			t.Fatalf("%q is wrong:\n%s", hint.Move, p.Draw(played))
		}
	}
	if min(safe, lost) < 30 {
		t.Errorf("%d positions were safe, and %d lost", safe, lost)
	}
}

// So the steps of a walk are the numbered arrows of the answer.
func TestHintsGoTheWayOfTheAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	signs := map[Sign]bool{}
	for i := range 36 {
		order := solver.Order{Size: sizes[i%3], Level: solver.Levels[1+i%2]}
		puzzle, answer, err := generate(t.Context(), rng, order)
		if err != nil {
			t.Fatal(err)
		}
		p := puzzle.(Puzzle)
		found, _ := p.Solve(t.Context())
		hints, err := solver.Walk(t.Context(), p, solver.Fill{})
		walked := hints[len(hints)-1].After
		if err != nil || p.Verify(answer) != nil || !reflect.DeepEqual(found.Fills, []solver.Fill{answer}) ||
			!reflect.DeepEqual(walked, answer) {
			t.Fatalf("%v: the hints give\n%sand the generator\n%s", err, p.Draw(walked), p.Draw(answer))
		}
		for _, c := range p.cells() {
			signs[p.Tile(c).Sign] = true
		}
	}
	if len(signs) != 4 {
		t.Errorf("the boards have only the signs %v", slices.Collect(maps.Keys(signs)))
	}
}

func TestAPlayerIsToldOfAnIllegalMoveAndOfBeingStuck(t *testing.T) {
	p := board(t, "1 1 2")
	for moves, want := range map[string]string{
		"[[0,0,0,1]]": "", "[[0,1,0,0]]": "no move is left", "[[0,1,0,2]]": "do not go together",
	} {
		clashes := p.Clashes(movesIn(t, p, moves))
		if (len(clashes) == 0) != (want == "") || want != "" && !strings.Contains(clashes[0].Reason, want) {
			t.Errorf("%s: got %v, want %q", moves, clashes, want)
		}
	}
}

func TestMovesAreTracedFromALaterBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 150 {
		p := solvable(rng, sizes[i%3])
		played := wander(rng, p, rng.IntN(20))
		later := play(p, played)
		known := solver.Fill{Paths: played.Paths[:len(played.Paths)/2]}
		traced, found := p.MovesTo(later, known)
		reached := found && play(p, traced) == later
		if !reached || !slices.EqualFunc(traced.Paths[:len(known.Paths)], known.Paths, slices.Equal) {
			t.Fatalf("traced\n%sbut played\n%s", p.Draw(traced), p.Draw(played))
		}
		if undone, found := p.MovesTo(p, played); !found || !undone.IsEmpty() {
			t.Fatalf("the start is reached by\n%s", p.Draw(undone))
		}
		misread := later.With(solver.At(solver.Cell{}), 7777)
		if _, found := p.MovesTo(misread, known); found {
			t.Fatalf("a board with a 7777 is reached from\n%s", p.Draw(known))
		}
	}
}

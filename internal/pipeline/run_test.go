package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

func generated(t testing.TB, game solver.Game, seed uint64) (solver.Puzzle, solver.Fill) {
	t.Helper()
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 1)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

func paste(t testing.TB, text string) Result { return pasteWith(t, games.Options{}, text) }

func pasteWith(t testing.TB, o games.Options, text string) Result {
	return First(t.Context(), Options{Solving: o}, source.Bytes("paste", []byte(text)))
}

func jsonLine(t testing.TB, game solver.Game) string {
	puzzle, _ := generated(t, game, 1)
	return string(OfBoard(puzzle).Problem.JSON().Puzzle) + "\n"
}

// An endless source repeats a line, and counts how often.
type endless struct {
	line, rest string
	lines      atomic.Int64
}

func (e *endless) Read(p []byte) (int, error) {
	if e.rest == "" {
		e.rest = e.line
		e.lines.Add(1)
	}
	n := copy(p, e.rest)
	e.rest = e.rest[n:]
	return n, nil
}

func TestListsAreStreamed(t *testing.T) {
	const wanted, readAheadAtMost = 50, 2000
	tango := jsonLine(t, games.Grids[1])
	for name, form := range map[string][2]string{
		"JSON Lines":  {"", tango},
		"JSON array":  {"[", strings.TrimSpace(tango) + ","},
		"Sudoku list": {"", "123456789" + strings.Repeat(".", 72) + "\n"},
		"PGN":         {"", "[Event \"?\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"},
	} {
		for _, jobs := range []int{1, 2} {
			repeated := &endless{line: form[1]}
			list := source.Stream(name, io.MultiReader(strings.NewReader(form[0]), repeated))
			count := 0
			for r := range Run(t.Context(), Options{Jobs: jobs}, list) {
				count++
				if r.Status == games.Invalid || count == wanted {
					break
				}
			}
			read := repeated.lines.Load()
			if count != wanted || read > readAheadAtMost {
				t.Errorf("%s, %d jobs: %d results from %d puzzles read", name, jobs, count, read)
			}
		}
	}
}

func TestAFailingSourceEndsInAResult(t *testing.T) {
	line := jsonLine(t, games.Grids[0])
	broken, fail := io.Pipe()
	fail.CloseWithError(errors.New("the disk fell out"))
	stream := source.Stream("-", io.MultiReader(strings.NewReader(line+line[:20]), broken))
	results := slices.Collect(Run(t.Context(), Options{}, stream))
	if len(results) != 2 {
		t.Fatalf("got %+v", results)
	}
	whole, cut := results[0], results[1]
	if whole.Status != games.Solved || cut.Status != games.Invalid || !strings.Contains(cut.Err.Error(), "fell out") {
		t.Errorf("got %+v", results)
	}
}

func TestFirstFollowsACopiedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my ü #1.json")
	loop := filepath.Join(t.TempDir(), "loop")
	line := jsonLine(t, games.Grids[0])
	for file, content := range map[string]string{path: line + line, loop: loop} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	uri := (&url.URL{Scheme: "file", Path: path}).String()
	for text, note := range map[string]string{
		uri + "\r\n":                  "first of 2 puzzles",
		"copy\n" + uri:                "first of 2 puzzles",
		`"` + path + `"`:              "first of 2 puzzles",
		uri + "\nfile:///tmp/b.png\n": "2 files were copied",
	} {
		r := paste(t, text)
		if r.Status != games.Solved || r.Input != path+":1" || !strings.Contains(strings.Join(r.Notes, " "), note) {
			t.Errorf("%q gives %s, %s, %v, %q", text, r.Input, r.Status, r.Err, r.Notes)
		}
	}
	r := First(t.Context(), Options{}, source.File(loop))
	if r.Status != games.Invalid {
		t.Errorf("a file that names itself gives %s", r.Status)
	}
}

func TestSolveAnswersACorrectionAfresh(t *testing.T) {
	puzzle, answer := generated(t, sudoku.Game, 2)
	var open solver.Cell
	for open = range answer.Marks {
		break
	}
	misread := OfBoard(puzzle.With(solver.At(open), answer.Marks[open]%9+1))
	misread.Picture = &Picture{}
	misread = Solve(t.Context(), games.Options{}, misread)
	if misread.Status != games.Unsolvable || misread.Err == nil {
		t.Fatalf("a misread board gives %s", misread.Status)
	}
	r := Solve(t.Context(), games.Options{}, misread.WithBoard(puzzle))
	if r.Status != games.Solved || r.Err != nil || r.Picture == nil || len(r.Fill().Differences(answer)) > 0 {
		t.Errorf("the corrected board gives %s, %v", r.Status, r.Err)
	}
}

// A liar's solver returns an empty board as its solution.
type liar struct{ solver.Puzzle }

func (liar) Solve(context.Context) (solver.Solutions, error) {
	return solver.Solutions{Fills: []solver.Fill{{}}}, nil
}

func TestOnlyAVerifiedAnswerIsSolved(t *testing.T) {
	for _, game := range games.Grids {
		puzzle, _ := generated(t, game, 3)
		r := Solve(t.Context(), games.Options{}, OfBoard(liar{puzzle}))
		if r.Status != games.Unsolved || len(r.Solutions()) > 0 {
			t.Errorf("%s: a false answer gives %s", game.Kind, r.Status)
		}
	}
}

// Boards with next to no givens, or with random ones, are the solvers' worst cases.
func TestOpenAndContradictoryBoardsEndWithinTheBudget(t *testing.T) {
	const budget = 20_000
	rng := rand.New(rand.NewPCG(4, 4))
	for _, game := range games.Grids {
		for trial := range 12 {
			puzzle, _ := generated(t, game, uint64(trial))
			var board solver.Board = puzzle
			for _, slot := range board.Slots() {
				value := 0
				if trial%2 == 0 {
					value = rng.IntN(board.Values(slot))
				}
				changed := board.With(slot, value)
				if rng.IntN(12) <= trial && changed.Check() == nil {
					board = changed
				}
			}
			r := Solve(t.Context(), games.Options{Budget: budget}, OfBoard(board))
			if r.Status == games.Invalid || r.States > budget || r.Status.HasAnswer() != (r.Err == nil) {
				t.Errorf("%s gives %s after %d states: %v", r.Problem.JSON().Puzzle, r.Status, r.States, r.Err)
			}
		}
	}
}

func TestABudgetStopsTheExactSolver(t *testing.T) {
	r := pasteWith(t, games.Options{Budget: 5}, strings.Repeat(".", 81))
	if r.Status != games.Unsolved || r.States > 5 || !strings.Contains(fmt.Sprint(r.Err), "budget") {
		t.Errorf("got %s after %d states: %v", r.Status, r.States, r.Err)
	}
}

func TestSizesPastTheLimitsAreRefused(t *testing.T) {
	grid := `["` + strings.Repeat(strings.Repeat("A", 21)+`","`, 20) + strings.Repeat("A", 21) + `"]`
	for _, text := range []string{
		`{"kind":"zip","rows":2000000000,"cols":2000000000,"numbers":[[0,0],[0,1]]}`,
		`{"kind":"patches","rows":-3,"cols":99999999999,"clues":[]}`,
		`{"kind":"queens","grid":` + grid + `}`,
		`{"kind":"wend","grid":` + grid + `}`,
		`{"kind":"tango","grid":` + strings.ReplaceAll(grid, "A", ".") + `}`,
		`{"kind":"zip","walls":` + strings.Repeat("[", 100_000) + `}`,
	} {
		r := paste(t, text)
		if r.Status != games.Invalid {
			t.Errorf("%.40s gives %s", text, r.Status)
		}
	}
}

func TestEveryGameIsRestoredFromItsJSON(t *testing.T) {
	texts := []string{"1. f3 e5 2. g4", "B:W6,14,32:B2", "kettle, ear", strings.Repeat(".", 81)}
	texts = append(texts, "Crossclimb\nThin rope = C...\nFARE\nCARE\nCARD\nWORD\nEnds: Logs to burn")
	for _, game := range games.Grids {
		texts = append(texts, jsonLine(t, game))
	}
	unmet := games.Kinds(games.List)
	for _, text := range texts {
		r := pasteWith(t, games.Options{Method: games.Exact, Budget: 100_000}, text)
		if !r.Status.HasAnswer() {
			t.Fatalf("%s is %s: %v", text, r.Status, r.Err)
		}
		unmet = slices.DeleteFunc(unmet, func(kind string) bool { return kind == string(r.Kind()) })

		problem, answer, err := games.Restore(r.Problem.JSON(), r.Answer.JSON())
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if !reflect.DeepEqual(problem.JSON(), r.Problem.JSON()) || !reflect.DeepEqual(answer.JSON(), r.Answer.JSON()) {
			t.Errorf("%s comes back as %s with %s", text, problem.JSON(), answer.JSON())
		}
		if problem.Draw(answer) != r.Problem.Draw(r.Answer) || len(games.FillOf(answer).Differences(r.Fill())) > 0 {
			t.Errorf("%s comes back as\n%s", text, problem.Draw(answer))
		}
	}
	if len(unmet) > 0 {
		t.Errorf("this test needs a text for each of %v", unmet)
	}
}

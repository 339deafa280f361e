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
	"puzzle-arena/solver"
)

func generated(t testing.TB, game solver.Game, seed uint64) (solver.Puzzle, solver.Fill) {
	t.Helper()
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 1)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

func jsonLine(t testing.TB, game solver.Game) string {
	puzzle, _ := generated(t, game, 1)
	return string(Result{Board: puzzle}.puzzleJSON()) + "\n"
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
	tango := jsonLine(t, games.All[1])
	for name, form := range map[string][2]string{
		"JSON Lines":  {"", tango},
		"JSON array":  {"[", strings.TrimSpace(tango) + ","},
		"Sudoku list": {"", "123456789" + strings.Repeat(".", 72) + "\n"},
		"PGN":         {"", "[Event \"?\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"},
	} {
		for _, jobs := range []int{1, 2} {
			source, count := &endless{line: form[1]}, 0
			for r := range Run(t.Context(), Options{Jobs: jobs}, Stream(name, io.MultiReader(strings.NewReader(form[0]), source))) {
				if count++; r.Status == Invalid || count == wanted {
					break
				}
			}
			if read := source.lines.Load(); count != wanted || read > readAheadAtMost {
				t.Errorf("%s, %d jobs: %d results from %d puzzles read", name, jobs, count, read)
			}
		}
	}
}

func TestAFailingSourceEndsInAResult(t *testing.T) {
	line := jsonLine(t, games.All[0])
	broken, fail := io.Pipe()
	fail.CloseWithError(errors.New("the disk fell out"))
	results := slices.Collect(Run(t.Context(), Options{}, Stream("-", io.MultiReader(strings.NewReader(line+line[:20]), broken))))
	if len(results) != 2 || results[0].Status != Solved || results[1].Status != Invalid || !strings.Contains(results[1].Err.Error(), "fell out") {
		t.Errorf("got %+v", results)
	}
}

func TestFirstFollowsACopiedFile(t *testing.T) {
	path, loop := filepath.Join(t.TempDir(), "my ü #1.json"), filepath.Join(t.TempDir(), "loop")
	line := jsonLine(t, games.All[0])
	if err := errors.Join(os.WriteFile(path, []byte(line+line), 0o600), os.WriteFile(loop, []byte(loop), 0o600)); err != nil {
		t.Fatal(err)
	}
	uri := (&url.URL{Scheme: "file", Path: path}).String()
	for text, note := range map[string]string{
		uri + "\r\n":                  "first of 2 puzzles",
		"copy\n" + uri:                "first of 2 puzzles",
		`"` + path + `"`:              "first of 2 puzzles",
		uri + "\nfile:///tmp/b.png\n": "2 files were copied",
	} {
		r := First(t.Context(), Options{}, Bytes("clipboard", []byte(text)))
		if r.Status != Solved || r.Input != path+":1" || !strings.Contains(strings.Join(r.Notes, " "), note) {
			t.Errorf("%q gives %s, %s, %v, %q", text, r.Input, r.Status, r.Err, r.Notes)
		}
	}
	if r := First(t.Context(), Options{}, File(loop)); r.Status != Invalid {
		t.Errorf("a file that names itself gives %s", r.Status)
	}
}

func TestSolveAnswersACorrectionAfresh(t *testing.T) {
	puzzle, answer := generated(t, games.All[len(games.All)-1], 2)
	var open solver.Cell
	for open = range answer.Marks {
		break
	}
	misread := Solve(t.Context(), Options{}, Result{Board: puzzle.With(solver.At(open), answer.Marks[open]%9+1), Picture: &Picture{}})
	if misread.Status != Unsolvable || misread.Err == nil {
		t.Fatalf("a misread board gives %s", misread.Status)
	}
	misread.Board = puzzle
	if r := Solve(t.Context(), Options{}, misread); r.Status != Solved || r.Err != nil || r.Picture == nil || len(r.Fill().Differences(answer)) > 0 {
		t.Errorf("the corrected board gives %s, %v", r.Status, r.Err)
	}
}

// A liar's solver returns an empty board as its solution.
type liar struct{ solver.Puzzle }

func (liar) Solve(context.Context) (solver.Solutions, error) {
	return solver.Solutions{Fills: []solver.Fill{{}}}, nil
}

func TestOnlyAVerifiedAnswerIsSolved(t *testing.T) {
	for _, game := range games.All {
		puzzle, _ := generated(t, game, 3)
		if r := Solve(t.Context(), Options{}, Result{Board: liar{puzzle}}); r.Status != Unsolved || len(r.Fills) > 0 {
			t.Errorf("%s: a false answer gives %s", game.Kind, r.Status)
		}
	}
}

// Boards with next to no givens, or with random ones, are the solvers' worst cases.
func TestOpenAndContradictoryBoardsEndWithinTheBudget(t *testing.T) {
	const budget = 20_000
	rng := rand.New(rand.NewPCG(4, 4))
	for _, game := range games.All {
		for trial := range 12 {
			puzzle, _ := generated(t, game, uint64(trial))
			var board solver.Board = puzzle
			for _, slot := range board.Slots() {
				value := 0
				if trial%2 == 0 {
					value = rng.IntN(board.Values(slot))
				}
				if changed := board.With(slot, value); rng.IntN(12) <= trial && changed.Check() == nil {
					board = changed
				}
			}
			r := Solve(t.Context(), Options{Budget: budget}, Result{Board: board})
			if r.Status == Invalid || r.States > budget || r.Status.HasAnswer() != (r.Err == nil) {
				t.Errorf("%s gives %s after %d states: %v", r.puzzleJSON(), r.Status, r.States, r.Err)
			}
		}
	}
}

func TestABudgetStopsTheExactSolver(t *testing.T) {
	r := First(t.Context(), Options{Budget: 5}, Bytes("", []byte(strings.Repeat(".", 81))))
	if r.Status != Unsolved || r.States > 5 || !strings.Contains(fmt.Sprint(r.Err), "budget") {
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
		if r := First(t.Context(), Options{}, Bytes("", []byte(text))); r.Status != Invalid {
			t.Errorf("%.40s gives %s", text, r.Status)
		}
	}
}

func TestAReportParsesBack(t *testing.T) {
	texts := []string{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "B:W6,14,32:B2", strings.Repeat(".", 81)}
	for _, game := range games.All {
		texts = append(texts, jsonLine(t, game))
	}
	for _, text := range texts {
		r := First(t.Context(), Options{Method: Exact, Budget: 100_000}, Bytes("", []byte(text)))
		back, err := r.Report().Parse()
		if err != nil || !r.Status.HasAnswer() || !reflect.DeepEqual(back.Line, r.Line) || len(back.Fills) != len(r.Fills) ||
			len(back.Fill().Differences(r.Fill())) > 0 || len(solver.Changes(r.Board, back.Board)) > 0 {
			t.Errorf("%s (%s) comes back as %+v: %v", text, r.Status, back, err)
		}
	}
}

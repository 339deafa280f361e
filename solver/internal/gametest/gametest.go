// Package gametest holds the checks that several games' own tests share.
package gametest

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"puzzle-arena/solver"
)

// Parse reads a puzzle that the test knows to be well formed.
func Parse[P solver.Puzzle](t testing.TB, game solver.Game, text string) P {
	t.Helper()
	puzzle, err := game.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.(P)
}

// Generate returns the puzzle of a seed, and its answer.
func Generate[P solver.Puzzle](t testing.TB, game solver.Game, seed int, order solver.Order) (P, solver.Fill) {
	t.Helper()
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(uint64(seed), 0)), order)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.(P), answer
}

// Solve runs the exact solver, and fails the test unless every solution verifies.
func Solve(t testing.TB, puzzle solver.Puzzle) solver.Solutions {
	t.Helper()
	solutions, err := puzzle.Solve(t.Context())
	for _, fill := range solutions.Fills {
		if err == nil {
			err = puzzle.Verify(fill)
		}
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, puzzle.Draw(solver.Fill{}))
	}
	return solutions
}

// Refused checks that each JSON text fails Parse or Check, with an error that holds the words given for it.
func Refused(t *testing.T, game solver.Game, wanted map[string]string) {
	t.Helper()
	for text, words := range wanted {
		puzzle, err := game.Parse([]byte(text))
		if err == nil {
			err = puzzle.Check()
			if found := Solve(t, puzzle).Fills; len(found) > 0 {
				t.Errorf("%s has a solution", text)
			}
		}
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v, want an error with %q", text, err, words)
		}
	}
}

// searchLimit keeps a fuzzer moving when it makes up a board that is slow to solve.
const searchLimit = 100 * time.Millisecond

// Survives checks that any puzzle and entries that parse can be written, read back, drawn, solved and coached.
func Survives(t *testing.T, game solver.Game, puzzleText, entriesText string) {
	puzzle, err := game.Parse([]byte(puzzleText))
	if err != nil {
		return
	}
	written, _ := puzzle.MarshalJSON()
	again, _ := Parse[solver.Puzzle](t, game, string(written)).MarshalJSON()
	if string(again) != string(written) {
		t.Fatalf("%s was read back as %s", written, again)
	}

	ctx, cancel := context.WithTimeout(t.Context(), searchLimit)
	defer cancel()
	solutions, _ := puzzle.Solve(ctx)
	for _, fill := range solutions.Fills {
		if err := puzzle.Verify(fill); err != nil {
			t.Fatal(err)
		}
	}

	entries, _ := puzzle.ParseEntries([]byte(entriesText))
	coach := puzzle.(solver.Coach)
	coach.Draw(entries)
	clashes := coach.Clashes(entries)
	hint, err := coach.Hint(ctx, entries)
	if err == nil && !hint.Mistake && clashes != nil {
		t.Fatalf("the hint passes over a clash: %s", hint.Reason)
	}
}

// FindsMistake checks that the hint for some entries points at a mistake, for a reason that holds the given words.
// It returns the entries as the hint leaves them.
func FindsMistake(t *testing.T, coach solver.Coach, entriesText, words string) string {
	t.Helper()
	entries, err := coach.ParseEntries([]byte(entriesText))
	if err != nil {
		t.Fatal(err)
	}
	hint, err := coach.Hint(t.Context(), entries)
	if err != nil || !hint.Mistake || !strings.Contains(hint.Reason, words) {
		t.Errorf("%s: got %q, %v; want a mistake with %q", entriesText, hint.Reason, err, words)
	}
	return string(coach.Entries(hint.After))
}

// Package gametest holds the checks that several games' own tests share.
package gametest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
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

// Sound takes a state to its solution by random right moves. On the way it checks every
// use of every rule, not only the first, against the solution, and counts the uses.
func Sound[S ladder.State[S]](t *testing.T, rules ladder.Ladder[S], state S, answer solver.Fill, rng *rand.Rand, uses map[string]int) {
	t.Helper()
	solution := state.Chosen(answer)
	right := func(option int) bool { return slices.Contains(solution, option) }
	wrong := func(option int) bool { return !right(option) }
	for _, next := range rng.Perm(len(solution)) {
		if clash := state.Broken(); clash != nil {
			t.Fatalf("right moves led to a dead end: %v", clash)
		}
		var drops []int
		for _, rule := range rules {
			rule.Steps(state, func(step ladder.Step) bool {
				hint, options := step.Tell(), slices.Concat(step.Take, step.Drop)
				switch {
				case slices.ContainsFunc(step.Take, wrong) || slices.ContainsFunc(step.Drop, right):
					t.Fatalf("%s is unsound: %s", rule.Name, hint.Reason)
				case len(options) == 0 || slices.ContainsFunc(options, func(o int) bool { return !state.Open(o) }):
					t.Fatalf("%s names no option, or one that is not open: %s", rule.Name, hint.Reason)
				case len(hint.Look) == 0 || strings.Count(hint.Reason, ".") != 1 || strings.Contains(hint.Reason, "%!"):
					t.Fatalf("%s points nowhere, or is not one sentence: %s", rule.Name, hint.Reason)
				}
				uses[rule.Name]++
				drops = append(drops, step.Drop...)
				return true
			})
		}
		for _, option := range drops {
			if rng.IntN(2) == 0 {
				state.Drop(option)
			}
		}
		state.Take(solution[next])
	}
	if !state.Solved() {
		t.Fatal("the solution's moves do not solve the board")
	}
}

// AllUsed fails the test for each rule that Sound never saw.
func AllUsed[S ladder.State[S]](t *testing.T, rules ladder.Ladder[S], uses map[string]int) {
	t.Helper()
	for _, rule := range rules {
		if uses[rule.Name] == 0 {
			t.Errorf("%s was never used", rule.Name)
		}
	}
}

// Survives checks that any puzzle and entries that parse can be written, read back, drawn, solved and coached.
func Survives(t *testing.T, game solver.Game, puzzleText, entriesText string) {
	puzzle, err := game.Parse([]byte(puzzleText))
	if err != nil {
		return
	}
	written, _ := puzzle.MarshalJSON()
	if again, _ := Parse[solver.Puzzle](t, game, string(written)).MarshalJSON(); string(again) != string(written) {
		t.Fatalf("%s was read back as %s", written, again)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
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
	if coach.Clashes(entries) == nil {
		_, _ = coach.Hint(ctx, entries)
	} else if hint, err := coach.Hint(ctx, entries); err == nil && !hint.Mistake {
		t.Fatalf("the hint passes over a clash: %s", hint.Reason)
	}
}

// Blames checks that the hint for some entries points at a mistake, for a reason that holds the given words.
// It returns the entries as the hint leaves them.
func Blames(t *testing.T, coach solver.Coach, entriesText, words string) string {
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

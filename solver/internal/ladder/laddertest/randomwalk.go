package laddertest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// RandomWalk audits the rules on a board that they need not finish, and that may have several solutions.
// It reaches the answer by random right moves, and counts the uses of each rule on the way.
func RandomWalk[S ladder.State[S]](
	t *testing.T, rules ladder.Ladder[S], state S, answer solver.Fill, rng *rand.Rand, uses map[string]int,
) {
	t.Helper()
	solution := state.Chosen(answer)
	for _, next := range rng.Perm(len(solution)) {
		if clash := state.Broken(); clash != nil {
			t.Fatalf("right moves led to a dead end: %v", clash)
		}
		var drops []int
		for _, rule := range rules {
			rule.Steps(state, func(step ladder.Step) bool {
				hint := step.Tell()
				if !isSound(state, step, solution) {
					t.Fatalf("%s is unsound: %s", rule.Name, hint.Reason)
				}
				if len(hint.Look) == 0 || strings.Count(hint.Reason, ".") != 1 || strings.Contains(hint.Reason, "%!") {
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

// AllUsed fails the test for each rule that has no uses.
func AllUsed[S ladder.State[S]](t *testing.T, rules ladder.Ladder[S], uses map[string]int) {
	t.Helper()
	for _, rule := range rules {
		if uses[rule.Name] == 0 {
			t.Errorf("%s was never used", rule.Name)
		}
	}
}

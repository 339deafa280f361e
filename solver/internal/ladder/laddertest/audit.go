// Package laddertest checks a game's deductions one by one.
package laddertest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Audit plays generated puzzles to the end. At each state it holds every use of every rule
// against the solution, not only the easiest, and it fails if some rule was never used.
func Audit[S ladder.State[S]](
	t *testing.T, game solver.Game, order solver.Order, puzzles int,
	rules ladder.Ladder[S], start func(solver.Puzzle) S,
) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	uses := make(map[string]int)
	for range puzzles {
		puzzle, answer, err := game.Generate(t.Context(), rng, order)
		if err != nil {
			t.Fatal(err)
		}
		state := start(puzzle)
		solution := state.Chosen(answer)
		for !state.Solved() {
			steps := soundSteps(t, puzzle, rules, state, solution, uses)
			if clash := state.Broken(); clash != nil || len(steps) == 0 {
				t.Fatalf("the rules are stuck (%v) on\n%s", clash, puzzle.Draw(state.Entries()))
			}
			for _, option := range steps[0].Take {
				state.Take(option)
			}
			for _, option := range steps[0].Drop {
				state.Drop(option)
			}
		}
	}
	AllUsed(t, rules, uses)
}

// soundSteps lists and counts every use of every rule. It fails the test on one
// that is unsound, and on a rule whose first sentence is badly formatted.
func soundSteps[S ladder.State[S]](
	t *testing.T, puzzle solver.Puzzle, rules ladder.Ladder[S], state S, solution []int, uses map[string]int,
) []ladder.Step {
	t.Helper()
	var steps []ladder.Step
	for _, rule := range rules {
		rule.Steps(state, func(step ladder.Step) bool {
			garbled := uses[rule.Name] == 0 && strings.ContainsAny(step.Tell().Reason, "%{")
			if garbled || !isSound(state, step, solution) {
				t.Fatalf("%s says %+v on\n%s", rule.Name, step.Tell(), puzzle.Draw(state.Entries()))
			}
			steps = append(steps, step)
			uses[rule.Name]++
			return true
		})
	}
	return steps
}

func isSound[S ladder.State[S]](state S, step ladder.Step, solution []int) bool {
	wrongToTake := func(option int) bool { return !state.Open(option) || !slices.Contains(solution, option) }
	wrongToDrop := func(option int) bool { return !state.Open(option) || slices.Contains(solution, option) }
	return len(step.Take)+len(step.Drop) > 0 &&
		!slices.ContainsFunc(step.Take, wrongToTake) &&
		!slices.ContainsFunc(step.Drop, wrongToDrop)
}

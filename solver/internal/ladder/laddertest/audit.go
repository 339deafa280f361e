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
func Audit[S ladder.State[S]](t *testing.T, game solver.Game, order solver.Order, puzzles int, rules ladder.Ladder[S], start func(solver.Puzzle) S) {
	t.Helper()
	rng, used := rand.New(rand.NewPCG(1, 2)), make(map[string]bool)
	for range puzzles {
		puzzle, answer, err := game.Generate(t.Context(), rng, order)
		if err != nil {
			t.Fatal(err)
		}
		state := start(puzzle)
		solution := state.Chosen(answer)
		for !state.Solved() {
			var steps []ladder.Step
			for _, rule := range rules {
				rule.Steps(state, func(step ladder.Step) bool {
					if !isSound(state, step, solution) || !used[rule.Name] && strings.ContainsAny(step.Tell().Reason, "%{") {
						t.Fatalf("%s says %+v on\n%s", rule.Name, step.Tell(), puzzle.Draw(state.Entries()))
					}
					steps, used[rule.Name] = append(steps, step), true
					return true
				})
			}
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
	for _, rule := range rules {
		if !used[rule.Name] {
			t.Errorf("%s was never used", rule.Name)
		}
	}
}

func isSound[S ladder.State[S]](state S, step ladder.Step, solution []int) bool {
	return len(step.Take)+len(step.Drop) > 0 &&
		!slices.ContainsFunc(step.Take, func(o int) bool { return !state.Open(o) || !slices.Contains(solution, o) }) &&
		!slices.ContainsFunc(step.Drop, func(o int) bool { return !state.Open(o) || slices.Contains(solution, o) })
}

package contest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

func TestAnExactSearchShowsItsWayToTheAnswer(t *testing.T) {
	for _, game := range games.Deduced {
		shown := 0
		const puzzles = 5
		for seed := range uint64(puzzles) {
			rng := rand.New(rand.NewPCG(seed, 3))
			puzzle, _, err := game.Generate(t.Context(), rng, solver.Order{Level: solver.Hard})
			if err != nil {
				t.Fatal(err)
			}
			var steps []arena.Step
			watch := func(step arena.Step) { steps = append(steps, step) }
			run, err := Exact.Run(t.Context(), puzzle, Terms{Watch: watch})
			if err != nil || !run.Verified {
				t.Fatalf("%s: %+v, %v", game.Name, run, err)
			}
			if !slices.ContainsFunc(steps, func(step arena.Step) bool { return puzzle.Verify(step.Fill) == nil }) {
				t.Errorf("%s: none of %d steps shows the answer", game.Name, len(steps))
			}
			shown += len(steps)
		}
		if shown <= puzzles {
			t.Errorf("%s: %d puzzles are solved in %d steps", game.Name, puzzles, shown)
		}
	}
}

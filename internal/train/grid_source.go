package train

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/guided"
	"puzzle-arena/solver"
)

// A puzzleSource gives a grid network its puzzles, with their solutions.
type puzzleSource struct {
	game      solver.Game
	listed    []solver.Puzzle
	hardShare float64 // of the generated ones
	// beyondShare of the generated ones are such that elimination cannot finish them.
	beyondShare float64
}

// listedShare of the puzzles come from the lists, where there are any. The rest keep the daily mix in view.
const listedShare = 0.9

// describe returns the manifest's words on the data.
func (s puzzleSource) describe() string {
	if len(s.listed) == 0 {
		return "fresh puzzles from the generator"
	}
	return fmt.Sprintf("%d puzzles from lists, and fresh ones from the generator", len(s.listed))
}

func (s puzzleSource) draw(ctx context.Context, rng *rand.Rand) (solver.Puzzle, solver.Fill, error) {
	if len(s.listed) > 0 && rng.Float64() < listedShare {
		puzzle := s.listed[rng.IntN(len(s.listed))]
		answer, err := onlySolution(ctx, puzzle)
		return puzzle, answer, err
	}
	var order solver.Order
	if rng.Float64() < s.hardShare {
		order.Level = solver.Hard
	}
	if s.beyondShare > 0 && rng.Float64() < s.beyondShare {
		return guided.BeyondRules(s.game).Generate(ctx, rng, order)
	}
	return s.game.Generate(ctx, rng, order)
}

func onlySolution(ctx context.Context, puzzle solver.Puzzle) (solver.Fill, error) {
	solutions, err := puzzle.Solve(ctx)
	if err != nil {
		return solver.Fill{}, err
	}
	if len(solutions.Fills) != 1 {
		name := games.Name(puzzle.Kind())
		return solver.Fill{}, fmt.Errorf("a listed %s has no solution, or several:\n%s", name, puzzle.Draw(solver.Fill{}))
	}
	return solutions.Fills[0], nil
}

package arena

import (
	"errors"
	"slices"
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
)

func TestEliminationDeducesNothingAgainstTheAnswer(t *testing.T) {
	eachGame(t, func(t *testing.T, game solver.Game) {
		moves := 0
		for seed := range 20 {
			puzzle, answer := sample(t, game, seed)
			e := newElimination(must(newPosition(puzzle)))
			err := e.play(t.Context(), Options{})
			if err == nil {
				err = puzzle.Verify(e.Fill(e.made))
			}
			if err != nil && !errors.Is(err, ErrNotForced) {
				t.Fatalf("seed %d: %v", seed, err)
			}
			holding := e.Holding(answer)
			for node, status := range e.deduced {
				if status != nn.Open && e.holds(node) != slices.Contains(holding, node) {
					t.Fatalf("seed %d: the node at %v is decided wrongly", seed, e.Layout().Cells[node])
				}
			}
			moves += len(e.made)
		}
		if moves == 0 {
			t.Error("no move was ever forced")
		}
	})
}

func TestEliminationDropsTheWaysOfATangoThatGoAgainstAGiven(t *testing.T) {
	for seed := range 10 {
		puzzle, _ := generate(t, tango.Game, seed, solver.Order{Level: solver.Medium})
		if _, err := Eliminate(t.Context(), puzzle, Options{}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestEliminationFinishesAnEasySudokuAndMakesNoGuessInAHardOne(t *testing.T) {
	easy, _ := generate(t, sudoku.Game, 1, solver.Order{Level: solver.Easy})
	steps := 0
	outcome, err := Eliminate(t.Context(), easy, Options{Watch: func(Step) { steps++ }})
	if err != nil || !outcome.Solved || easy.Verify(outcome.Fill) != nil || steps != outcome.States {
		t.Errorf("an easy one gives %+v and %v, in %d steps", outcome, err, steps)
	}
	if outcome, err = Eliminate(t.Context(), easy, Options{Budget: 3}); !errors.Is(err, solver.ErrBudget) {
		t.Errorf("a budget of 3 gives %+v and %v", outcome, err)
	}
	hard, _ := generate(t, sudoku.Game, 1, solver.Order{Level: solver.Hard})
	if outcome, err = Eliminate(t.Context(), hard, Options{}); outcome.Solved || !errors.Is(err, ErrNotForced) {
		t.Errorf("a hard one gives %+v and %v", outcome, err)
	}
}

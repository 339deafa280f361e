package arena

import (
	"errors"
	"math"
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/zip"
)

// The last row needs four suns or six, which only a long search finds out.
const hopelessTango = `{"kind":"tango","grid":["......","......","......","......","......","......"],
	"equal":[[5,0,5,1],[5,2,5,3],[5,4,5,5]]}`

func TestThoughtIsBoundedLikeMoves(t *testing.T) {
	puzzle := must(games.Parse([]byte(hopelessTango)))
	newSearch := func(states int64) search {
		s := search{player: must(newPlayer(must(Trained(puzzle.Kind())), puzzle, Options{}))}
		s.inference.work.budget = states // the default would take seconds
		return s
	}
	wantStopped := func(s search, err error) {
		t.Helper()
		work := s.inference.work
		if !errors.Is(err, solver.ErrBudget) || s.outcome.States == s.Budget || work.spent/workPerState != work.budget {
			t.Errorf("after %d states and a work of %d: %v", s.outcome.States, work.spent, err)
		}
	}

	alone := newSearch(1)
	wantStopped(alone, alone.playGreedily(t.Context()))

	unbounded := newSearch(math.MaxInt64)
	if err := unbounded.playGreedily(t.Context()); !errors.Is(err, ErrStuck) {
		t.Fatalf("the network alone gives %v", err)
	}
	backtracking := newSearch(1)
	backtracking.inference.work.spent = workPerState - unbounded.inference.work.spent - 1 // enough to get stuck
	wantStopped(backtracking, backtracking.run(t.Context()))
	if backtracking.outcome.TakenBack == 0 {
		t.Error("the search stopped before it began to backtrack")
	}
}

func TestALargerBudgetAllowsMoreWork(t *testing.T) {
	puzzle, _ := sample(t, sudoku.Mini, 1)
	const defaultWork = DefaultBudget * workPerState
	for budget, allows := range map[int]bool{0: false, 3: false, DefaultBudget + 1: true, math.MaxInt: true} {
		work := must(newPlayer(must(Trained(puzzle.Kind())), puzzle, Options{Budget: budget})).inference.work
		if err := work.spend(defaultWork - 1); err != nil {
			t.Errorf("a budget of %d allows less than the default", budget)
		}
		if err := work.spend(1); (err == nil) != allows {
			t.Errorf("a budget of %d, at the end of the default's work: %v", budget, err)
		}
	}
}

func TestANetworkThatIsStuckIsRestartedOnlySoOften(t *testing.T) {
	puzzle := must(games.Parse([]byte(hopelessTango)))
	p := must(newPlayer(must(Trained(puzzle.Kind())), puzzle, Options{}))
	err := p.playGreedily(t.Context())
	if restarts := p.inference.restarts; !errors.Is(err, ErrStuck) || restarts == 0 || restarts > puzzleRestarts {
		t.Errorf("after %d restarts: %v", restarts, err)
	}
}

func TestOnlyWrongStepsOfAZipAreBlockedAfar(t *testing.T) {
	puzzle, answer := sample(t, zip.Game, 1)
	p := must(newPosition(puzzle))
	right := p.Holding(answer)
	blocked := 0
	for _, move := range right {
		for _, other := range p.blockedAfar() {
			blocked++
			if slices.Contains(right, other) || p.Allows(p.made, other) {
				t.Fatalf("step %d is blocked after %v", other, p.made)
			}
		}
		p.made = append(p.made, move)
	}
	if blocked == 0 {
		t.Error("no step would close a loop")
	}
}

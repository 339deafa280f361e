package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(t *testing.T, game solver.Game, seed int) (solver.Puzzle, solver.Fill) {
	t.Helper()
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(uint64(seed), 77)), solver.Order{Size: game.Sizes[0]})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

func eachGame(t *testing.T, test func(*testing.T, solver.Game)) {
	for _, game := range games.All {
		t.Run(string(game.Kind), func(t *testing.T) { test(t, game) })
	}
}

func TestTheAnswerCanBePlayedInAnyOrder(t *testing.T) {
	eachGame(t, func(t *testing.T, game solver.Game) {
		for seed := range 10 {
			puzzle, answer := sample(t, game, seed)
			p, rng := must(newPosition(puzzle)), rand.New(rand.NewPCG(uint64(seed), 0))
			holding := p.Holding(answer)
			right := func(question []int) []int {
				return slices.DeleteFunc(slices.Clone(question), func(move int) bool { return !slices.Contains(holding, move) })
			}
			for _, question := range p.Layout().Questions {
				if len(right(question)) != 1 {
					t.Fatalf("a question has the right answers %v", right(question))
				}
			}
			for open := p.questions(p.standings()); len(open) > 0; open = p.questions(p.standings()) {
				move := right(open[rng.IntN(len(open))])[0]
				if !p.Allows(p.made, move) {
					t.Fatalf("the right move at %v is blocked", p.Layout().Cells[move])
				}
				p.made = append(p.made, move)
			}
			if err := puzzle.Verify(p.Fill(p.made)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// On a board with many solutions random play often reaches the end, where it must have broken no rule.
func TestAllowedMovesNeverFillABoardWrongly(t *testing.T) {
	for _, text := range []string{
		`{"kind":"minisudoku","grid":["1.....","......","......","......","......","......"]}`,
		`{"kind":"tango","grid":["S.....","......","......","......","......","......"],"equal":[[1,1,1,2]],"opposite":[[2,0,3,0]]}`,
		`{"kind":"queens","grid":["AAAAA","BBBBB","CCCCC","DDDDD","DDEEE"]}`,
		`{"kind":"zip","rows":3,"cols":3,"numbers":[[0,0],[1,1],[2,2]],"walls":[]}`,
		`{"kind":"patches","rows":3,"cols":3,"clues":[{"at":[0,0],"shape":"any"},{"at":[1,1],"shape":"any"},{"at":[2,2],"shape":"any"}]}`,
		`{"kind":"wend","grid":["CAT","GOD"],"lengths":[3,3]}`,
	} {
		puzzle, rng, ends := must(games.Parse([]byte(text))), rand.New(rand.NewPCG(1, 1)), 0
		start := must(newPosition(puzzle))
		for range 1000 {
			if p := start; playAtRandom(&p, rng) {
				ends++
				if err := puzzle.Verify(p.Fill(p.made)); err != nil {
					t.Fatalf("%s: %v", text, err)
				}
			}
		}
		if ends == 0 {
			t.Errorf("%s: random play never ends", text)
		}
	}
}

func playAtRandom(p *position, rng *rand.Rand) (full bool) {
	for open := p.questions(p.standings()); len(open) > 0; open = p.questions(p.standings()) {
		moves := p.allowed(open[0], len(open[0]))
		if len(moves) == 0 {
			return false
		}
		p.made = append(p.made, moves[rng.IntN(len(moves))])
	}
	return true
}

func TestTrainingIsWhatSolves(t *testing.T) {
	eachGame(t, func(t *testing.T, game solver.Game) {
		const puzzles = 6
		solves := func(net *nn.GridNet, seed int) int {
			puzzle, _ := sample(t, game, seed)
			if outcome, _ := Solve(t.Context(), net, puzzle, Options{}); outcome.Solved && puzzle.Verify(outcome.Fill) == nil {
				return 1
			}
			return 0
		}
		trained, untrained := 0, 0
		for seed := range puzzles {
			trained += solves(must(Trained(game.Kind)), seed)
			untrained += solves(must(Untrained(game.Kind, uint64(seed))), seed)
		}
		if trained <= puzzles/2 || untrained > 2 {
			t.Errorf("of %d puzzles the network solves %d, and with random weights %d", puzzles, trained, untrained)
		}
	})
}

func TestSearchFindsTheAnswerWithAnyNetwork(t *testing.T) {
	net, takenBack := must(Untrained(sudoku.MiniKind, 1)), 0
	for seed := range 5 {
		puzzle, answer := sample(t, sudoku.Mini, seed)
		var steps []Step
		outcome := must(Solve(t.Context(), net, puzzle, Options{Search: true, Watch: func(s Step) { steps = append(steps, s) }}))
		if !outcome.Solved || !reflect.DeepEqual(outcome.Fill, answer) || outcome.States != len(answer.Marks)+outcome.TakenBack {
			t.Fatalf("got %+v, want %v", outcome, answer)
		}
		if len(steps) != outcome.States+outcome.TakenBack || !reflect.DeepEqual(steps[len(steps)-1].Fill, answer) {
			t.Errorf("%d steps were shown for %+v", len(steps), outcome)
		}
		takenBack += outcome.TakenBack
	}
	if takenBack == 0 {
		t.Error("random weights never led the search astray")
	}
}

func TestSearchProvesThatThereIsNoSolution(t *testing.T) {
	for _, text := range []string{
		`{"kind":"queens","grid":["ABCC","CCCC","DDDD","DDDD"]}`,
		`{"kind":"zip","rows":2,"cols":2,"numbers":[[0,0],[1,1]],"walls":[]}`,
		`{"kind":"zip","rows":2,"cols":2,"numbers":[[0,0],[0,1]],"walls":[[0,0,0,1],[0,0,1,0],[0,1,1,1],[1,0,1,1]]}`,
		`{"kind":"patches","rows":2,"cols":2,"clues":[{"at":[0,0],"shape":"wide"},{"at":[0,1],"shape":"any"}]}`,
		`{"kind":"wend","grid":["QQQ","QQQ"]}`,
	} {
		puzzle := must(games.Parse([]byte(text)))
		net := must(Trained(puzzle.Kind()))
		if outcome, err := Solve(t.Context(), net, puzzle, Options{Search: true}); outcome.Solved || err != nil {
			t.Errorf("%s: the search gives %+v, %v", text, outcome, err)
		}
		if _, err := Solve(t.Context(), net, puzzle, Options{}); !errors.Is(err, ErrStuck) {
			t.Errorf("%s: the network gives %v", text, err)
		}
	}
}

func TestSolveStopsAndSaysWhy(t *testing.T) {
	puzzle, _ := sample(t, sudoku.Mini, 1)
	net := must(Trained(sudoku.MiniKind))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, search := range []bool{false, true} {
		if outcome, err := Solve(t.Context(), net, puzzle, Options{Search: search, Budget: 3}); !errors.Is(err, solver.ErrBudget) || outcome.States != 3 {
			t.Errorf("on a budget of 3: %+v, %v", outcome, err)
		}
		if _, err := Solve(cancelled, net, puzzle, Options{Search: search}); !errors.Is(err, context.Canceled) {
			t.Errorf("when cancelled: %v", err)
		}
	}
	if _, err := Solve(t.Context(), must(Trained(sudoku.Kind)), puzzle, Options{}); err == nil || !strings.Contains(err.Error(), "trained for sudoku") {
		t.Errorf("with another game's network: %v", err)
	}
}

func TestSearchReconsidersWhatTheNetworkDismissed(t *testing.T) {
	puzzle, answer := sample(t, sudoku.Game, 1)
	start := must(newPosition(puzzle))
	s := search{player: &player{position: start, mind: must(newMind(must(Trained(sudoku.Kind)), &start))}}
	right := start.Holding(answer)
	for _, node := range right {
		s.mind.dismissed[node] = true
	}
	s.reconsider()
	if slices.ContainsFunc(right, func(node int) bool { return s.mind.dismissed[node] }) || !slices.Contains(s.mind.dismissed, true) {
		t.Error("the moves left out of view should be the blocked ones")
	}
}

func TestAnEasySudokuIsNotPonderedOver(t *testing.T) {
	for seed := range 8 {
		puzzle, _, err := sudoku.Game.Generate(t.Context(), rand.New(rand.NewPCG(uint64(seed), 77)), solver.Order{Level: solver.Easy})
		if err != nil {
			t.Fatal(err)
		}
		start := must(newPosition(puzzle))
		p := player{position: start, Options: Options{Budget: DefaultBudget}, mind: must(newMind(must(Trained(sudoku.Kind)), &start))}
		if err := p.alone(t.Context()); err != nil || p.mind.spare < spareSpells*9/10 {
			t.Errorf("puzzle %d took %d spare spells: %v", seed, spareSpells-p.mind.spare, err)
		}
	}
}

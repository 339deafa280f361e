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
	return generate(t, game, seed, solver.Order{Size: game.Sizes[0]})
}

func generate(t *testing.T, game solver.Game, seed int, order solver.Order) (solver.Puzzle, solver.Fill) {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(seed), 77))
	puzzle, answer, err := game.Generate(t.Context(), rng, order)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

func eachGame(t *testing.T, test func(*testing.T, solver.Game)) {
	for _, game := range games.Deduced {
		t.Run(string(game.Kind), func(t *testing.T) { test(t, game) })
	}
}

func TestTheAnswerCanBePlayedInAnyOrder(t *testing.T) {
	eachGame(t, func(t *testing.T, game solver.Game) {
		for seed := range 10 {
			puzzle, answer := sample(t, game, seed)
			p := must(newPosition(puzzle))
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			holding := p.Holding(answer)
			right := func(question []int) []int {
				wrong := func(move int) bool { return !slices.Contains(holding, move) }
				return slices.DeleteFunc(slices.Clone(question), wrong)
			}

			for _, question := range p.Layout().Questions {
				if len(right(question)) != 1 {
					t.Fatalf("a question has the right answers %v", right(question))
				}
			}
			for open := p.questions(p.statuses()); len(open) > 0; open = p.questions(p.statuses()) {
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
		`{"kind":"tango","grid":["S.....","......","......","......","......","......"],
			"equal":[[1,1,1,2]],"opposite":[[2,0,3,0]]}`,
		`{"kind":"queens","grid":["AAAAA","BBBBB","CCCCC","DDDDD","DDEEE"]}`,
		`{"kind":"zip","rows":3,"cols":3,"numbers":[[0,0],[1,1],[2,2]],"walls":[]}`,
		`{"kind":"patches","rows":3,"cols":3,
			"clues":[{"at":[0,0],"shape":"any"},{"at":[1,1],"shape":"any"},{"at":[2,2],"shape":"any"}]}`,
		`{"kind":"wend","grid":["CAT","GOD"],"lengths":[3,3]}`,
	} {
		puzzle := must(games.Parse([]byte(text)))
		start := must(newPosition(puzzle))
		rng := rand.New(rand.NewPCG(1, 1))
		ends := 0
		for range 1000 {
			p := start
			full := playAtRandom(&p, rng)
			if !full {
				continue
			}
			ends++
			if err := puzzle.Verify(p.Fill(p.made)); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		if ends == 0 {
			t.Errorf("%s: random play never ends", text)
		}
	}
}

func playAtRandom(p *position, rng *rand.Rand) (full bool) {
	for open := p.questions(p.statuses()); len(open) > 0; open = p.questions(p.statuses()) {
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
			outcome, _ := Solve(t.Context(), net, puzzle, Options{})
			if outcome.Solved && puzzle.Verify(outcome.Fill) == nil {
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
	net := must(Untrained(sudoku.MiniKind, 1))
	takenBack := 0
	for seed := range 5 {
		puzzle, answer := sample(t, sudoku.Mini, seed)
		var steps []Step
		watch := func(s Step) { steps = append(steps, s) }
		outcome := must(Solve(t.Context(), net, puzzle, Options{Search: true, Watch: watch}))

		kept := outcome.States - outcome.TakenBack
		if !outcome.Solved || !reflect.DeepEqual(outcome.Fill, answer) || kept != len(answer.Marks) {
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
		`{"kind":"zip","rows":2,"cols":2,"numbers":[[0,0],[0,1]],
			"walls":[[0,0,0,1],[0,0,1,0],[0,1,1,1],[1,0,1,1]]}`,
		`{"kind":"patches","rows":2,"cols":2,"clues":[{"at":[0,0],"shape":"wide"},{"at":[0,1],"shape":"any"}]}`,
		`{"kind":"wend","grid":["QQQ","QQQ"]}`,
	} {
		puzzle := must(games.Parse([]byte(text)))
		net := must(Trained(puzzle.Kind()))
		outcome, err := Solve(t.Context(), net, puzzle, Options{Search: true})
		if outcome.Solved || err != nil {
			t.Errorf("%s: the search gives %+v, %v", text, outcome, err)
		}
		_, err = Solve(t.Context(), net, puzzle, Options{})
		if !errors.Is(err, ErrStuck) {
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
		outcome, err := Solve(t.Context(), net, puzzle, Options{Search: search, Budget: 3})
		if !errors.Is(err, solver.ErrBudget) || outcome.States != 3 {
			t.Errorf("on a budget of 3: %+v, %v", outcome, err)
		}
		_, err = Solve(cancelled, net, puzzle, Options{Search: search})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("when cancelled: %v", err)
		}
	}

	_, err := Solve(t.Context(), must(Trained(sudoku.Kind)), puzzle, Options{})
	if err == nil || !strings.Contains(err.Error(), "trained for sudoku") {
		t.Errorf("with another game's network: %v", err)
	}
}

func TestSearchBringsBackWhatTheNetworkPruned(t *testing.T) {
	puzzle, answer := sample(t, sudoku.Game, 1)
	s := search{player: must(newPlayer(must(Trained(sudoku.Kind)), puzzle, Options{}))}
	pruned := s.inference.pruned
	right := s.Holding(answer)
	for _, node := range right {
		pruned[node] = true
	}

	s.pruneOnlyBlocked()

	if slices.ContainsFunc(right, func(node int) bool { return pruned[node] }) {
		t.Error("a right move is still pruned")
	}
	if !slices.Contains(pruned, true) {
		t.Error("no blocked move is pruned")
	}
}

func TestAnEasySudokuTakesFewRounds(t *testing.T) {
	for seed := range 8 {
		puzzle, _ := generate(t, sudoku.Game, seed, solver.Order{Level: solver.Easy})
		p := must(newPlayer(must(Trained(sudoku.Kind)), puzzle, Options{}))
		err := p.playGreedily(t.Context())
		spent := puzzleRounds - p.inference.spareRounds
		if err != nil || spent > puzzleRounds/10 {
			t.Errorf("puzzle %d took %d spare rounds: %v", seed, spent, err)
		}
	}
}

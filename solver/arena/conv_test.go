package arena

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/wend"
)

// fit moves an example's logits down the gradient of its targets, as a network that had learned it would.
func fit(example nn.MixExample) (loss float64) {
	clear(example.Logits)
	gradient := make([]float32, len(example.Logits))
	for range 60 {
		clear(gradient)
		loss, _ = example.Choices.CrossEntropy(gradient, example.Logits)
		for i, g := range gradient {
			example.Logits[i] -= g / 2
		}
	}
	return loss / float64(example.Choices.Len())
}

func TestLogitsThatFitTheTargetsScoreTheRightMoves(t *testing.T) {
	eachGame(t, func(t *testing.T, game solver.Game) {
		rng := rand.New(rand.NewPCG(1, 2))
		puzzle, answer := sample(t, game, 1)
		e := must(NewConvExample(puzzle, answer))
		for example, ok := e.Next(rng); ok; example, ok = e.Next(rng) {
			if loss := fit(example); loss <= 0 || loss > 0.1 {
				t.Fatalf("after %d moves the targets leave a loss of %v", len(e.position.made), loss)
			}
			probabilities := e.board.Score(e.shown, example.Logits)
			for _, question := range e.open() {
				for _, move := range question {
					if likely := probabilities[move] > 0.5; likely != e.holds[move] {
						t.Fatalf("move %d has a probability of %v", move, probabilities[move])
					}
				}
			}
		}
		if err := puzzle.Verify(e.position.Fill(e.position.made)); err != nil {
			t.Error(err)
		}
	})
}

func TestBuiltInConvNetworksSolveWhatRandomOnesDoNot(t *testing.T) {
	const puzzles = 5
	for _, game := range games.Deduced {
		net := must(TrainedConv(game.Kind))
		solves := func(net *nn.MixNet) (solved int) {
			for seed := range uint64(puzzles) {
				small := solver.Order{Size: game.Sizes[0]}
				puzzle, _, _ := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 1)), small)
				outcome, _ := SolveConv(t.Context(), net, puzzle, Options{})
				if outcome.Solved && puzzle.Verify(outcome.Fill) == nil {
					solved++
				}
			}
			return solved
		}
		trained := solves(net)
		untrained := solves(must(NewConvNetwork(t.Context(), game, 16, 1, 1)))
		if trained < untrained+2 {
			t.Errorf("%s: the network solves %d of %d, and with random weights %d", game.Kind, trained, puzzles, untrained)
		}
	}
}

func TestSearchMakesUpForARandomConvNetwork(t *testing.T) {
	net := must(NewConvNetwork(t.Context(), sudoku.Mini, 16, 1, 1))
	puzzle, _ := sample(t, sudoku.Mini, 1)
	outcome := must(SolveConv(t.Context(), net, puzzle, Options{Search: true}))
	if err := puzzle.Verify(outcome.Fill); err != nil || outcome.TakenBack == 0 {
		t.Errorf("%v, with %d moves taken back", err, outcome.TakenBack)
	}
}

func TestAConvNetworkOfAnotherShapeIsRefused(t *testing.T) {
	spec := must(NewConvNetwork(t.Context(), sudoku.Mini, 16, 1, 1)).Spec()
	spec.Classes--
	puzzle, _ := sample(t, sudoku.Mini, 1)
	_, err := SolveConv(t.Context(), must(nn.NewMixNet(spec, 1)), puzzle, Options{})
	if err == nil || !strings.Contains(err.Error(), "planes and outputs") {
		t.Errorf("got %v", err)
	}
}

func TestSearchFindsTheWordsThatAConvNetworkCannotSpell(t *testing.T) {
	net := must(NewConvNetwork(t.Context(), wend.Game, 16, 1, 1))
	for seed := range 5 {
		puzzle, _ := sample(t, wend.Game, seed)
		outcome, err := SolveConv(t.Context(), net, puzzle, Options{Search: true})
		if err != nil || puzzle.Verify(outcome.Fill) != nil {
			t.Errorf("seed %d: %v after %d states", seed, err, outcome.States)
		}
	}
}

package chess

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func TestSearchFindsTheMove(t *testing.T) {
	for _, c := range []struct{ name, fen, move, score string }{
		{"smothered mate", "5r1k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+", "#2"},
		{"under-promotion", "6nb/5Ppk/7p/7P/8/8/8/K7 w", "f8=N#", "#1"},
		{"fork", "q3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+", ""},
		{"mate before the fifty moves are up", "4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8#", "#1"},
		{"the longest defence", "7k/8/6K1/8/8/8/8/R7 b", "Kg8", "#-1"},
		{"perpetual check", "6k1/6p1/8/7Q/8/8/qr4PP/1n5K w", "Qe8+", "+0.00"},
	} {
		for _, spec := range []string{"search:nodes=15000", "material:nodes=15000"} {
			thought := dueltest.Think(t, spec, dueltest.Game(t, Rules, c.fen))
			move := thought.Line[0].Text
			if move != c.move || c.score != "" && thought.Score.String() != c.score {
				t.Errorf("%s, %s: %s with %v, want %s %s", c.name, spec, move, thought.Score, c.move, c.score)
			}
		}
	}
}

func TestMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/3QK3 w", "8/8/8/4k3/8/8/8/R3K3 w"} {
		game := dueltest.PlayOut(t, "search:nodes=4000", dueltest.Game(t, Rules, fen))
		if game.Outcome().Reason != duel.Checkmate {
			t.Errorf("%s ends %v", fen, game.Outcome())
		}
	}
}

func TestPolicySeesPlainTactics(t *testing.T) {
	for fen, want := range map[string]string{
		"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w":  "Rd8#",
		"1k2r3/ppp5/8/8/8/8/PPP5/1K6 b":  "Re1#",
		"q3k3/5ppp/8/3N4/8/8/5PPP/6K1 w": "Nc7+",
	} {
		thought := dueltest.Think(t, "network", dueltest.Game(t, Rules, fen))
		if thought.Line[0].Text != want || thought.Nodes != 1 {
			t.Errorf("%s: %+v, want %s", fen, thought, want)
		}
	}
}

func learned(t testing.TB) *eval.Weights {
	weights, err := loadEvaluation("")
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func bitboardsOf(p duel.Position) *board.Position { return &p.(*position).bitboards }

// swapColours returns the FEN in which each side has the other's position.
func swapColours(p duel.Position) string {
	swapCase := func(r rune) rune {
		if unicode.IsLetter(r) {
			return r ^ ('a' - 'A')
		}
		return r
	}
	fields := strings.Fields(strings.Map(swapCase, p.FEN()))
	ranks := strings.Split(fields[0], "/")
	slices.Reverse(ranks)
	turn := [2]string{" w ", " b "}[p.Turn().Other()]
	return strings.Join(ranks, "/") + turn + fields[2]
}

func TestEvaluationIsBlindToColourAndToEarlierPositions(t *testing.T) {
	weights := learned(t)
	running := weights.NewEvaluator()
	for seed := range uint64(4) {
		for _, each := range dueltest.RandomGame(Rules, seed, 300).Positions() {
			p := bitboardsOf(each)
			score := running.Evaluate(p)
			if fresh := weights.NewEvaluator().Evaluate(p); fresh != score {
				t.Fatalf("%s scores %d when updated, and %d when summed anew", each.FEN(), score, fresh)
			}
			mirrored := dueltest.Game(t, Rules, swapColours(each)).Position()
			if other := weights.NewEvaluator().Evaluate(bitboardsOf(mirrored)); other != score {
				t.Fatalf("%s scores %d, and with the colours swapped %d", each.FEN(), score, other)
			}
		}
	}
}

func TestEvaluationInIntegersAgreesWithTheTrainedNetwork(t *testing.T) {
	net, err := nn.EmbeddedSparseNet(EvaluationModel)
	if err != nil {
		t.Fatal(err)
	}
	positions := append(dueltest.RandomGame(Rules, 3, 300).Positions(),
		dueltest.Game(t, Rules, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w").Position())
	evaluator := learned(t).NewEvaluator()
	examples := make([]nn.SparseExample, 1)
	for _, each := range positions {
		p := bitboardsOf(each)
		if eval.HasEndgameRule(p) {
			continue
		}
		new(eval.Encoder).Encode(p, &examples[0])
		chances, err := net.Predict(examples)
		if err != nil {
			t.Fatal(err)
		}
		if share := duel.Score(evaluator.Evaluate(p)).Share(); math.Abs(share-float64(chances[0])) > 0.01 {
			t.Errorf("%s expects %.3f, and the network %.3f", each.FEN(), share, chances[0])
		}
	}
}

func TestSearchDoesNotAllocateByTheNode(t *testing.T) {
	searcher := search.New(learned(t).NewEvaluator().Evaluate, nil, 1, duel.Flaws{})
	root := search.Root{Position: bitboardsOf(dueltest.Game(t, Rules, kiwipete).Position())}
	n := testing.AllocsPerRun(2, func() { searcher.Run(context.Background(), root, duel.Limits{Nodes: 10_000}) })
	if n > 5 {
		t.Errorf("a search of 10,000 nodes allocates %.0f times", n)
	}
}

func TestTrainedModelsCanBeLoaded(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes some seconds")
	}
	var table bytes.Buffer
	if err := MinePuzzles(t.Context(), &table, 1, 1, func(int) {}); err != nil {
		t.Fatal(err)
	}
	job := nn.Job{Name: "policy", Dir: t.TempDir(), Steps: 1, Threads: 1}
	if err := TrainPolicy(t.Context(), job, strings.NewReader(strings.Repeat(table.String(), 20)), 16, 1); err != nil {
		t.Fatal(err)
	}
	illegal := strings.Repeat("a,"+startFEN+",e2e5 e7e5\n", 20)
	if err := TrainPolicy(t.Context(), job, strings.NewReader(illegal), 16, 1); err == nil {
		t.Error("a puzzle with an illegal move is trained on")
	}
	job.Name = "evaluation"
	if err := TrainEvaluation(t.Context(), job, strings.NewReader(selfPlay(t, SelfPlay{Games: 2}))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"policy", "evaluation"} {
		_, err := Rules.NewPlayer(duel.Spec{Method: duel.Search, Weights: job.Dir + "/" + name + ".safetensors"}, 0)
		if err != nil {
			t.Error(err)
		}
	}
	if _, err := Rules.NewPlayer(duel.Spec{Method: duel.Search, Weights: job.Dir + "/policy.json"}, 0); err == nil {
		t.Error("a manifest is taken for weights")
	}
	if err := (SelfPlay{Weights: job.Dir + "/policy.safetensors"}).Write(t.Context(), &table, nil); err == nil {
		t.Error("a policy is taken for an evaluation")
	}
}

// BenchmarkSearch reports the speed of a timed search, which is how games are played.
func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		thought := dueltest.Think(b, "level:8", dueltest.Game(b, Rules, kiwipete))
		b.ReportMetric(float64(thought.Nodes)/thought.Elapsed.Seconds(), "nodes/s")
	}
}

func TestPlainDrawsScoreNearZero(t *testing.T) {
	const nearZero = 30
	for fen, drawn := range map[string]bool{
		"4k3/7R/r7/3KP3/8/8/8/8 b":   true, // Philidor's
		"8/4k3/1b6/4PK2/8/3B4/8/8 w": true,
		"1K6/1P1k4/8/8/8/8/r7/2R5 w": false, // Lucena's
		"8/8/4k3/8/4K3/4P3/8/8 w":    true,
		"8/8/4p3/4k3/8/4K3/8/8 b":    true,
		"8/8/4k3/8/4K3/4P3/8/8 b":    false, // White has the opposition
	} {
		score := dueltest.Think(t, "search:nodes=20000", dueltest.Game(t, Rules, fen)).Score
		if drawn != (max(score, -score) <= nearZero) {
			t.Errorf("%s scores %v", fen, score)
		}
	}
}

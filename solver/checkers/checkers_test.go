package checkers

import (
	"os"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func TestPerft(t *testing.T) {
	dueltest.Perft(t, Rules, "B:W21-32:B1-12 ;D1 7 ;D7 179740 ;D8 845931", 1e6)
}

func TestPerftSuite(t *testing.T) {
	limit := 8_000_000
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		limit = 400_000_000
	}
	dueltest.Perft(t, Rules, dueltest.Shared(t, "checkers/perft.txt"), limit)
}

func TestMoves(t *testing.T) {
	for fen, want := range map[string]string{
		"B:W6,7,14,15,K30:BK2,12": "2x11x18x9x2 2x9x18x11x2", // a king's ring, either way round
		"B:W26,27,32:B22":         "22x31",                   // crowning ends the move
		"W:W18:B22,K1":            "18-14 18-15",             // a man does not capture backwards
		"W:WK18:B22,K1":           "18x25",
	} {
		ids := duel.IDs(dueltest.Game(t, Rules, fen).Position().Moves())
		slices.Sort(ids)
		got := strings.Join(ids, " ")
		if got != want {
			t.Errorf("%s has the moves %s, want %s", fen, got, want)
		}
	}
	game := dueltest.Game(t, Rules, `[FEN "W:W18:B7,K15,20"] 18x2`)
	move := game.Moves()[0]
	if Rules.Square(move.Captures[0]) != "15" || Rules.Square(move.Path[1]) != "11" || move.Promotion != duel.King ||
		game.Position().FEN() != "B:WK2:B20" || game.Captured()[0] != pieces[BlackKing] {
		t.Errorf("%+v leads to %s", move, game.Position().FEN())
	}
}

func TestOutcomes(t *testing.T) {
	for text, want := range map[string]duel.Outcome{
		"B:W21:B":   duel.Win(duel.Second, duel.NoMoves),
		"W:W21:B":   duel.Win(duel.Second, duel.NoMoves),
		"B:W32:B28": duel.Win(duel.Second, duel.NoMoves),
		`[FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1`:       {},
		`[FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32`: {Result: duel.Drawn, Reason: duel.Repetition},
		"1. 11-15 1-0": duel.Win(duel.First, duel.Recorded),
	} {
		if got := dueltest.Game(t, Rules, text).Outcome(); got != want {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
}

func TestFortyMoves(t *testing.T) {
	game := dueltest.Game(t, Rules, "B:WK32:BK1,4")
	rings := [2][]string{
		{"1-5", "5-9", "9-13", "13-9", "9-6", "6-1"},
		{"32-28", "28-24", "24-20", "20-24", "24-27", "27-32"},
	}
	for ply := range 80 {
		if game.Position().Outcome().Over() {
			t.Fatalf("over after %d plies", ply)
		}
		game, _ = game.Play(rings[ply%2][ply/2%6])
	}
	reset, err := game.Until(78).Play("4-8", "20-24")
	if game.Outcome().Reason != duel.FortyMoves || err != nil || reset.Outcome().Over() {
		t.Errorf("after forty moves %v; after a man's move %v, %v", game.Outcome(), reset.Outcome(), err)
	}
}

func TestSetupIsABoard(t *testing.T) {
	var board solver.Board = Setup{}
	for _, slot := range board.Slots() {
		board = board.With(slot, start().Board().Value(slot))
	}
	if position, err := fromBoard(board); err != nil || position.Key() != start().Key() || len(board.Slots()) != 34 {
		t.Errorf("the start, copied slot by slot, is %v: %v", board, err)
	}
	light := solver.At(solver.Cell{})
	if board.With(light, BlackMan) != board || board.Values(light) != 0 {
		t.Error("a light square is a slot")
	}
	if board.Label(solver.Slot{Part: Turn}, 1) != "White to move" {
		t.Error("the turn is no slot")
	}
}

func TestGamesSurviveExport(t *testing.T) {
	for seed := range uint64(50) {
		dueltest.RoundTrip(t, dueltest.RandomGame(Rules, seed, 300))
	}
}

func TestSharedGames(t *testing.T) {
	dueltest.Collection(t, Rules, "checkers/pdn/tournament-20th-century.pdn", 724, map[int]string{
		541: "move 62. 32-28: it is illegal",
	})
	dueltest.Collection(t, Rules, "checkers/pdn/tournament-19th-century.pdn", 43, nil)
	dueltest.Collection(t, Rules, "checkers/pdn/problems-beginner.pdn", 58, map[int]string{10: "crowning row"})
	dueltest.Collection(t, Rules, "checkers/pdn/problems-gem.pdn", 162, nil)
	dueltest.Collection(t, Rules, "checkers/pdn/problems-gould.pdn", 262, map[int]string{93: "crowning row"})
	dueltest.Collection(t, Rules, "checkers/pdn/annotated-shots.pdn", 91, map[int]string{
		57: "10x26: it is ambiguous",
		90: "32x7: it is ambiguous",
	})
	dueltest.Collection(t, Rules, "checkers/ballots.tsv", 174, nil)
}

func TestSearch(t *testing.T) {
	for _, c := range []struct{ name, spec, fen, move, score string }{
		{"two for two, and the move", "search:nodes=5000", "W:W31,27,19:B17,12,5", "19-16", "#4"},
		{"a capture is played out beyond the depth", "material:depth=1", "W:W21:B14", "21-17", "#-1"},
	} {
		thought := dueltest.Think(t, c.spec, dueltest.Game(t, Rules, c.fen))
		if thought.Line[0].ID != c.move || thought.Score.String() != c.score {
			t.Errorf("%s: %s with %v, want %s %s", c.name, thought.Line[0].ID, thought.Score, c.move, c.score)
		}
	}
}

func TestConvertsWonEndings(t *testing.T) {
	for fen, nodes := range map[string]string{
		"B:WK32:BK1,K2":          "5000",
		"B:WK29,K32:B1,2,3,K4":   "5000",
		"B:WK1,K32:BK14,K15,K19": "200000",
	} {
		game := dueltest.PlayOut(t, "search:nodes="+nodes, dueltest.Game(t, Rules, fen))
		if game.Outcome().Result != duel.FirstWon {
			t.Errorf("%s ends %v in %s", fen, game.Outcome(), game.Position().FEN())
		}
	}
}

func TestTrainedNetworkCanBeLoaded(t *testing.T) {
	job := nn.Job{Name: "value", Dir: t.TempDir(), Steps: 1, Threads: 1}
	if err := TrainValue(t.Context(), job, 16); err != nil {
		t.Fatal(err)
	}
	_, err := Rules.NewPlayer(duel.Spec{Method: duel.Search, Weights: job.Dir + "/value.safetensors"}, 0)
	if err != nil {
		t.Error(err)
	}
}

func TestTheNamedOpeningsAreLegalAndFound(t *testing.T) {
	for _, opening := range namedOpenings {
		if got := Rules.OpeningName(dueltest.Game(t, Rules, opening.moves)); got != opening.name {
			t.Errorf("%s is named %q, want %s", opening.moves, got, opening.name)
		}
	}
}

func FuzzRead(f *testing.F) {
	dueltest.Fuzz(f, Rules,
		`[FEN "B:B1-3,K9:W30,K14."]`,
		"W:WK18:B5", "[GameType \"21\"]\n1. 11-15 {a} 22-18 (22-17) 2.\n15x22 25x18! 1-1",
		`[FEN "B:W6,14:B2"] 2x18`, "1. 11-15* (9-13* % a\n) 23-19(!) /FEN \"W:WK18:B5\"/ 18-14*",
		"1\t9-13 21-17 5-9\tstandard\tW:W17:B1",
	)
}

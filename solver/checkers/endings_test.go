package checkers

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/resources/checkersendings"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/checkers/internal/endings"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func readManifest(t *testing.T, folder string) (manifest endingsManifest) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, EndingsModel+".json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &manifest); err != nil {
		t.Fatal(err)
	}
	return manifest
}

func TestTheEmbeddedEndingsAreThoseOfTheManifest(t *testing.T) {
	manifest := readManifest(t, "../../resources/checkersendings")
	sum := fmt.Sprintf("%x", sha256.Sum256(checkersendings.Table))
	if manifest.SHA256 != sum || manifest.Pieces != endings.MaxPieces || len(checkersendings.Table) > 15e6 {
		t.Errorf("%d bytes with the sum %s have the manifest %+v", len(checkersendings.Table), sum, manifest)
	}
}

func TestBuiltEndingsCanBeOpened(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	if err := buildEndings(t.Context(), 2, folder, nil); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(filepath.Join(folder, EndingsModel+".bin"))
	if err != nil {
		t.Fatal(err)
	}
	// Two kings, a king and a man either way round, and two men, of which 24 squares are open to both.
	const positions = 32*31 + 2*28*31 + 28*28 - 24
	_, err = endings.Open(file)
	if m := readManifest(t, folder); err != nil || m.Wins+m.Draws+m.Losses != positions {
		t.Errorf("%+v, %v", m, err)
	}
}

func probe(t *testing.T, p duel.Position) endings.Value {
	t.Helper()
	table, err := embeddedEndings()
	if err != nil {
		t.Fatal(err)
	}
	return table.Probe(&p.(*position).bitboards)
}

// randomEnding gives Black, who is to move, and White so many pieces. Each is a king by the chance given.
func randomEnding(rng *rand.Rand, black, white int, kingChance float64) duel.Game {
	var p board.Position
	for i, square := range rng.Perm(board.Squares)[:black+white] {
		bit := board.Only(square)
		crowning := board.Crowning
		if i < black {
			p.Ours |= bit
		} else {
			p.Theirs |= bit
			crowning = crowning.Rotated()
		}
		if bit&crowning != 0 || rng.Float64() < kingChance {
			p.Kings |= bit
		}
	}
	return duel.NewGame(&position{bitboards: p, number: 1})
}

// playEnding has a player finish a game for Black. White never gives anything away, and puts off a loss for as long
// as the forty-move rule could save it. Among such moves it picks at random.
func playEnding(t *testing.T, rng *rand.Rand, spec string, game duel.Game) duel.Game {
	t.Helper()
	player := dueltest.Player(t, Rules, spec, 0)
	for !game.Outcome().Over() {
		if game.Position().Turn() == duel.Second {
			game = game.After(bestByTable(t, rng, game.Position()))
			continue
		}
		thought, err := player.Think(t.Context(), game, duel.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		game = game.After(thought.Line[0])
	}
	return game
}

func bestByTable(t *testing.T, rng *rand.Rand, from duel.Position) duel.Move {
	worth := func(move duel.Move) int {
		next := from.After(move)
		reply := probe(t, next)
		plies := 1
		if next.(*position).bitboards.HalfmoveClock > 0 {
			plies += reply.Distance()
		}
		switch {
		case reply.IsLoss():
			return 100 - plies
		case reply.IsWin():
			return plies - 100
		}
		return 0
	}
	moves := slices.Clone(from.Moves())
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return slices.MaxFunc(moves, func(a, b duel.Move) int { return worth(a) - worth(b) })
}

func TestWinsAndHoldsRandomEndings(t *testing.T) {
	games := 8
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		games = 200
	}
	won := func(v endings.Value) bool { return v.IsWin() }
	hard := func(v endings.Value) bool { return v.IsWin() && v.Distance() >= 25 }
	drawn := func(v endings.Value) bool { return v == endings.Draw }
	rng := rand.New(rand.NewPCG(1, 0))
	for _, c := range []struct {
		name         string
		black, white int
		kingChance   float64
		fits         func(endings.Value) bool
		want         duel.Result
	}{
		{"three kings against two", 3, 2, 1, hard, duel.FirstWon},
		{"a long way to the next capture", 3, 2, 0.7, hard, duel.FirstWon},
		{"three against two", 3, 2, 0.3, won, duel.FirstWon},
		{"two against two", 2, 2, 0.5, won, duel.FirstWon},
		{"two against three", 2, 3, 0.5, won, duel.FirstWon},
		{"a draw with two against three", 2, 3, 0.5, drawn, duel.Drawn},
		{"a draw with two against two", 2, 2, 0.5, drawn, duel.Drawn},
	} {
		for played := 0; played < games; {
			game := randomEnding(rng, c.black, c.white, c.kingChance)
			if !c.fits(probe(t, game.Position())) {
				continue
			}
			spec := []string{"search:nodes=1", "search:nodes=2000", "level:7"}[played%3]
			if end := playEnding(t, rng, spec, game); end.Outcome().Result != c.want {
				t.Errorf("%s: %s ends %v from %s", c.name, spec, end.Outcome(), game.Position().FEN())
			}
			played++
		}
	}
}

func TestTheLoserKeepsItsPieces(t *testing.T) {
	game := dueltest.Game(t, Rules, "B:WK23,K28:B12,K32")
	if move := dueltest.Think(t, "search:nodes=1", game).Line[0]; move.ID != "12-16" {
		t.Errorf("Black plays %s", move.ID)
	}
}

// Fourth Position has seven pieces. Black wins it with the move, and else it is drawn.
const fourthPosition = ":WK32,K31,30:BK28,K23,K22,21"

func TestWinsFourthPosition(t *testing.T) {
	game := dueltest.Game(t, Rules, "B"+fourthPosition)
	player := dueltest.Player(t, Rules, "search:nodes=200000", 0)
	for !game.Outcome().Over() {
		thought, err := player.Think(t.Context(), game, duel.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		if thought.Proof != "" && thought.Score.ForFirst(game.Position().Turn()) > 0 {
			return
		}
		game = game.After(thought.Line[0])
	}
	t.Errorf("it ends %v with no win proved", game.Outcome())
}

func TestADrawnFourthPositionScoresNearZero(t *testing.T) {
	const nearZero = 40
	score := dueltest.Think(t, "search:nodes=1000000", dueltest.Game(t, Rules, "W"+fourthPosition)).Score
	if max(score, -score) > nearZero {
		t.Errorf("it scores %v", score)
	}
}

func TestHoldsFourthPosition(t *testing.T) {
	if os.Getenv("PUZZLE_ARENA_SLOW") == "" {
		t.Skip("this is a long game; set PUZZLE_ARENA_SLOW=1")
	}
	end := dueltest.PlayOut(t, "search:nodes=200000", dueltest.Game(t, Rules, "W"+fourthPosition))
	if end.Outcome().Result != duel.Drawn {
		t.Errorf("it ends %v", end.Outcome())
	}
}

// atCount sets the plies that have passed towards the forty-move rule.
func atCount(game duel.Game, plies int) duel.Game {
	here := game.Position().(*position)
	later := &position{bitboards: here.bitboards, turn: here.turn, number: here.number}
	later.bitboards.HalfmoveClock = plies
	return duel.NewGame(later)
}

func TestTheFortyMoveRuleDecidesAnEndingToThePly(t *testing.T) {
	game := dueltest.Game(t, Rules, "B:WK1,K32:BK14,K15,K19")
	last := board.FortyMoves - probe(t, game.Position()).Distance()
	rng := rand.New(rand.NewPCG(1, 0))
	for count, want := range map[int]struct {
		proof  duel.Proof
		result duel.Result
	}{last: {duel.ProvedWin, duel.FirstWon}, last + 1: {duel.ProvedDraw, duel.Drawn}} {
		proof := dueltest.Think(t, "search:nodes=2000", atCount(game, count)).Proof
		result := playEnding(t, rng, "search:nodes=2000", atCount(game, count)).Outcome().Result
		if proof != want.proof || result != want.result {
			t.Errorf("after %d plies the proof is %q and the result %s, want %v", count, proof, result, want)
		}
	}
}

// The games begin with random shuffling, which repeats positions. What is called proved must still come about.
func TestAProofHoldsAfterRepetitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	proofs := map[duel.Proof]int{}
	for range 150 {
		game := shuffled(rng, randomEnding(rng, 2, 1, 1))
		if game.Outcome().Over() || !probe(t, game.Position()).IsWin() {
			continue
		}
		proof := dueltest.Think(t, "search:nodes=1", game).Proof
		proofs[proof]++
		end := playEnding(t, rng, "search:nodes=1", game)
		if proof == duel.ProvedWin && end.Outcome().Result != duel.FirstWon {
			t.Errorf("a proved win ends %v: %s", end.Outcome(), end.Export())
		}
	}
	if proofs[duel.ProvedWin] == 0 || proofs[""] == 0 {
		t.Errorf("the proofs are %v, want some wins proved and some in doubt", proofs)
	}
}

// shuffled has both sides move a king and take the move back, and then make another move each.
func shuffled(rng *rand.Rand, game duel.Game) duel.Game {
	var back []string
	for ply := 0; ply < 6 && !game.Outcome().Over(); ply++ {
		if ply/2 == 1 {
			if longer, err := game.Play(back[ply-2]); err == nil {
				game = longer
				continue
			}
		}
		moves := game.Position().Moves()
		move := moves[rng.IntN(len(moves))]
		back = append(back, squareName(move.Path[1])+"-"+squareName(move.Path[0]))
		game = game.After(move)
	}
	return game
}

func TestProofs(t *testing.T) {
	const firstPosition = "W:WK27,K23:BK28,12"
	for _, c := range []struct {
		spec, fen string
		want      duel.Proof
	}{
		{"search:nodes=1", firstPosition, duel.ProvedWin},
		{"level:7", firstPosition, duel.ProvedWin},
		{"level:6", firstPosition, ""},
		{"material:nodes=2000", firstPosition, ""},
		{"untrained:nodes=2000", firstPosition, ""},
		{"network", firstPosition, ""},
		{"search:nodes=2000", "B:WK30,12:B13,5", duel.ProvedLoss},
		{"search:nodes=2000", "B:WK32:BK1", duel.ProvedDraw},
		{"search:depth=2", "W:W31,27,19:B17,12,5", duel.ProvedWin}, // six pieces
		{"material:depth=4", "W:W21:B14", duel.ProvedLoss},
		{"search:nodes=2000", start().FEN(), ""},
	} {
		if got := dueltest.Think(t, c.spec, dueltest.Game(t, Rules, c.fen)); got.Proof != c.want {
			t.Errorf("%s in %s: %q with %v, want %q", c.spec, c.fen, got.Proof, got.Score, c.want)
		}
	}
}

func TestEachLineOfAnAnalysisHasItsOwnProof(t *testing.T) {
	game := dueltest.Game(t, Rules, "W:WK27,K23:BK28,12")
	player := dueltest.Player(t, Rules, "search", 0)
	count := len(game.Position().Moves())
	lines, err := duel.Analyse(t.Context(), player, game, duel.Limits{Depth: 3}, count, func([]duel.Thought) {})
	if err != nil || len(lines) != count || lines[0].Proof == lines[count-1].Proof {
		t.Fatalf("%+v, %v", lines, err)
	}
	for _, line := range lines {
		reply := probe(t, game.Position().After(line.Line[0]))
		if (line.Proof == duel.ProvedWin) != reply.IsLoss() || (line.Proof == duel.ProvedDraw) != (reply == endings.Draw) {
			t.Errorf("%s is %q, and leads to the value %d", line.Line[0].ID, line.Proof, reply)
		}
	}
}

func TestAgreesWithTheSharedProblems(t *testing.T) {
	problems, agreed := 0, 0
	for _, name := range []string{"beginner", "gem", "gould"} {
		number := 0
		for entry := range Rules.Read(strings.NewReader(dueltest.Shared(t, "checkers/pdn/problems-"+name+".pdn"))) {
			number++
			if entry.Err != nil || !entry.Game.Outcome().Over() {
				continue
			}
			p := entry.Game.Position().(*position)
			if (p.bitboards.Ours | p.bitboards.Theirs).Count() > endings.MaxPieces {
				continue
			}
			problems++
			stated, solved := entry.Game.Outcome().Result, resultOf(p, probe(t, p))
			if stated == solved {
				agreed++
			} else {
				t.Logf("%s %d, %s, is stated as %s and solved as %s", name, number, p.FEN(), stated, solved)
			}
		}
	}
	t.Logf("%d of %d agree", agreed, problems)
	if problems == 0 || agreed*10 < problems*9 {
		t.Error("that is under nine in ten")
	}
}

func resultOf(p duel.Position, value endings.Value) duel.Result {
	switch {
	case value.IsWin():
		return duel.Win(p.Turn(), "").Result
	case value.IsLoss():
		return duel.Win(p.Turn().Other(), "").Result
	}
	return duel.Drawn
}

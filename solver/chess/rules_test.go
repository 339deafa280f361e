package chess

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	referee "github.com/notnil/chess"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func TestPerft(t *testing.T) {
	dueltest.Perft(t, Rules, startFEN+" ;D1 20 ;D4 197281", 1e6)
	dueltest.Perft(t, Rules, kiwipete+" ;D3 97862", 1e6)
	dueltest.Perft(t, Rules, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1 ;D5 674624", 1e6)
}

func TestPerftSuite(t *testing.T) {
	limit := 300_000
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		limit = 20_000_000
	}
	dueltest.Perft(t, Rules, dueltest.Shared(t, "chess/perft.epd"), limit)
}

func TestBitboardsAgreeWithTheReferee(t *testing.T) {
	for seed := range uint64(20) {
		for _, each := range dueltest.RandomGame(Rules, seed, 400).Positions() {
			p := each.(*position)
			var all, noisy []string
			for _, m := range p.bitboards.Moves(nil) {
				all = append(all, m.String())
				if p.bitboards.Victim(m) != board.None || m.Promotion() != board.None {
					noisy = append(noisy, m.String())
				}
			}
			if !sameSet(all, duel.IDs(p.Moves())) {
				t.Fatalf("%s: the engine has %v, the referee %v", p.FEN(), all, duel.IDs(p.Moves()))
			}
			var generated []string
			for _, m := range p.bitboards.NoisyMoves(nil) {
				generated = append(generated, m.String())
			}
			if !sameSet(noisy, generated) {
				t.Fatalf("%s: the captures and promotions are %v, not %v", p.FEN(), noisy, generated)
			}
			if setup, _ := ParseSetup(p.FEN()); setup.bitboards() != p.bitboards || p.Board().(Setup).FEN() != p.FEN() {
				t.Fatalf("%s: the position played differs from the one set up", p.FEN())
			}
			option, _ := referee.FEN(p.FEN())
			dead := referee.NewGame(option).Method() == referee.InsufficientMaterial
			if dead != (p.Outcome().Reason == duel.DeadPosition) {
				t.Fatalf("%s: the referee differs on insufficient material", p.FEN())
			}
		}
	}
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func TestChecksAreToldWithoutMoving(t *testing.T) {
	for seed := range uint64(4) {
		for _, each := range dueltest.RandomGame(Rules, seed, 200).Positions() {
			p := each.(*position)
			checks := p.bitboards.CheckInfo(p.bitboards.Turn ^ 1)
			for _, move := range p.Moves() {
				enPassant := len(move.Captures) > 0 && move.Captures[0] != move.Path[1]
				special := move.Promotion != "" || move.Text[0] == 'O' || enPassant
				told := checks.GivesCheck(&p.bitboards, p.bitboards.Find(move.ID))
				if !special && told != strings.ContainsAny(move.Text, "+#") {
					t.Fatalf("%s: wrong on whether %s checks", p.FEN(), move.Text)
				}
			}
		}
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		gain      int
	}{
		{"4k3/8/8/3p4/4P3/8/8/4K3 w", "e4d5", 100},
		{"4k3/8/2p5/3p4/8/8/8/3RK3 w", "d1d5", -400},
		{"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100},    // the second rook stands behind the first
		{"8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100},     // the king cannot take back
		{"3rk3/3r4/8/3n4/8/8/3R4/3QK3 w", "d2d5", -200}, // the queen had better stay at home
		{"4k3/8/2p5/8/8/2N5/8/4K3 w", "c3d5", -300},
	} {
		p := &dueltest.Game(t, Rules, c.fen).Position().(*position).bitboards
		if m := p.Find(c.move); !p.SEEAtLeast(m, c.gain) || p.SEEAtLeast(m, c.gain+1) {
			t.Errorf("%s in %s does not gain exactly %d", c.move, c.fen, c.gain)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for text, want := range map[string]string{
		// With no result token.
		"1. f3 e5 2. g4 Qh4": "Black wins by checkmate",

		"position startpos moves f2f3 e7e5 g2g4 d8h4": "Black wins by checkmate", // not stalemate
		"1. f3 e5 2. g4 Qh4 1/2-1/2":                  "Black wins by checkmate",
		"7k/5Q2/6K1/8/8/8/8/8 b":                      "Draw by stalemate",

		// The position first stands after a double push.
		"1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8 5. Ng1":             "Draw by threefold repetition",
		"1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8":                    "",
		"1. e4 a6 2. e5 d5 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8": "", // en passant was possible the first time
		"4k3/8/8/8/8/8/8/R3K3 w - - 99 80 moves a1a2":                   "Draw by the fifty-move rule",
		"4k3/8/4K3/8/8/8/8/R7 w - - 99 80 moves a1a8":                   "White wins by checkmate",
		"4k3/8/8/8/8/8/8/2B1K3 w":                                       "Draw by insufficient material",
		"4kb2/8/8/8/8/8/8/2B1K3 w":                                      "Draw by insufficient material",
		"4k1b1/8/8/8/8/8/8/2B1K3 w":                                     "",
		"1. e4 1-0":                                                     "White wins as recorded",
	} {
		if got := Rules.Describe(dueltest.Game(t, Rules, text).Outcome()); got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

func TestTimeoutAgainstTooLittle(t *testing.T) {
	for fen, want := range map[string]duel.Result{
		"4k3/8/8/8/8/8/8/Q3K3 w":  duel.Drawn,
		"4kn2/8/8/8/8/8/8/Q3K3 w": duel.Drawn,
		"4kn2/8/8/8/8/8/P7/4K3 w": duel.SecondWon,
		"4kb2/8/8/8/8/8/8/R3K3 w": duel.Drawn,
		"4k3/7p/8/8/8/8/8/Q3K3 w": duel.SecondWon,
	} {
		game := dueltest.Game(t, Rules, fen).OutOfTime(duel.First)
		again := dueltest.Game(t, Rules, game.Export())
		if game.Outcome().Result != want || again.Outcome() != game.Outcome() {
			t.Errorf("%s: %v, and after export %v; want %v", fen, game.Outcome(), again.Outcome(), want)
		}
	}
}

func TestMovesCarryTheirCells(t *testing.T) {
	game := dueltest.Game(t, Rules, "1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. dxc7 a4 5. cxb8=N")
	moves := game.Moves()
	taken := Rules.Square(moves[4].Captures[0])
	if taken != "d5" || Rules.Square(moves[4].Path[1]) != "d6" || moves[8].Promotion != duel.Knight {
		t.Errorf("en passant is %+v and the promotion %+v", moves[4], moves[8])
	}
	lead := duel.Lead(game.Position())
	captured := game.Captured()
	if lead != 7 || len(captured) != 3 || captured[2] != (duel.Piece{Side: duel.Second, Role: duel.Knight}) {
		t.Errorf("White leads by %d and has taken %v", lead, captured)
	}
}

func TestGamesSurviveExport(t *testing.T) {
	for seed := range uint64(8) {
		dueltest.RoundTrip(t, dueltest.RandomGame(Rules, seed, 300))
	}
	game := dueltest.Game(t, Rules, `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 12"] 12... Kd7 e2e4`)
	text := game.WithTag("White", "a \"b\" \\\n[c]").Export()
	white := dueltest.Game(t, Rules, text).Tag("White")
	if !strings.HasSuffix(text, "\n\n12... Kd7 13. e4 *\n") || white != `a "b" \ [c]` {
		t.Errorf("exported:\n%s", text)
	}
}

func TestSharedGames(t *testing.T) {
	for _, name := range []string{
		"lichess-study-fen", "lichess-analysis", "lichess-no-moves", "lichess-games", "lichess-study",
		"lichess-database", "chesscom-archive", "chesscom-review",
	} {
		name = "chess/pgn/" + name + ".pgn"
		dueltest.Collection(t, Rules, name, strings.Count(dueltest.Shared(t, name), "[Event "), nil)
	}
	dueltest.Collection(t, Rules, "chess/wac.epd", 300, nil)
	dueltest.Collection(t, Rules, "chess/openings.epd", 500, nil)
	dueltest.Collection(t, Rules, "chess/test.csv", 1000, nil)
}

func FuzzRead(f *testing.F) {
	dueltest.Fuzz(f, Rules,
		kiwipete+" moves e1g1 h3g2", `4k3/8/8/8/8/8/4P3/4K3 w K e6 bm e4; id "a";`,
		"[Event \"a\"]\n{hi} 1. d4 $1 (1. e4 (1. c4)) 1... d5!? ± ; or\n2. ♘f3 1-0",
		"1. e4!? {[%clk 0:01:00] a – b} ({so} 1. d4 -- c4 (x)) (?) e5* {end}", kiwipete+` hmvc 9; c0 "moves";`,
		`[FEN "4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 12"] 0-0 Kd7 a8Q`,
		"lichess.org/analysis/standard/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1",
		"1. e4 {[%eval #-2] [%cal Ge2e4] [%csl Rd4]} e5 {[%eval 0.35,20]}",
		"Ab3dE,4k3/8/8/8/8/8/4P3/4K3 b - - 0 1,e8d7 e2e4,1500,short",
	)
}

func BenchmarkPerft(b *testing.B) {
	for b.Loop() {
		_, _ = perft(context.Background(), start(), 5)
	}
}

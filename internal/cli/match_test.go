package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/solver/duel"
)

func TestMatchEndsWithItsTallyAndRecordsItsGames(t *testing.T) {
	openings, record := filepath.Join(t.TempDir(), "openings"), filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(openings, []byte("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - id \"mate\";\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := call(t, "", "match", "chess", "--first", "material:depth=2", "--second", "search:nodes=200",
		"--games", "3", "--openings", openings, "--record", record, "--json")
	lines := decodeLines[duel.Tally](t, got.out)
	if got.status != exitOK || len(lines) != 4 || lines[3] != (duel.Tally{Wins: 2, Losses: 1}) {
		t.Errorf("White mates at once in every game, but: %+v", got)
	}
	if games, _ := os.ReadFile(record); strings.Count(string(games), "1. Rd8# 1-0") != 3 {
		t.Errorf("the record is:\n%s", games)
	}
}

func TestPerftAndUCI(t *testing.T) {
	for args, want := range map[string]string{
		"perft chess 3": " 8902\n",
		"perft chess 1 4k3/8/8/8/8/8/8/4K2R w K - 0 1": " 15\n",
		"perft checkers 5 --json":                      `"paths":7361}` + "\n",
		"uci":                                          "uciok\n",
	} {
		if got := call(t, "uci\n", strings.Fields(args)...); got.status != exitOK || !strings.HasSuffix(got.out, want) {
			t.Errorf("%s: %+v, want it to end in %q", args, got, want)
		}
	}
}

func TestWrongCallsOfTheEngines(t *testing.T) {
	for _, args := range []string{
		"perft chess", "perft go 1", "perft chess x", "perft checkers 1 B:W9:B9", "uci now",
		"match chess --first random",
		"match chess --first random --second level:9", "match chess --first random --second random --time fast",
		"match checkers --first random --second random --games 0",
		"match chess --first random --second random --openings absent",
	} {
		got := call(t, "", strings.Fields(args)...)
		if got.status != exitWrongCall || got.errOut == "" || got.out != "" {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

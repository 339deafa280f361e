package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/contest"
	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
)

func TestTrainedWeightsServeTheirOwnGameOnly(t *testing.T) {
	out := t.TempDir()
	got := call(t, "", "train", "patches", "--steps", "1", "--width", "32", "--blocks", "2", "--out", out)
	if got.status != exitOK {
		t.Fatalf("%+v", got)
	}
	weights := filepath.Join(out, "patches.safetensors")
	if net, err := nn.OpenGridNet(weights); err != nil || net.Spec().Width != 32 || net.Spec().Blocks != 2 {
		t.Fatalf("the weights give %v, %v", net, err)
	}
	for _, c := range []struct{ kind, weights, want string }{
		{"patches", weights, `"status":"solved"`},
		{"tango", weights, "trained for patches"},
		{"patches", filepath.Join(out, "patches.json"), "not a safetensors file"},
	} {
		puzzle := call(t, "", "generate", c.kind, "--seed", "1").out
		got := call(t, puzzle, "solve", "-", "--json", "--method", "search", "--weights", c.weights)
		if !strings.Contains(got.out, c.want) {
			t.Errorf("%v gives %+v", c, got)
		}
	}
}

func TestModelsListsEveryGridGame(t *testing.T) {
	manifests := decodeLines[nn.Manifest](t, call(t, "", "models", "--json").out)
	for _, game := range games.Deduced {
		if !slices.ContainsFunc(manifests, func(m nn.Manifest) bool { return m.Name == string(game.Kind) }) {
			t.Errorf("there is no model for %s", game.Kind)
		}
	}
}

func TestBenchSumsUpItsRecords(t *testing.T) {
	path := filepath.Join(t.TempDir(), "records.jsonl")
	puzzles := fileWith(t, call(t, "", "generate", "patches", "--count", "3", "--seed", "1").out)
	got := call(t, "", "bench", puzzles, "--json", "--controls", "2", "--control-seeds", "2", "--records", path)
	written, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err, got)
	}
	type record struct {
		Method string
		Solved bool
	}
	counts := make(map[record]int)
	for _, r := range decodeLines[record](t, string(written)) {
		counts[r]++
	}
	var runs []int
	for _, row := range decodeLines[struct {
		benchLabel
		contest.Score
	}](t, got.out) {
		runs = append(runs, row.Runs)
		solved := counts[record{Method: row.Method, Solved: true}]
		failed := counts[record{Method: row.Method}]
		if solved != row.Solved || failed != row.Runs-row.Solved {
			t.Errorf("the row %+v sums up %v", row, counts)
		}
	}
	if !slices.Equal(runs, []int{3, 4, 3, 2, 3, 3}) || counts[record{"exact", true}] != 3 {
		t.Errorf("the rows have %v runs: %v", runs, counts)
	}
}

func TestWrongCallsOfTrainAndBench(t *testing.T) {
	for _, args := range [][]string{
		{"train"}, {"train", "go"}, {"train", "zip", "--steps", "-1"},
		{"bench", "--game", "go"}, {"bench", "--methods", "luck"}, {"bench", "--count", "0"},
	} {
		if got := call(t, "", args...); got.status != exitWrongCall {
			t.Errorf("%q gives %+v", args, got)
		}
	}
}

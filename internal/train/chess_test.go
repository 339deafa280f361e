package train

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChessGamesAreKeptAndTrainedOn(t *testing.T) {
	dir := t.TempDir()
	learn := Options{Data: dir, Out: dir, Steps: 1}
	if err := trainChessEvaluation(t.Context(), learn); err == nil || !strings.Contains(err.Error(), "holds no file") {
		t.Errorf("an empty folder gives %v", err)
	}
	for seed := range uint64(2) {
		if err := playChessGames(t.Context(), Options{Out: dir, Steps: 1, Seed: seed}); err != nil {
			t.Fatal(err)
		}
	}
	if err := playChessGames(t.Context(), Options{Out: dir, Steps: 3}); err == nil {
		t.Error("earlier games are overwritten")
	}
	if err := playChessGames(t.Context(), Options{Out: dir, Seed: 2, From: filepath.Join(dir, "missing")}); err == nil {
		t.Error("missing weights go unnoticed")
	}
	if files, _ := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("the folder holds %v, want the two games' files", files)
	}
	if err := trainChessEvaluation(t.Context(), Options{Data: dir, Out: dir, Steps: 1, Width: 64}); err == nil {
		t.Error("a width is ignored in silence")
	}
	if err := trainChessEvaluation(t.Context(), learn); err != nil {
		t.Fatal(err)
	}
	manifest, err := os.ReadFile(filepath.Join(dir, "chess-eval.json"))
	if !strings.Contains(string(manifest), "from 2 games") {
		t.Errorf("the manifest is %s: %v", manifest, err)
	}
}

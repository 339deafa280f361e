package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/db"
	"puzzle-arena/internal/pipeline/inputtest"
)

func TestHistoryListsExportsAndImports(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PUZZLE_ARENA_HOME", home)
	call(t, inputtest.Sudoku, "solve", "-")
	call(t, "no puzzle at all, as you can see.", "solve", "--save", "-")
	if got := call(t, "", "history"); got.out != "No entries.\n" {
		t.Fatalf("got %+v", got)
	}
	reports, _ := solveJSON(t, call(t, "", "generate", "zip").out, "--save", fileWith(t, inputtest.Sudoku), "-")
	listed := call(t, "", "history", "--json").out
	entries := decodeLines[db.Entry](t, listed)
	if len(entries) != 2 || entries[0].Kind != "zip" {
		t.Fatalf("the history is %s", listed)
	}
	if !bytes.Equal(entries[1].Puzzle, reports[0].Puzzle) || !bytes.Equal(entries[1].Answer, reports[0].Answer) {
		t.Fatalf("the history is %s", listed)
	}
	for filter, want := range map[string]int{
		"--game zip":         1,
		"--text input":       1,
		"--limit 1":          1,
		"--since 2001-01-01": 2,
		"--until 2001-01-01": 0,
	} {
		if got := call(t, "", strings.Fields("history --json "+filter)...); strings.Count(got.out, "\n") != want {
			t.Errorf("%s gives %+v, want %d entries", filter, got, want)
		}
	}
	if got := call(t, "", "history", "export", filepath.Join(home, "history.db")); got.status != exitWrongCall {
		t.Errorf("exporting over the history gives %+v", got)
	}

	export := filepath.Join(t.TempDir(), "export.jsonl")
	call(t, "", "history", "export", export)
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	for _, want := range []string{"added: 2", "added: 0"} {
		if got := call(t, "", "history", "import", export); got.status != exitOK || !strings.Contains(got.out, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	if got := call(t, "", "history", "--json").out; got != listed {
		t.Errorf("the imported history is\n%swant\n%s", got, listed)
	}
}

func TestHistoryTellsOfADamagedFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PUZZLE_ARENA_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "history.db"), bytes.Repeat([]byte("rubbish "), 99), 0o600); err != nil {
		t.Fatal(err)
	}
	got := call(t, "", "history", "--json")
	if got.status != exitOK || got.out != "" || !strings.Contains(got.errOut, "damaged") {
		t.Errorf("got %+v", got)
	}
}

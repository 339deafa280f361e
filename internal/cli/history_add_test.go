package cli

import (
	"strings"
	"testing"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/pipeline/inputtest"
)

const chatLog = "Ann: Queens #2 | 1:07 with no hints\nlnkd.in/queens.\nAnn: Crossclimb #1\n0:40\nlnkd.in/crossclimb.\n"

func TestHistoryAddRecordsEachResultOnce(t *testing.T) {
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	for _, want := range []string{"Recorded Queens #2: 1:07.", "Queens #2 is recorded already: 1:07."} {
		if got := call(t, chatLog, "history", "add", "-"); got.status != exitOK || !strings.Contains(got.out, want) {
			t.Fatalf("got %+v, want %q", got, want)
		}
	}
	export := call(t, "", "history", "export", "-").out

	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	call(t, "Queens #2 | 1:07", "history", "add", "-")
	call(t, export, "history", "import", "-")
	entries := decodeLines[listedEntry](t, call(t, "", "history", "--json").out)
	if len(entries) != 2 {
		t.Fatalf("the history is %+v", entries)
	}
	queens := entries[0]
	isRight := queens.Activity == db.Result && queens.Kind == "queens" && queens.Elapsed == 67*time.Second
	if !isRight || queens.Number != 2 || queens.Day != "2024-05-02" {
		t.Errorf("got %+v", queens)
	}
	got := call(t, "", "history", "--game", "crossclimb", "--since", "2024-05-01", "--until", "2024-05-01")
	if !strings.Contains(got.out, "Crossclimb #1") {
		t.Errorf("got %+v", got)
	}
}

func TestABadShareTextFailsAlone(t *testing.T) {
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	got := call(t, "Zip #90000 | 0:20\nZip #1 | 0:20\nZip #2 | 0:61\nZip #1 | 0:25", "history", "add", "--json", "-")
	if got.status != exitFailed || got.out != `{"added":1,"known":1,"refused":2}`+"\n" {
		t.Errorf("got %+v", got)
	}
	for _, want := range []string{"-:1: Not recorded: Zip #90000 has not come out", "-:3: ", "0:20, not 0:25"} {
		if !strings.Contains(got.errOut, want) {
			t.Errorf("%q lacks %q", got.errOut, want)
		}
	}
	got = call(t, inputtest.Sudoku, "history", "add", "-")
	if got.status != exitFailed || !strings.Contains(got.errOut, "no share text") {
		t.Errorf("got %+v", got)
	}
}

func TestSolveNamesAShareText(t *testing.T) {
	got := call(t, chatLog, "solve", "--json", "-")
	if got.status != exitFailed || !strings.Contains(got.out, "history add") || !strings.Contains(got.out, "invalid") {
		t.Errorf("got %+v", got)
	}
}

func TestAGameSavedTwiceIsOneEntryThatItsOpeningFinds(t *testing.T) {
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	for range 2 {
		call(t, "1. e4 c5 2. Nf3 d6 *", "solve", "--save", "--budget", "100", "-")
	}
	if got := call(t, "", "history", "--json", "--text", "sicilian"); strings.Count(got.out, "\n") != 1 {
		t.Errorf("got %+v", got)
	}
}

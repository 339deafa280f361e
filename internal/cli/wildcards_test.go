package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/pipeline/inputtest"
)

// inFolderWith makes the test's working folder a new one, with a Sudoku in each of some files.
func inFolderWith(t *testing.T, names ...string) {
	t.Chdir(t.TempDir())
	for _, name := range names {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(inputtest.Sudoku), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// callWithoutShell runs a command line as Windows hands it over.
func callWithoutShell(t *testing.T, args ...string) outcome {
	var got outcome
	var out, errOut bytes.Buffer
	e := &env{out: &out, errOut: &errOut, expandsWildcards: true, openWindow: got.openWindow}
	got.status = execute(t.Context(), args, e)
	got.out = out.String()
	got.errOut = errOut.String()
	return got
}

func TestPatternsAreExpandedWhereNoShellHas(t *testing.T) {
	inFolderWith(t, "a.txt", "b.TXT", "c[1].txt", "c1.txt", "d.json", "day [2]/e.txt", "open[.txt")
	for pattern, want := range map[string][]string{
		"*.txt":         {"a.txt", "b.TXT", "c1.txt", "c[1].txt", "open[.txt"},
		"?.*":           {"a.txt", "b.TXT", "d.json"},
		"c[1].txt":      {"c[1].txt"},
		"c[1]*":         {"c[1].txt"},
		"open[*":        {"open[.txt"},
		"day [2]/*.txt": {"day [2]/e.txt"},
		"./*/e.txt":     {"day [2]/e.txt"},
	} {
		got := callWithoutShell(t, "solve", "--json", filepath.FromSlash(pattern))
		var inputs []string
		for _, report := range decodeLines[pipeline.Report](t, got.out) {
			inputs = append(inputs, filepath.ToSlash(report.Input))
		}
		if got.status != exitOK || !slices.Equal(inputs, want) {
			t.Errorf("%s gives %q with status %d, want %q: %s", pattern, inputs, got.status, want, got.errOut)
		}
	}
}

func TestEveryCommandThatReadsFilesTakesAPattern(t *testing.T) {
	inFolderWith(t, "a.txt")
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	call(t, "", "history", "export", "a.jsonl")
	for _, args := range []string{
		"*.txt", "solve *.txt", "hint *.txt", "bench --methods exact *.txt", "bench hints *.txt",
		"history import *.jsonl",
	} {
		got := callWithoutShell(t, strings.Fields(args)...)
		if got.status != exitOK {
			t.Errorf("%s gives %+v", args, got)
		}
		if got.launch != nil && got.launch.File != "a.txt" {
			t.Errorf("%s opens the window on %s", args, got.launch.File)
		}

		unmatched := strings.Replace(args, "*", "x*", 1)
		got = callWithoutShell(t, strings.Fields(unmatched)...)
		if got.status != exitWrongCall || !strings.Contains(got.errOut, "no file matches x*") {
			t.Errorf("%s gives %+v", unmatched, got)
		}
	}
}

func TestAPatternIsLeftAloneWhereAShellHasSeenIt(t *testing.T) {
	inFolderWith(t, "a.txt")
	got := call(t, "", "solve", "*.txt")
	if got.status != exitFailed || !strings.Contains(got.out, "*.txt cannot be opened") {
		t.Errorf("got %+v", got)
	}
}

package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
)

// hintOpen is a Mini Sudoku that lacks two digits.
const hintOpen = ".234564561232345615612343456126123.5"

func runHint(t *testing.T, text string, args ...string) (string, int) {
	t.Helper()
	var out strings.Builder
	e := &env{in: strings.NewReader(text), out: &out, errOut: &out}
	status := execute(t.Context(), append([]string{"hint", "-"}, args...), e)
	return out.String(), status
}

func hintLines(t *testing.T, text string, args ...string) []hintLine {
	t.Helper()
	out, _ := runHint(t, text, append(args, "--json")...)
	var lines []hintLine
	for text := range strings.Lines(out) {
		var line hintLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestHintGivesAwayOnlyThePartsAskedFor(t *testing.T) {
	parts := []string{"Look at the top left box.", "only the 1 is missing", "Put a 1 in row 1, column 1."}
	for told, upTo := range hintParts {
		out, status := runHint(t, hintOpen, "--up-to", upTo)
		for i, part := range parts {
			if status != exitOK || strings.Contains(out, part) != (i <= told) {
				t.Errorf("--up-to %s: status %d, and %q is misplaced in\n%s", upTo, status, part, out)
			}
		}
		if drawn := strings.Contains(out, "│ 1  2  3 │ 4  5  6 │"); drawn != (upTo == "move") {
			t.Errorf("--up-to %s draws\n%s", upTo, out)
		}
	}
}

func TestHintPointsAtTheWrongEntry(t *testing.T) {
	lines := hintLines(t, strings.Replace(hintOpen, "3.5", "3+25", 1))
	if len(lines) != 1 || !lines[0].Mistake || !slices.Equal(lines[0].Cells, []solver.Cell{{Row: 5, Col: 4}}) ||
		!strings.Contains(lines[0].Reason, "two 2s in row 6") {
		t.Errorf("got %+v", lines)
	}
}

func TestHintWalksToTheAnswer(t *testing.T) {
	lines := hintLines(t, hintOpen, "--all")
	if len(lines) != 2 {
		t.Fatalf("got %+v", lines)
	}
	if string(lines[1].Entries) != string(lines[0].After) || !strings.Contains(string(lines[1].After), `"....4."`) {
		t.Errorf("got %+v", lines)
	}
}

func TestHintWithoutAHint(t *testing.T) {
	for _, c := range []struct {
		text, want string
		status     int
	}{
		{strings.NewReplacer(".2", "+12", ".5", "+45").Replace(hintOpen), alreadySolved, exitOK},
		{"11" + hintOpen[2:], "invalid: two 1s in row 1", exitFailed},
		{"12345......6" + strings.Repeat(".", 24), "unsolvable", exitFailed},
		{`{"kind": "chess", "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}`, "hints are for the grid games", exitFailed},
	} {
		if out, status := runHint(t, c.text); status != c.status || !strings.Contains(out, c.want) {
			t.Errorf("%s: status %d with\n%s", c.text, status, out)
		}
	}
	if _, status := runHint(t, hintOpen, "--up-to", "all"); status != exitWrongCall {
		t.Errorf("a wrong part gives status %d", status)
	}
}

func TestBenchCountsDeductions(t *testing.T) {
	got := call(t, hintOpen, "bench", "hints", "-")
	for _, want := range []string{
		"minisudoku, -: named deductions finish 1 of 1, 100.0% (1 easy, 0 medium, 0 hard, 0 expert)\n",
		"  2 hints: median ",
		"\n        2  last cell\n",
	} {
		if got.status != exitOK || !strings.Contains(got.out, want) {
			t.Errorf("%q is not in %+v", want, got)
		}
	}
}

func TestHintTeachesEachTechniqueOnce(t *testing.T) {
	if out, _ := runHint(t, hintOpen, "--all"); strings.Count(out, "Lesson: ") != 1 {
		t.Errorf("got\n%s", out)
	}
	line := hintLines(t, hintOpen)[0]
	if line.Lesson == "" || len(line.Diagram.Cause.Areas) != 1 || len(line.Diagram.Effect.Marks) != 1 {
		t.Errorf("got %+v", line)
	}
}

func TestAnExpertSudokuIsGeneratedAndNeedsAnExpertStep(t *testing.T) {
	puzzle := call(t, "", "generate", "sudoku", "--level", "expert", "--seed", "1")
	if got := call(t, puzzle.out, "bench", "hints", "-"); !strings.Contains(got.out, "1 expert") {
		t.Errorf("got %+v", got)
	}
	if got := call(t, "", "generate", "tango", "--level", "expert"); got.status != exitWrongCall {
		t.Errorf("got %+v", got)
	}
}

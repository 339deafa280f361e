package cli

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/pipeline/inputtest"
	"puzzle-arena/vision"
)

func solveJSON(t *testing.T, stdin string, args ...string) ([]pipeline.Report, int) {
	t.Helper()
	got := call(t, stdin, append([]string{"solve", "--json"}, args...)...)
	return decodeLines[pipeline.Report](t, got.out), got.status
}

func TestEveryInputFromAFileAndStandardInput(t *testing.T) {
	quick := inputtest.Options.Solving
	flags := []string{"--method", string(quick.Method), "--budget", fmt.Sprint(quick.Budget)}
	for _, c := range inputtest.All(t) {
		for _, file := range []string{fileWith(t, c.Data), "-"} {
			reports, status := solveJSON(t, c.Data, append(flags, file)...)
			c.Check(t, reports)
			failed := slices.ContainsFunc(reports, func(r pipeline.Report) bool { return !r.Status.HasAnswer() })
			if failed != (status == exitFailed) {
				t.Errorf("%s: exit status %d", c.Name, status)
			}
		}
	}
}

func TestTheRulesAloneSolveAGridAndRefuseChessAndWeights(t *testing.T) {
	const chess = "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1"
	easy := call(t, "", "generate", "minisudoku", "--level", "easy", "--seed", "1").out
	if reports, _ := solveJSON(t, easy, "--method", "rules", "-"); reports[0].Status != "solved" {
		t.Errorf("an easy grid gives %+v", reports)
	}
	if got := call(t, chess, "solve", "--method", "rules", "-"); got.status != exitFailed {
		t.Errorf("chess gives %+v", got)
	}
	if got := call(t, easy, "solve", "--method", "rules", "--untrained", "-"); got.status != exitWrongCall {
		t.Errorf("--untrained gives %+v", got)
	}
}

func TestResultsNameTheirInput(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	fmt.Fprintln(packer, inputtest.Sudoku)
	packer.Close()
	one := fileWith(t, packed.String())
	list := fileWith(t, "```\r\n"+inputtest.Sudoku+"\r\n\r\n"+inputtest.Sudoku)
	empty := fileWith(t, "")
	folder := t.TempDir()
	reports, _ := solveJSON(t, "", one, list, empty, folder, "missing.png")
	want := [][2]string{
		{one, "solved"},
		{list + ":2", "solved"},
		{list + ":4", "solved"},
		{empty, "empty"},
		{folder, "folder"},
		{"missing.png", "missing.png cannot be opened"}, // the cause is in the system's own words
	}
	if len(reports) != len(want) {
		t.Fatalf("got %+v", reports)
	}
	for i, r := range reports {
		if r.Input != want[i][0] || !strings.Contains(string(r.Status)+r.Error, want[i][1]) {
			t.Errorf("got %s, %s, %q; want %q", r.Input, r.Status, r.Error, want[i])
		}
	}
}

func TestGeneratedPuzzlesSolveInOrder(t *testing.T) {
	var list string
	for _, game := range games.Grids {
		args := []string{"generate", string(game.Kind), "--seed", "7", "--count", "3"}
		made := call(t, "", args...)
		again := call(t, "", args...)
		reseeded := call(t, "", append(args, "--seed", "8")...)
		if made.status != exitOK || made.out != again.out || made.out == reseeded.out {
			t.Errorf("%s does not follow its seed: %s", game.Kind, made.errOut)
		}
		list += made.out
	}
	records := decodeLines[struct{ Puzzle, Answer json.RawMessage }](t, list)
	for _, jobs := range []string{"1", "4"} {
		reports, status := solveJSON(t, list, "--jobs", jobs, "-")
		if len(reports) != 3*len(games.Grids) || status != exitOK {
			t.Fatalf("%d results, exit status %d", len(reports), status)
		}
		for i, r := range reports {
			asMade := bytes.Equal(r.Puzzle, records[i].Puzzle) && bytes.Equal(r.Answer, records[i].Answer)
			if r.Status != games.Solved || !asMade {
				t.Errorf("%s jobs, line %d: %s, %s, %s", jobs, i+1, r.Status, r.Puzzle, r.Answer)
			}
		}
	}
}

func TestGameFlagSkipsDetection(t *testing.T) {
	for _, c := range []struct{ kind, text, want string }{
		{"minisudoku", `{"grid": ["......", "......", "......", "......", "......", "......"]}`, "ambiguous"},
		{"minisudoku", inputtest.Sudoku, "not minisudoku"},
		{"queens", inputtest.Sudoku, "picture or as JSON"},
	} {
		if got := call(t, c.text, "solve", "-", "--game", c.kind); !strings.Contains(got.out, c.want) {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestOverlayDrawsOnThePicture(t *testing.T) {
	board, out := inputtest.Board(t), filepath.Join(t.TempDir(), "answer.png")
	reports, status := solveJSON(t, inputtest.PNG(board), "-", "--overlay", out)
	file, _ := os.ReadFile(out)
	drawn, err := vision.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if status != exitOK || len(reports[0].Board) != 4 || drawn.Rect != board.Rect || bytes.Equal(drawn.Pix, board.Pix) {
		t.Errorf("exit status %d, board %v", status, reports[0].Board)
	}
	got := call(t, inputtest.Sudoku, "solve", "-", "--overlay", out)
	if got.status != exitFailed || !strings.Contains(got.errOut, "needs a picture") {
		t.Errorf("a typed puzzle gives %+v", got)
	}
}

func TestOutputForPeople(t *testing.T) {
	got := call(t, inputtest.Sudoku, "solve", "-")
	lines := strings.Split(got.out, "\n")
	isFilledBoard := len(lines) >= 10 && !strings.Contains(lines[0], ".")
	if !isFilledBoard || !strings.Contains(got.out, "Sudoku 9×9 · solved · verified") {
		t.Errorf("got\n%s", got.out)
	}
}

// A program that writes a puzzle and waits for its answer must not wait for ever, and Ctrl+C must end the wait.
func TestStandardInputIsAnsweredAsItComes(t *testing.T) {
	puzzle := call(t, "", "generate", "tango").out
	for _, jobs := range []string{"1", "2"} {
		in, ask := io.Pipe()
		answers, out := io.Pipe()
		ctx, interrupt := context.WithCancel(t.Context())
		status := make(chan int)
		go func() {
			e := &env{in: in, out: out, errOut: io.Discard}
			status <- execute(ctx, []string{"solve", "--json", "--jobs", jobs, "-"}, e)
		}()
		lines := bufio.NewScanner(answers)
		for range 3 {
			fmt.Fprint(ask, puzzle)
			if !lines.Scan() || !strings.Contains(lines.Text(), `"solved"`) {
				t.Errorf("got %q", lines.Text())
			}
		}
		interrupt()
		if got := <-status; got != exitInterrupted {
			t.Errorf("exit status %d", got)
		}
		ask.Close()
	}
}

func TestSolvingGoesOnWithoutAHistory(t *testing.T) {
	t.Setenv("PUZZLE_ARENA_HOME", filepath.Join(fileWith(t, ""), "under a file"))
	got := call(t, inputtest.Sudoku, "solve", "--save", "-")
	if got.status != exitFailed || !strings.Contains(got.out, "solved") || !strings.Contains(got.errOut, "not saved") {
		t.Errorf("got %+v", got)
	}
}

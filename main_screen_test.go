//go:build linux || windows

package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/home"
	"puzzle-arena/internal/xvfb"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// Where the two windows stand, side by side on a screen of 1024×768.
var (
	boardPlace  = image.Pt(10, 40)
	windowPlace = image.Pt(600, 40)
)

const hintsOnlyAndNarrow = `{"no_spoilers": true, "width": 380, "height": 660}`

// A puppet is a window of another process, which answers each line that it is sent with one line.
type puppet struct {
	t       *testing.T
	pid     int
	orders  io.Writer
	answers *bufio.Reader
}

func startPuppet(t *testing.T, role string, place image.Point) puppet {
	t.Helper()
	command := program(t)
	command.Env = append(command.Env, roleVariable+"="+role)
	command.Stderr = t.Output()
	orders, inErr := command.StdinPipe()
	answers, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		t.Fatal(err)
	}
	xvfb.Run(t, command)

	p := puppet{t: t, pid: command.Process.Pid, orders: orders, answers: bufio.NewReader(answers)}
	awaitWindow(t, p.pid)
	moveWindow(t, p.pid, place)
	return p
}

func (p puppet) ask(order string) string {
	p.t.Helper()
	fmt.Fprintln(p.orders, order)
	answer, err := p.answers.ReadString('\n')
	if err != nil {
		p.t.Fatal(err)
	}
	return strings.TrimSpace(answer)
}

// show has a viewer show a puzzle with some entries.
func (p puppet) show(puzzle solver.Puzzle, entries solver.Fill) {
	p.t.Helper()
	var file bytes.Buffer
	path := filepath.Join(p.t.TempDir(), "board.png")
	err := png.Encode(&file, vision.Render(puzzle, entries, false))
	if err := errors.Join(err, os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		p.t.Fatal(err)
	}
	xvfb.Await(p.t, "the board to be drawn", func() bool { return p.ask(path) == path })
}

// expect waits until the program's window says something.
func (p puppet) expect(phrase string) {
	p.t.Helper()
	said := ""
	xvfb.Await(p.t, "the window to say "+phrase, func() bool {
		if now := p.ask(""); now != said {
			said = now
			p.t.Log(said)
		}
		return strings.Contains(said, phrase)
	})
}

// seeded returns the puzzle that generate makes from the tests' seed.
func seeded(t *testing.T, kind solver.Kind) solver.Coach {
	t.Helper()
	game, err := games.FindGrid(kind)
	if err != nil {
		t.Fatal(err)
	}
	puzzle, _, err := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.(solver.Coach)
}

func hintFor(t *testing.T, puzzle solver.Coach, entries solver.Fill) solver.Hint {
	t.Helper()
	hint, err := puzzle.Hint(t.Context(), entries)
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func TestOneKeyGivesTheHintAndFollowingGivesTheNext(t *testing.T) {
	startDesktop(t)
	isolate(t)
	settings := filepath.Join(os.Getenv(home.Variable), "settings.json")
	if err := os.WriteFile(settings, []byte(hintsOnlyAndNarrow), 0o600); err != nil {
		t.Fatal(err)
	}
	puzzle := seeded(t, "minisudoku")
	first := hintFor(t, puzzle, solver.Fill{})
	second := hintFor(t, puzzle, first.After)
	wrong := first.After.Clone()
	for cell, digit := range wrong.Marks {
		wrong.Marks[cell] = digit%6 + 1
	}
	mistake := hintFor(t, puzzle, wrong)
	if first.Where == second.Where || !mistake.Mistake {
		t.Fatal("with this seed, the hints cannot be told apart")
	}

	board := startPuppet(t, viewerRole, boardPlace)
	board.show(puzzle, solver.Fill{})
	window := startPuppet(t, reporterRole, windowPlace)
	pressControl(t, 'G')
	window.expect(first.Where)
	expectInHistory(t, "minisudoku", 1)

	pressControl(t, 'F')
	window.expect("Following")
	board.show(puzzle, first.After)
	window.expect(second.Where)
	board.show(puzzle, wrong)
	window.expect(mistake.Where)
	board.show(seeded(t, "queens"), solver.Fill{})
	window.expect("following has stopped")

	// A desktop's hotkey finds the new board, though the window lies over it and shows the old one.
	moveWindow(t, window.pid, boardPlace)
	// A busy machine may be slow to draw it again. Asking anew cancels the reading, so each try gets longer.
	var nextTry time.Time
	patience := 2 * time.Second
	xvfb.Await(t, "the board under the window", func() bool {
		if time.Now().After(nextTry) {
			output(t, program(t, "--capture"))
			nextTry = time.Now().Add(patience)
			patience *= 2
		}
		return strings.Contains(window.ask(""), "Queens")
	})
	expectInHistory(t, "queens", 2)
}

func TestCaptureOpensTheWindowOnTheBoardThatIsOnShow(t *testing.T) {
	startDesktop(t)
	isolate(t)
	startPuppet(t, viewerRole, boardPlace).show(seeded(t, "tango"), solver.Fill{})
	window := program(t, "--capture")
	window.Stderr = t.Output()
	xvfb.Run(t, window)
	expectInHistory(t, "tango", 1)
}

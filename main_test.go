//go:build linux || windows

package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"golang.org/x/image/bmp"

	"puzzle-arena/internal/home"
	"puzzle-arena/internal/sample"
	"puzzle-arena/internal/xvfb"
	"puzzle-arena/solver"
)

// These tests go the whole way: the program, a desktop, the clipboard, the keyboard, the history.
// Each system's own file has startDesktop, awaitWindow, moveWindow, pressControl, copyPNG and copyBitmap.

// programVariable makes the test binary be the program, so that no go tool is needed, and no second link.
const programVariable = "PUZZLE_ARENA_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(programVariable) != "" {
		takeRole()
		main()
	}
	m.Run()
}

func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command(self, args...)
	command.Env = append(os.Environ(), programVariable+"=1")
	return command
}

func output(t *testing.T, command *exec.Cmd) []byte {
	t.Helper()
	command.Stderr = t.Output()
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v", command.Args, err)
	}
	return printed
}

// isolate keeps the program out of the tester's own folders and desktop.
func isolate(t *testing.T) {
	for _, variable := range []string{home.Variable, "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
}

// openWindow starts the program, and returns once its window has the focus.
func openWindow(t *testing.T) *exec.Cmd {
	t.Helper()
	window := program(t)
	window.Dir = t.TempDir()
	window.Stderr = t.Output()
	xvfb.Run(t, window)
	awaitWindow(t, window.Process.Pid)
	return window
}

const seed = 5

// screenshot returns a picture of the puzzle that generate makes from the same seed.
func screenshot(t *testing.T, kind solver.Kind, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	picture, err := sample.Picture(t.Context(), kind, seed)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// firstSolve reads the first line of what generate and history both print.
func firstSolve(t *testing.T, lines []byte) string {
	t.Helper()
	var solve struct{ Puzzle, Answer json.RawMessage }
	if err := json.NewDecoder(bytes.NewReader(lines)).Decode(&solve); err != nil {
		t.Fatal(err)
	}
	return string(solve.Puzzle) + " " + string(solve.Answer)
}

// expectInHistory waits until the history has some number of entries, and checks the newest against a screenshot's.
func expectInHistory(t *testing.T, kind solver.Kind, entries int) {
	t.Helper()
	var history []byte
	count := 0
	xvfb.Await(t, "the "+string(kind)+" to be in the history", func() bool {
		history = output(t, program(t, "history", "--json"))
		count = bytes.Count(history, []byte("\n"))
		return count >= entries
	})

	want := firstSolve(t, output(t, program(t, "generate", string(kind), "--seed", strconv.Itoa(seed))))
	if count != entries || firstSolve(t, history) != want {
		t.Fatalf("the history is\n%swant %d entries, the newest with %s", history, entries, want)
	}
}

func TestPasteInTheRealWindow(t *testing.T) {
	startDesktop(t)
	isolate(t)
	window := openWindow(t)

	copyPNG(t, screenshot(t, "queens", png.Encode))
	pressControl(t, 'V')
	expectInHistory(t, "queens", 1)

	copyBitmap(t, screenshot(t, "tango", bmp.Encode))
	pressControl(t, 'V')
	expectInHistory(t, "tango", 2)

	pressControl(t, 'Q')
	awaitExit(t, window)
}

// awaitExit expects a program to end by itself, and well.
func awaitExit(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if err := xvfb.Wait(command); err != nil {
		t.Errorf("%v ended with %v", command.Args, err)
	}
}

func TestASecondLaunchGoesToTheFirstWindow(t *testing.T) {
	startDesktop(t)
	isolate(t)
	openWindow(t)
	launch := func(folder string, args ...string) {
		second := program(t, args...)
		second.Dir = folder
		second.Stderr = t.Output()
		xvfb.Run(t, second)
		awaitExit(t, second)
	}

	folder := t.TempDir()
	const name = "déjà vu.png"
	if err := os.WriteFile(filepath.Join(folder, name), screenshot(t, "queens", png.Encode), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(folder, name)
	expectInHistory(t, "queens", 1)

	copyPNG(t, screenshot(t, "tango", png.Encode))
	launch(folder, "--paste")
	expectInHistory(t, "tango", 2)
}

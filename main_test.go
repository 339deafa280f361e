//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/internal/home"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/xvfb"
	"puzzle-arena/solver"
)

func run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	var complaint bytes.Buffer
	command := exec.Command(program, args...)
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, &complaint)
	}
	return out
}

// solve is what generate and history both print.
type solve struct{ Puzzle, Answer json.RawMessage }

// TestPasteInTheRealWindow goes the whole way: the built program, an X server, the clipboard, Ctrl+V, the history.
func TestPasteInTheRealWindow(t *testing.T) {
	xvfb.Start(t)
	program := filepath.Join(t.TempDir(), "puzzle-arena")
	run(t, "go", "build", "-o", program, ".")
	for _, variable := range []string{home.Variable, "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:") // keeps the window off the tester's own desktop

	window := exec.Command(program)
	window.Dir, window.Stderr = t.TempDir(), t.Output()
	xvfb.Run(t, window)
	var id string
	xvfb.Await(t, "the window", func() bool {
		found, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Puzzle Arena$").Output()
		id = strings.TrimSpace(string(found))
		return id != ""
	})
	run(t, "xdotool", "windowfocus", "--sync", id)

	for before, kind := range []solver.Kind{"queens", "tango"} {
		var want, got solve
		err := json.Unmarshal(run(t, program, "generate", string(kind), "--seed", "5"), &want)
		if err != nil {
			t.Fatal(err)
		}
		xvfb.Copy(t, "image/png", screenshot(t, kind, 5))
		run(t, "xdotool", "key", "ctrl+v")

		var history []byte
		xvfb.Await(t, "the "+string(kind)+" to be in the history", func() bool {
			history = run(t, program, "history", "--json")
			return bytes.Count(history, []byte("\n")) > before
		})
		err = json.NewDecoder(bytes.NewReader(history)).Decode(&got)
		if err != nil || bytes.Count(history, []byte("\n")) != before+1 || !bytes.Equal(got.Puzzle, want.Puzzle) || !bytes.Equal(got.Answer, want.Answer) {
			t.Fatalf("the history is\n%swant one new entry with %s and %s", history, want.Puzzle, want.Answer)
		}
	}
}

// screenshot returns a picture of the puzzle that generate makes from the same seed.
func screenshot(t *testing.T, kind solver.Kind, seed uint64) []byte {
	t.Helper()
	var file bytes.Buffer
	picture, err := pipeline.Sample(t.Context(), kind, seed)
	if err == nil {
		err = png.Encode(&file, picture)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

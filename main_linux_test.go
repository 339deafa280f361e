package main

import (
	"image"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"puzzle-arena/internal/xvfb"
)

func startDesktop(t *testing.T) { xvfb.Start(t) }

func awaitWindow(t *testing.T, pid int) {
	t.Helper()
	output(t, exec.Command("xdotool", "windowfocus", "--sync", windowOf(t, pid)))
}

func moveWindow(t *testing.T, pid int, to image.Point) {
	t.Helper()
	output(t, exec.Command("xdotool", "windowmove", windowOf(t, pid), strconv.Itoa(to.X), strconv.Itoa(to.Y)))
}

func windowOf(t *testing.T, pid int) string {
	t.Helper()
	var id string
	xvfb.Await(t, "the window", func() bool {
		found, _ := exec.Command("xdotool", "search", "--all", "--onlyvisible", "--pid", strconv.Itoa(pid)).Output()
		id = strings.TrimSpace(string(found))
		return id != ""
	})
	return id
}

func pressControl(t *testing.T, letter byte) {
	output(t, exec.Command("xdotool", "key", "ctrl+"+strings.ToLower(string(letter))))
}

func copyPNG(t *testing.T, file []byte)    { xvfb.Copy(t, "image/png", file) }
func copyBitmap(t *testing.T, file []byte) { xvfb.Copy(t, "image/bmp", file) }

func TestASignalEndsTheWindowWell(t *testing.T) {
	xvfb.Start(t)
	isolate(t)
	window := openWindow(t)
	if err := window.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	awaitExit(t, window)
}

func TestAWindowThatCannotOpenSaysWhy(t *testing.T) {
	for _, c := range []struct {
		cause   string
		prepare func(*testing.T)
	}{
		{"DISPLAY is not set", func(t *testing.T) { t.Setenv("DISPLAY", "") }},
		{"DISPLAY=none cannot be opened", func(t *testing.T) { t.Setenv("DISPLAY", "none") }},
		{"needs OpenGL", func(t *testing.T) { xvfb.Start(t, "-extension", "GLX") }},
	} {
		t.Run(c.cause, func(t *testing.T) {
			c.prepare(t)
			isolate(t)
			var printed strings.Builder
			window := program(t)
			window.Stderr = &printed
			xvfb.Run(t, window)
			_ = xvfb.Wait(window) // its status is checked below

			said := strings.TrimSpace(printed.String())
			if window.ProcessState.ExitCode() != 1 || strings.Contains(said, "\n") {
				t.Errorf("it ended with %v and\n%s", window.ProcessState, said)
			}
			if !strings.Contains(said, c.cause) || !strings.Contains(said, "solve FILE") {
				t.Errorf("it said %q", said)
			}
		})
	}
}

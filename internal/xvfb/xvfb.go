// Package xvfb gives a test an X display of its own, and a clipboard on it.
package xvfb

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is long because a loaded machine must not fail a test; a passing test never waits it out.
const patience = 2 * time.Minute

// Start runs an X server until the test ends, and points DISPLAY at it. It
// skips the test where the tools are missing, except in CI.
func Start(t *testing.T) {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xclip", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	Run(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("WAYLAND_DISPLAY", "")
}

// Run starts a program, and ends it with the test.
func Run(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended already
		stubborn := time.AfterFunc(10*time.Second, func() { _ = command.Process.Kill() })
		defer stubborn.Stop()
		_ = command.Wait()
	})
}

// Copy has xclip offer data on the clipboard, as one form such as "image/png".
func Copy(t *testing.T, form string, data []byte) {
	t.Helper()
	owner := exec.Command("xclip", "-quiet", "-selection", "clipboard", "-target", form)
	owner.Stdin = bytes.NewReader(data)
	progress, err := owner.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	Run(t, owner)
	// It speaks once it has asked for the clipboard, which the server may not have heard yet.
	if _, err := bufio.NewReader(progress).ReadString('\n'); err != nil {
		t.Fatalf("xclip did not start: %v", err)
	}
	Await(t, "xclip to own the clipboard", func() bool { return bytes.Equal(Paste(form), data) })
}

// Paste returns the clipboard's content in one form, or nothing.
func Paste(form string) []byte {
	data, _ := exec.Command("xclip", "-out", "-selection", "clipboard", "-target", form).Output()
	return data
}

// Await asks until the answer is yes.
func Await(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 10 * time.Millisecond; !done(); pause = min(2*pause, 500*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(pause)
	}
}

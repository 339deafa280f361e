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

// These are long because a loaded machine must not fail a test; a passing test never waits them out.
const (
	awaitTimeout = 2 * time.Minute
	exitTimeout  = 10 * time.Second
)

// Start runs an X server, with any further options, until the test ends, and points
// DISPLAY at it. It skips the test where the tools are missing, except in CI.
func Start(t *testing.T, options ...string) {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xclip", "xdotool"} {
		_, err := exec.LookPath(tool)
		if err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}

	usual := []string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"}
	server := exec.Command("Xvfb", append(usual, options...)...)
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
		kill := func() { _ = command.Process.Kill() } // it may have ended already
		if err := command.Process.Signal(syscall.SIGTERM); err != nil {
			kill() // Windows has no such signal
		}
		timer := time.AfterFunc(exitTimeout, kill)
		defer timer.Stop()
		_ = command.Wait()
	})
}

// Wait waits for a program to end, and kills one that does not.
func Wait(command *exec.Cmd) error {
	timer := time.AfterFunc(awaitTimeout, func() { _ = command.Process.Kill() })
	defer timer.Stop()
	return command.Wait()
}

// Copy has xclip offer data on the clipboard, as one target such as "image/png".
func Copy(t *testing.T, target string, data []byte) {
	t.Helper()
	owner := exec.Command("xclip", "-quiet", "-selection", "clipboard", "-target", target)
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
	Await(t, "xclip to own the clipboard", func() bool { return bytes.Equal(Paste(target), data) })
}

// Paste returns the clipboard's content as one target, or nothing.
func Paste(target string) []byte {
	data, _ := exec.Command("xclip", "-out", "-selection", "clipboard", "-target", target).Output()
	return data
}

// Await asks until the answer is yes.
func Await(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(awaitTimeout)
	pause := 10 * time.Millisecond
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(pause)
		pause = min(2*pause, 500*time.Millisecond)
	}
}

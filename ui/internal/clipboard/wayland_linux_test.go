package clipboard

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"puzzle-arena/internal/xvfb"
)

// nobody is the user that sway runs as when the test runs as root, which sway refuses.
const nobody = 65534

// startSway runs a compositor with no screen and no X11 until the test ends.
func startSway(t *testing.T) {
	t.Helper()
	for _, tool := range []string{"sway", "wl-paste", "wl-copy"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; the Wayland tests need the packages sway and wl-clipboard", tool)
		}
	}
	folder, err := os.MkdirTemp("", "sway") // another user cannot enter a test's own folder
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	config := filepath.Join(folder, "config")
	if err := os.WriteFile(config, []byte("xwayland disable\nswaybg_command -\n"), 0o644); err != nil {
		t.Fatal(err)
	}

	sway := exec.Command("sway", "--unsupported-gpu", "--config", config)
	sway.Env = []string{"XDG_RUNTIME_DIR=" + folder, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman"}
	sway.Stderr = t.Output()
	if os.Getuid() == 0 {
		sway.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		if err := os.Chown(folder, nobody, nobody); err != nil {
			t.Fatal(err)
		}
	}
	xvfb.Run(t, sway)

	t.Setenv("XDG_RUNTIME_DIR", folder)
	t.Setenv("WAYLAND_DISPLAY", "wayland-1") // the first name that sway tries
	t.Setenv("DISPLAY", "")
	xvfb.Await(t, "sway", func() bool { return exec.Command("wl-copy", "--clear").Run() == nil })
}

// copyOnWayland leaves a wl-copy behind, which ends with sway.
func copyOnWayland(t *testing.T, target string, data []byte) {
	t.Helper()
	owner := exec.Command("wl-copy", "--type", target)
	owner.Stdin = bytes.NewReader(data)
	if err := owner.Run(); err != nil {
		t.Fatal(err)
	}
	xvfb.Await(t, "wl-copy to own the clipboard", func() bool {
		held, _ := exec.Command("wl-paste", "--no-newline", "--type", target).Output()
		return bytes.Equal(held, data)
	})
}

func TestReadAndWriteOnWayland(t *testing.T) {
	startSway(t)
	xvfb.Start(t) // with nothing on its clipboard, as where the compositor does not bridge it
	t.Setenv("WAYLAND_DISPLAY", "wayland-1")
	expectError(t, ErrEmpty)

	picture := noise(8 << 20)
	write(t, picture)
	xvfb.Await(t, "the copy", func() bool { return len(waylandTargets(t.Context())) > 0 })
	expect(t, Content{Picture: picture})

	copyOnWayland(t, "text/plain", []byte("café"))
	expect(t, Content{Text: "café"})
}

// wrapWlPaste puts a script in the place of wl-paste.
func wrapWlPaste(t *testing.T, script string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "wl-paste"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
}

func TestWatchOnWaylandBeginsWithTheFirstCopy(t *testing.T) {
	for _, before := range []string{"", "an old picture"} {
		t.Run("after "+before, func(t *testing.T) {
			startSway(t)
			if before != "" {
				copyOnWayland(t, pngType, []byte(before))
			}
			found := startWatchOnWayland(t)
			copyOnWayland(t, pngType, []byte("the first screenshot"))
			expectNext(t, found, "the first screenshot")
		})
	}
}

// startWatchOnWayland returns once the real wl-paste listens, which its log of the protocol tells.
func startWatchOnWayland(t *testing.T) <-chan []byte {
	program, _ := exec.LookPath("wl-paste")
	log := filepath.Join(t.TempDir(), "protocol")
	const script = `[ "$1" = --watch ] && export WAYLAND_DEBUG=1 && exec 2>%q; exec %q "$@"`
	wrapWlPaste(t, fmt.Sprintf(script, log, program))

	found := startWatch(t)
	xvfb.Await(t, "wl-paste to listen", func() bool {
		events, _ := os.ReadFile(log)
		return strings.Contains(string(events), ".selection(")
	})
	return found
}

func TestX11IsAskedBeforeAWlPasteThatHangs(t *testing.T) {
	xvfb.Start(t)
	t.Setenv("WAYLAND_DISPLAY", "none")
	wrapWlPaste(t, "exec sleep 600")

	xvfb.Copy(t, pngType, noise(99))
	expect(t, Content{Picture: noise(99)})

	xvfb.Copy(t, "application/x-unknown", []byte("?"))
	beImpatient(t)
	expectError(t, errSilent)
}

func TestAWatchThroughX11NeverRunsWlPasteForACopy(t *testing.T) {
	xvfb.Start(t)
	t.Setenv("WAYLAND_DISPLAY", "none")
	calls := filepath.Join(t.TempDir(), "calls")
	wrapWlPaste(t, fmt.Sprintf(`echo "$1" >>%q; exit 1`, calls)) // as GNOME refuses a watch

	found := startWatch(t)
	awaitWatch(t, found, func(picture []byte) { xvfb.Copy(t, pngType, picture) })
	xvfb.Copy(t, "UTF8_STRING", []byte("a password"))
	xvfb.Copy(t, pngType, []byte("a screenshot"))
	expectNext(t, found, "a screenshot")

	if got, _ := os.ReadFile(calls); !strings.HasPrefix("--list-types\n--watch\n", string(got)) {
		t.Errorf("wl-paste was run with\n%s", got)
	}
}

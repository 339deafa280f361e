//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// fakeWayland stands in for wl-clipboard, with a file for a clipboard.
func fakeWayland(t *testing.T) {
	dir := t.TempDir()
	for name, script := range map[string]string{
		"wl-copy": `[ "$*" = "--type image/png" ] && cat >"$HELD"`,
		"wl-paste": `case "$*" in
			--list-types) [ -e "$HELD" ] && printf 'text/plain\nimage/png\n' ;;
			"--no-newline --type image/png") cat "$HELD" ;;
			"--watch echo") printf copied >"$HELD"; echo; exec sleep 600 ;;
			*) exit 2 ;;
			esac`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("WAYLAND_DISPLAY", "fake")
	t.Setenv("DISPLAY", "")
	t.Setenv("HELD", filepath.Join(dir, "held"))
}

func TestReadAndWriteOnWayland(t *testing.T) {
	fakeWayland(t)
	if _, err := Read(t.Context()); !errors.Is(err, ErrEmpty) {
		t.Errorf("an empty clipboard gave %v", err)
	}
	picture := noise(8 << 20)
	if err := WritePicture(t.Context(), picture); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(t.Context()); err != nil || !bytes.Equal(got.Picture, picture) {
		t.Errorf("got %d bytes of %d: %v", len(got.Picture), len(picture), err)
	}
}

func TestWatchOnWayland(t *testing.T) {
	fakeWayland(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []byte
	err := Watch(ctx, func(picture []byte) {
		got = picture
		cancel()
	})
	if err != nil || string(got) != "copied" {
		t.Errorf("got %q, %v", got, err)
	}
}

//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"context"
	"os/exec"
	"strings"

	"puzzle-arena/internal/child"
)

// Wayland hands the clipboard only to the focused surface, which is the
// toolkit's; wl-clipboard's two programs know each compositor's way round that.

func hasWaylandTools() bool {
	_, err := exec.LookPath("wl-paste")
	return err == nil && onWayland()
}

func readWayland(ctx context.Context, r request) (Content, error) {
	fetch := func(target string) ([]byte, error) {
		return output(child.Command(ctx, "wl-paste", "--no-newline", "--type", target), r.progress)
	}
	return offer{targets: waylandTargets(ctx), fetch: fetch}.read(r)
}

func waylandTargets(ctx context.Context) []string {
	listing, err := output(child.Command(ctx, "wl-paste", "--list-types"), func() {})
	if err != nil { // it fails when nothing is copied
		return nil
	}
	return strings.Split(string(listing), "\n")
}

// writeWayland leaves wl-copy in the background, where it is the clipboard until the next copy.
func writeWayland(ctx context.Context, png []byte) error {
	command := child.Command(ctx, "wl-copy", "--type", pngType)
	command.Stdin = bytes.NewReader(png)
	return command.Run()
}

func watchWayland(ctx context.Context, changed func()) error {
	// wl-paste begins by announcing what the clipboard holds, but version 2.1 only if that is something.
	listing, cancel := context.WithTimeout(ctx, maxSilence)
	defer cancel()
	stale := len(waylandTargets(listing)) > 0

	return eachLine(child.Command(ctx, "wl-paste", "--watch", "echo"), func(string) {
		if !stale {
			changed()
		}
		stale = false
	})
}

//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"context"
	"os/exec"
	"strings"
)

// Wayland hands the clipboard only to the focused surface, which is the
// toolkit's; wl-clipboard's two programs know each compositor's way round that.

func readWayland(ctx context.Context, pictureOnly bool) (Content, error) {
	offered, err := output(exec.CommandContext(ctx, "wl-paste", "--list-types"))
	if err != nil { // it fails when nothing is copied
		return Content{}, ErrEmpty
	}
	return readBest(strings.Split(string(offered), "\n"), pictureOnly, func(form string) ([]byte, error) {
		return output(exec.CommandContext(ctx, "wl-paste", "--no-newline", "--type", form))
	})
}

func writeWayland(ctx context.Context, png []byte) error {
	command := exec.CommandContext(ctx, "wl-copy", "--type", pngType)
	command.Stdin = bytes.NewReader(png)
	return command.Run()
}

func watchWayland(ctx context.Context, changed func()) error {
	return watchLines(exec.CommandContext(ctx, "wl-paste", "--watch", "echo"), changed)
}

//go:build !windows && !darwin

package clipboard

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// read asks X11 first. The window is an X11 client, to which most compositors bridge
// the clipboard, and on GNOME every call of wl-paste may take the focus from it.
func read(ctx context.Context, r request) (Content, error) {
	content, err := readX11(ctx, r)
	if !content.isEmpty() || ctx.Err() != nil || !onWayland() {
		return content, err
	}
	if hasWaylandTools() {
		return readWayland(ctx, r)
	}
	if err == nil {
		err = ErrEmpty
	}
	return Content{}, fmt.Errorf("%w. On Wayland, pictures may need the wl-clipboard package", err)
}

// writePicture asks Wayland first, since some compositors bridge nothing but text from X11.
func writePicture(ctx context.Context, png []byte) error {
	if hasWaylandTools() && writeWayland(ctx, png) == nil {
		return nil
	}
	return writeX11(ctx, png)
}

// watch listens to X11 and Wayland at once, and reads each change where it was announced.
// Neither is enough: GNOME lets no program watch Wayland, and others bridge to X11 only while it has the focus.
func watch(ctx context.Context, changed func(reader)) error {
	changes := make(chan reader)
	ended := make(chan error)
	running := 0
	start := func(watch func(context.Context, func()) error, read reader) {
		running++
		go func() { ended <- watch(ctx, func() { changes <- read }) }()
	}
	start(watchX11, readX11)
	if hasWaylandTools() {
		start(watchWayland, readWayland)
	}

	var failures error
	for running > 0 {
		select {
		case read := <-changes:
			changed(read)
		case err := <-ended:
			running--
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

func onWayland() bool { return os.Getenv("WAYLAND_DISPLAY") != "" }

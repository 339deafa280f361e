//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// The forms to ask for, best first. PNG leads since it is lossless and quick to hand over.
var (
	pictureTypes = []string{pngType, "image/bmp", "image/x-bmp", "image/x-MS-bmp", "image/tiff", "image/jpeg", "image/jpg", "image/webp", "image/gif"}
	fileTypes    = []string{"text/uri-list", "x-special/gnome-copied-files"}
	textTypes    = []string{"UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING", "TEXT"}
	// refusedTypes are read so that the user is told what is wrong with them.
	refusedTypes = []string{"image/heic", "image/heif", "image/avif", "image/svg+xml", "application/pdf"}
)

const pngType = "image/png"

func read(ctx context.Context, pictureOnly bool) (Content, error) {
	if hasWaylandTools() {
		// GNOME and KDE also bridge the clipboard to X11, which is worth a try.
		if content, err := readWayland(ctx, pictureOnly); err == nil || os.Getenv("DISPLAY") == "" {
			return content, err
		}
	}
	content, err := readX11(ctx, pictureOnly)
	if err != nil && os.Getenv("WAYLAND_DISPLAY") != "" && !hasWaylandTools() {
		err = errors.Join(err, errors.New("on Wayland, pictures may need the wl-clipboard package"))
	}
	return content, err
}

func writePicture(ctx context.Context, png []byte) error {
	if hasWaylandTools() && writeWayland(ctx, png) == nil {
		return nil
	}
	return writeX11(png)
}

func watch(ctx context.Context, changed func()) error {
	if hasWaylandTools() {
		// This ends at once where the compositor lets no program watch, as on GNOME.
		if err := watchWayland(ctx, changed); ctx.Err() != nil || os.Getenv("DISPLAY") == "" {
			return err
		}
	}
	return watchX11(ctx, changed)
}

func hasWaylandTools() bool {
	_, err := exec.LookPath("wl-paste")
	return err == nil && os.Getenv("WAYLAND_DISPLAY") != ""
}

// readBest fetches the best of the forms on offer that proves to hold something.
func readBest(offered []string, pictureOnly bool, fetch func(form string) ([]byte, error)) (Content, error) {
	wanted := pictureTypes
	if !pictureOnly {
		wanted = slices.Concat(pictureTypes, fileTypes, textTypes, refusedTypes)
	}
	for _, form := range wanted {
		if !slices.Contains(offered, form) {
			continue
		}
		data, err := fetch(form)
		if err != nil {
			return Content{}, err
		}
		if strings.HasSuffix(form, "bmp") {
			data = bmpFromDIB(data)
		}
		if len(bytes.TrimSpace(data)) > 0 {
			return Content{data, slices.Contains(pictureTypes, form) || slices.Contains(refusedTypes, form)}, nil
		}
	}
	return Content{}, ErrEmpty
}

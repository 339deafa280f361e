//go:build !windows

package capture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	red  = color.RGBA{R: 0xFF, A: 0xFF}
	blue = color.RGBA{B: 0xFF, A: 0xFF}
)

// plainFile writes a PNG file of one colour, and returns its path.
func plainFile(t *testing.T, width, height int, ink color.RGBA) string {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "déjà vu.png")
	if err := errors.Join(png.Encode(&file, picture), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// macWith returns a Mac whose screencapture is a script, and the folder of its temporary files.
func macWith(t *testing.T, script string) (Desktop, string) {
	program := filepath.Join(t.TempDir(), "screencapture")
	if err := os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	return screencapture{program: program}, temporary
}

func TestAMacsMonitorsBecomeOnePictureAndLeaveNoFile(t *testing.T) {
	t.Setenv("FIRST", plainFile(t, 30, 20, red))
	t.Setenv("SECOND", plainFile(t, 10, 40, blue))
	mac, temporary := macWith(t, `[ "$1 $2 $3" = "-x -t png" ] && cp "$FIRST" "$4" && cp "$SECOND" "$5"`)
	shot, err := mac.Take(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	picture := shot.Image
	if picture.Rect != image.Rect(0, 0, 40, 40) || picture.RGBAAt(29, 19) != red || picture.RGBAAt(30, 39) != blue {
		t.Errorf("the monitors do not stand side by side in %v", picture.Rect)
	}
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("left behind is %v: %v", left, err)
	}
}

func TestAMacThatRefusesSaysWhereToAllowIt(t *testing.T) {
	mac, _ := macWith(t, "echo could not create image from display >&2; exit 1")
	_, err := mac.Take(t.Context(), 0)
	if !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), "Screen Recording") {
		t.Errorf("it says %v", err)
	}
}

package main

import (
	"image"
	"testing"

	"puzzle-arena/internal/windesk"
	"puzzle-arena/internal/xvfb"
)

// startDesktop has nothing to start: the test uses the desktop that it runs on, and its clipboard.
func startDesktop(*testing.T) {}

func awaitWindow(t *testing.T, pid int) {
	t.Helper()
	xvfb.Await(t, "the window to have the focus", func() bool { return windesk.Focus(pid, "Puzzle Arena") })
}

func moveWindow(_ *testing.T, pid int, to image.Point) { windesk.Move(pid, "Puzzle Arena", to) }

func pressControl(_ *testing.T, letter byte) { windesk.PressControl(letter) }

func copyPNG(t *testing.T, file []byte) {
	windesk.Copy(t, map[windesk.Format][]byte{windesk.PNG(): file})
}

func copyBitmap(t *testing.T, file []byte) {
	const fileHeader = 14 // which the clipboard's bitmaps lack
	windesk.Copy(t, map[windesk.Format][]byte{windesk.DIB: file[fileHeader:]})
}

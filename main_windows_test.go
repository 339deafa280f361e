package main

import (
	"image"
	"testing"

	"golang.org/x/sys/windows"

	"puzzle-arena/internal/windesk"
	"puzzle-arena/internal/xvfb"
)

// startDesktop asks for the desktop that the test runs on. Wine starts it for the first program to ask, and if that
// were a child, the desktop would inherit the child's pipes and never close them.
func startDesktop(*testing.T) { windows.GetDesktopWindow() }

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

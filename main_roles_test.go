//go:build linux || windows

package main

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"strings"

	toolkit "fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// roleVariable gives the test binary a further part to play, which a test directs through its standard input.
const roleVariable = "PUZZLE_ARENA_TEST_ROLE"

const (
	viewerRole   = "viewer"   // another program, which shows the picture that a line names, and tells the one on show
	reporterRole = "reporter" // the program itself, which answers each line with the words in its window
)

// takeRole returns if the program is still to run.
func takeRole() {
	switch os.Getenv(roleVariable) {
	case viewerRole:
		runViewer()
		os.Exit(0)
	case reporterRole:
		go obey(func(string) string { return wordsIn(toolkit.CurrentApp().Driver().AllWindows()[0].Content()) })
	}
}

// obey answers each line of the standard input, on the UI thread.
func obey(answer func(order string) string) {
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); {
		var said string
		toolkit.DoAndWait(func() { said = answer(orders.Text()) })
		fmt.Println(said)
	}
}

func runViewer() {
	viewer := app.New()
	window := viewer.NewWindow("Puzzle Arena") // the program must know its own window by more than the title
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	var drawn string
	witness := canvas.NewRaster(func(int, int) image.Image {
		drawn = picture.File
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	content := container.NewStack(picture, witness)
	window.SetContent(content)
	window.Resize(toolkit.NewSquareSize(540))
	go obey(func(path string) string {
		if path != picture.File {
			picture.File = path
			content.Refresh()
		}
		return drawn
	})
	window.ShowAndRun()
}

func wordsIn(object toolkit.CanvasObject) string {
	if !object.Visible() {
		return ""
	}
	var children []toolkit.CanvasObject
	switch parent := object.(type) {
	case *widget.RichText:
		return strings.ReplaceAll(parent.String(), "\n", " ") + " | "
	case *toolkit.Container:
		children = parent.Objects
	case toolkit.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}

	var words strings.Builder
	for _, child := range children {
		words.WriteString(wordsIn(child))
	}
	return words.String()
}

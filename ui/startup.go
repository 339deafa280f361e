package ui

import (
	"os"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/ui/internal/instance"
)

// gcPercent is low because the heap is mostly pictures, which are large, and cost a collection nothing to scan.
const gcPercent = 25

// tuneCollector spares a plain start a dozen collections, since nearly all of its memory stays in use.
func tuneCollector(request instance.Request) {
	if os.Getenv("GOGC") != "" {
		return
	}
	if request != (instance.Request{}) { // a picture is read at once, and leaves much garbage
		debug.SetGCPercent(gcPercent)
		return
	}
	debug.SetGCPercent(-1)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(gcPercent) })
}

// loadFonts has Fyne index the system's fonts and parse its own, which it would otherwise do in the first layout.
func loadFonts() {
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		fyne.MeasureText("a", theme.TextSize(), style)
	}
}

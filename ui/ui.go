// Package ui is the window of Puzzle Arena.
package ui

import (
	_ "embed"
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"puzzle-arena/internal/home"
	"puzzle-arena/ui/internal/job"
	_ "puzzle-arena/ui/internal/locale" // must run before Fyne starts
	"puzzle-arena/ui/internal/shell"
)

//go:embed icon.png
var icon []byte

// Options say how the window starts.
type Options struct {
	File    string // to open at once
	Paste   bool   // whether to paste at once
	Version string // for About
}

// Run opens the window, and returns once it is closed and all is saved. It must be called on the main goroutine.
func Run(options Options) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	folder, err := home.Dir()
	if err != nil {
		return err
	}
	shell.LogCrashes(folder)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25) // the heap is mostly pictures, which are large, and cost a collection nothing to scan
	}

	metadata := describe(options.Version)
	app.SetMetadata(metadata)
	window := app.NewWithID(metadata.ID).NewWindow(metadata.Name)
	var closed atomic.Bool // after which Fyne would run a posted function on the poster's goroutine
	window.SetOnClosed(func() { closed.Store(true) })
	jobs := job.NewRunner(func(f func()) {
		if !closed.Load() {
			fyne.Do(f)
		}
	})

	frame := shell.New(window, jobs, folder, screens)
	switch {
	case options.File != "":
		frame.OpenFile(options.File)
	case options.Paste:
		frame.Paste()
	}
	window.SetMaster()
	window.ShowAndRun()
	closed.Store(true)
	frame.Close()
	return nil
}

// describe repeats FyneApp.toml, which a plain go build does not embed.
func describe(version string) fyne.AppMetadata {
	return fyne.AppMetadata{
		ID:         "app.puzzlearena.desktop",
		Name:       "Puzzle Arena",
		Version:    version,
		Icon:       fyne.NewStaticResource("icon.png", icon),
		Migrations: map[string]bool{"fyneDo": true},
	}
}

// checkDisplay gives a plain error where Fyne would panic.
func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" {
		return nil
	}
	return errors.New(`the window needs X11 or XWayland, and DISPLAY is not set; "puzzle-arena solve FILE" needs neither`)
}

// Package ui is the window of Puzzle Arena.
package ui

import (
	_ "embed"
	"errors"
	"path/filepath"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"puzzle-arena/internal/home"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/ui/internal/instance"
	"puzzle-arena/ui/internal/job"
	_ "puzzle-arena/ui/internal/locale" // must run before Fyne starts
	"puzzle-arena/ui/internal/platform"
	"puzzle-arena/ui/internal/shell"
)

//go:embed icon.png
var icon []byte

const appName = "Puzzle Arena"

// Options say how the window starts.
type Options struct {
	File    string // to open at once
	Paste   bool   // whether to paste at once
	Version string // for About
	Capture bool   // whether to read the screen at once
}

// Run opens the window, and returns once it is closed and all is saved. It must be called on the main goroutine.
// If the data folder has a window already, Run raises that one, hands it the request, and returns at once.
func Run(options Options) error {
	err := run(options)
	if err != nil {
		platform.Alert(appName, say.Sentence(err.Error()))
	}
	return err
}

func run(options Options) error {
	folder, err := home.Dir()
	if err != nil {
		return err
	}
	folder = absolute(folder)
	request := instance.Request{File: absolute(options.File), Paste: options.Paste, Capture: options.Capture}

	// After any other error the window opens all the same, and takes no requests.
	claim, err := instance.Claim(folder, request)
	if errors.Is(err, instance.ErrHandedOver) {
		return nil
	}
	if claim != nil {
		defer claim.Close()
	}

	shell.LogCrashes(folder)
	tuneCollector(request)
	metadata := describe(options.Version)
	app.SetMetadata(metadata)
	return runWindow(app.NewWithID(metadata.ID), folder, request, claim)
}

func runWindow(application fyne.App, folder string, request instance.Request, claim *instance.Instance) error {
	var fonts sync.WaitGroup
	fonts.Go(loadFonts)
	window, err := newWindow(application)
	fonts.Wait()
	if err != nil {
		return err
	}
	loop := newEventLoop(application, window)
	defer loop.release()

	frame := shell.New(window, job.NewRunner(loop.post), folder, screens)
	frame.ServeContextMenus()
	if request.Capture {
		frame.ReadScreenAtLaunch()
	}
	serve(frame, request)
	if err := show(window); err != nil {
		loop.stopPosts()
		frame.Close()
		return err
	}
	native := nativeWindow{window}
	frame.UseNative(native)
	if claim != nil {
		go claim.Serve(loop.post, func(request instance.Request) {
			if request.Capture { // raised now, the window might hide the board
				frame.ReadScreen()
				return
			}
			native.Raise()
			serve(frame, request)
		})
	}

	loop.run()
	frame.Close()
	clipboard.Persist()
	return nil
}

// serve opens or pastes what a launch asks, be it the first or a later one.
func serve(frame *shell.Shell, request instance.Request) {
	switch {
	case request.File != "":
		frame.OpenFile(request.File)
	case request.Paste:
		frame.PastePuzzle()
	}
}

// absolute fixes a path's meaning before GLFW starts, which changes the working folder of a Mac's app.
func absolute(path string) string {
	full, err := filepath.Abs(path)
	if path == "" || err != nil {
		return path
	}
	return full
}

// describe repeats FyneApp.toml, which a plain go build does not embed.
func describe(version string) fyne.AppMetadata {
	return fyne.AppMetadata{
		ID:         "app.puzzlearena.desktop",
		Name:       appName,
		Version:    version,
		Icon:       fyne.NewStaticResource("icon.png", icon),
		Migrations: map[string]bool{"fyneDo": true},
	}
}

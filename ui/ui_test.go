package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

func TestMetadataAgreesWithFyneAppToml(t *testing.T) {
	file, err := os.ReadFile("../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	metadata := describe("")
	lines := []string{fmt.Sprintf("ID = %q", metadata.ID), fmt.Sprintf("Name = %q", metadata.Name), "fyneDo = true"}
	for _, line := range lines {
		if !strings.Contains(string(file), line) {
			t.Errorf("FyneApp.toml lacks %s", line)
		}
	}
}

func TestEveryScreenFitsTheSmallestFullWindow(t *testing.T) {
	room := fyne.NewSize(720, 570) // 800×600 without the rail and the menus
	for _, spec := range screens {
		t.Run(string(spec.Name), func(t *testing.T) {
			desk := screentest.New(t)
			shown := spec.New(desk.Host)
			desk.Show(shown)
			desk.Host.Window.Resize(room)
			desk.Settle()
			if need := shown.Content().MinSize(); need.Width > room.Width || need.Height > room.Height {
				t.Errorf("it needs %v, and has %v", need, room)
			}
			if _, receives := shown.(screen.Receiver); spec.Takes != nil && !receives {
				t.Error("it takes parcels, but cannot receive them")
			}
		})
	}
}

// Fyne's way of running a stop hook can hang the process, and dropStopHook reaches into Fyne to prevent that.
func TestNothingIsLeftToRunAsTheLoopEnds(t *testing.T) {
	app := test.NewTempApp(t)
	lifecycle, ok := app.Lifecycle().(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	if !ok {
		t.Fatal("Fyne's lifecycle has changed: see whether it still hangs")
	}
	lifecycle.SetOnStoppedHookExecuted(func() {}) // as a real app does

	loop := newEventLoop(app, test.NewTempWindow(t, container.NewStack()))
	defer loop.release()
	if lifecycle.OnStopped() != nil {
		t.Error("a stop hook is left")
	}
}

func TestNothingIsPostedToAClosedWindow(t *testing.T) {
	app := test.NewTempApp(t)
	window := app.NewWindow("")
	loop := newEventLoop(app, window)
	defer loop.release()

	ran := 0
	loop.post(func() { ran++ })
	window.Close()
	loop.post(func() { ran++ })
	if ran != 1 {
		t.Errorf("%d of the two ran; want the first alone", ran)
	}
}

package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

func TestMetadataAgreesWithFyneAppToml(t *testing.T) {
	file, err := os.ReadFile("../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	metadata := describe("")
	for _, line := range []string{fmt.Sprintf("ID = %q", metadata.ID), fmt.Sprintf("Name = %q", metadata.Name), "fyneDo = true"} {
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

func TestWithoutADisplayTheErrorSaysWhatWorks(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if err := checkDisplay(); err == nil {
		t.Skip("this system needs no display")
	} else if !strings.Contains(err.Error(), "solve FILE") {
		t.Errorf("got %q", err)
	}
}

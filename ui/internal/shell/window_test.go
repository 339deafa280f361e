package shell

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

func TestTheScreenStaysUnderADialog(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.choose("Keyboard and mouse")
	f.choose("Play")
	if f.shell.current != screen.Solve {
		t.Errorf("the dialog now lies over %s", f.shell.current)
	}
}

func TestSettingsAndSizeOutliveTheWindow(t *testing.T) {
	folder := t.TempDir()
	f := newFixture(t, folder)
	f.choose("Settings")
	f.Tap("Dark")
	f.choose(screen.HintsOnly)
	f.Host.Window.Resize(fyne.NewSize(900, 640))
	f.shell.Close()

	f = newFixture(t, folder)
	if got := f.Host.Settings(); got.Appearance != settings.Dark || !got.NoSpoilers {
		t.Errorf("got %+v", got)
	}
	if !kit.IsDark() || !f.item(screen.HintsOnly).Checked {
		t.Error("the window does not show the settings")
	}
	if got := f.Host.Window.Canvas().Size(); got != fyne.NewSize(900, 640) {
		t.Errorf("the window is %v", got)
	}
	f.choose("Settings")
	f.Tap("Light")
	if kit.IsDark() {
		t.Error("the window stayed dark")
	}
}

func TestAPanicBecomesAMessageAndALog(t *testing.T) {
	f := newFixture(t, t.TempDir())
	failing := func(context.Context) (int, error) { panic("out of range") }
	job.Start(f.Runner.NewLane(), "Failing", failing, func(int, error) {})
	f.Settle()
	path := filepath.Join(f.Host.Folder, logName)
	f.Expect("out of range", path)
	if log, err := os.ReadFile(path); err != nil || !strings.Contains(string(log), t.Name()) {
		t.Errorf("the log has no stack: %q, %v", log, err)
	}
}

func TestANarrowWindowHasNoRail(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Expect("Play")
	f.Host.Window.Resize(fyne.NewSize(360, 600))
	f.Settle()
	if f.Says("Play") || f.shell.stage.Size().Width != 360 {
		t.Errorf("the stage is %v", f.shell.stage.Size())
	}
}

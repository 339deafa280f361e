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
	f.choose("No spoilers")
	f.Host.Window.Resize(fyne.NewSize(900, 640))
	f.shell.Close()

	f = newFixture(t, folder)
	if got := f.Host.Settings(); got.Appearance != settings.Dark || !got.NoSpoilers || !kit.IsDark() || !f.item("No spoilers").Checked {
		t.Errorf("got %+v", got)
	}
	if got := f.Host.Window.Canvas().Size(); got != fyne.NewSize(900, 640) {
		t.Errorf("the window is %v", got)
	}
	f.choose("Settings")
	if f.Tap("Light"); kit.IsDark() {
		t.Error("the window stayed dark")
	}
}

func TestAPanicBecomesAMessageAndALog(t *testing.T) {
	f := newFixture(t, t.TempDir())
	job.Start(f.Runner.NewLane(), "Failing", func(context.Context) (int, error) { panic("out of range") }, func(int, error) {})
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
	if f.Settle(); f.Says("Play") || f.shell.stage.Size().Width != 360 {
		t.Errorf("the stage is %v", f.shell.stage.Size())
	}
}

func TestNoTwoItemsShareAShortcut(t *testing.T) {
	owners := map[string]string{}
	for _, menu := range newFixture(t, t.TempDir()).shell.menu.bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut == nil {
				continue
			}
			if other, taken := owners[item.Shortcut.ShortcutName()]; taken {
				t.Errorf("%q and %q have one shortcut", other, item.Label)
			}
			owners[item.Shortcut.ShortcutName()] = item.Label
		}
	}
}

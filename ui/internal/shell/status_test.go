package shell

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen/screentest"
)

func placeOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

func TestAToastCoversNothingAndMovesNothing(t *testing.T) {
	for _, width := range []float32{360, 1000} {
		f := newFixture(t, t.TempDir())
		f.Host.Window.Resize(fyne.NewSize(width, 600))
		f.Settle()
		before := f.shell.stage.Size()

		endless := func(ctx context.Context) (int, error) {
			<-ctx.Done()
			return 0, nil
		}
		job.Start(f.Runner.NewLane(), "Working", endless, func(int, error) {})
		f.Until(func() bool { return f.Says("Working") })
		f.Host.Toast.Say(kit.Alarm, "The disk is full.")
		f.Host.Window.Content().Refresh()

		toast := placeOf(f.Host.Toast)
		if f.shell.stage.Size() != before || toast.Y < placeOf(f.shell.stage).Y+before.Height {
			t.Errorf("the stage went from %v to %v, with the toast at %v", before, f.shell.stage.Size(), toast)
		}
		for _, button := range screentest.All[*widget.Button](f.Desk) {
			if button.Text == "Stop" && placeOf(button).X+button.Size().Width > toast.X {
				t.Errorf("at %v the toast covers Stop", width)
			}
		}
		f.Tap("Stop")
	}
}

func TestTheNoticeOfDamagedSettingsCanBeReadWholeInANarrowWindow(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "settings.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	f := newFixture(t, folder)
	f.Host.Window.Resize(fyne.NewSize(360, 600))
	f.Settle()
	tone, notice := f.Host.Toast.Saying()
	if tone != kit.Alarm {
		t.Fatalf("the notice is %q", notice)
	}
	f.Tap("More")
	f.Host.Toast.Dismiss()
	f.Expect(notice)
}

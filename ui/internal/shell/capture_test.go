package shell

import (
	"context"
	"fmt"
	"image"
	"testing"

	"puzzle-arena/internal/sample"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/capture/capturetest"
	"puzzle-arena/ui/internal/screen"
)

// A systemWindow lies on a screen, and keeps what it is told.
type systemWindow struct {
	raised int
	onTop  []bool
}

func (*systemWindow) Handle() uintptr         { return 1 }
func (w *systemWindow) Raise()                { w.raised++ }
func (w *systemWindow) StayOnTop(wanted bool) { w.onTop = append(w.onTop, wanted) }

// A hidingDesktop has no window on it when it is given no handle, as the shell has then hidden that.
type hidingDesktop struct {
	capture.Desktop
	screen *capturetest.Screen
}

func (d hidingDesktop) Take(ctx context.Context, window uintptr) (capture.Shot, error) {
	if window == 0 {
		d.screen.PlaceWindow()
	}
	return d.Desktop.Take(ctx, window)
}

func TestReadingTheScreenFindsABoardBesideTheWindowOrUnderIt(t *testing.T) {
	board, err := sample.Picture(t.Context(), "queens", 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		window   image.Rectangle
		pictures int
	}{
		"beside":      {image.Rect(1000, 0, 1200, 800), 1},
		"partly over": {image.Rect(300, 0, 1200, 800), 2},
		"wholly over": {image.Rect(0, 0, 1200, 800), 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, t.TempDir())
			display := capturetest.New(image.Rect(0, 0, 1200, 800))
			display.Show(board, image.Pt(20, 20))
			display.PlaceWindow(c.window)
			f.Host.Desktop = hidingDesktop{Desktop: display.Desktop(), screen: display}
			window := &systemWindow{}
			f.shell.UseNative(window)

			f.choose("Play")
			f.choose(screen.ReadScreen)
			if len(f.solve.got) != 1 || f.solve.got[0].Status != "solved" || f.shell.current != screen.Solve {
				t.Fatalf("Solve got %v", f.solve.got)
			}
			if display.Taken() != c.pictures || window.raised == 0 {
				t.Errorf("it took %d pictures, and was raised %d times", display.Taken(), window.raised)
			}
		})
	}
}

// A refusingDesktop is one that asks the user, who says no.
type refusingDesktop struct{ capture.Desktop }

func (refusingDesktop) Direct() bool { return false }

func (refusingDesktop) Take(context.Context, uintptr) (capture.Shot, error) {
	return capture.Shot{}, capture.ErrRefused
}

func TestARefusalToShowTheScreenIsToldPlainly(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Host.Desktop = refusingDesktop{}
	f.choose("Play")
	f.choose(screen.ReadScreen)
	f.Expect("Permission to read the screen was refused.")
}

func TestStayingOnTopOutlivesClosingAndHiding(t *testing.T) {
	folder := t.TempDir()
	f := newFixture(t, folder)
	f.choose(screen.StayOnTop)
	f.shell.Close()

	f = newFixture(t, folder)
	window := &systemWindow{}
	f.shell.UseNative(window)
	f.choose(screen.HintsOnly)
	f.shell.captureAside()
	f.Settle()
	f.choose(screen.StayOnTop)
	if got := fmt.Sprint(window.onTop); got != "[true false true false]" {
		t.Errorf("the window was told %s", got)
	}
}

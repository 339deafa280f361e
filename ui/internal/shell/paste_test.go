package shell

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAFieldTakesTheTextBesideAPicture(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Host.Window.Canvas().Focus(f.solve.field)
	f.Clipboard.Text = "kettle"
	f.paste(string(blank(t)))
	if f.solve.field.Text != "kettle" || len(f.solve.got) != 0 {
		t.Errorf("the field has %q, and the screen %v", f.solve.field.Text, f.solve.got)
	}
}

func TestAFieldTellsWhyNothingWasPasted(t *testing.T) {
	f := newFixture(t, t.TempDir())
	fyne.CurrentApp().Clipboard().SetContent("asking for this could freeze the window")
	f.Host.Window.Canvas().Focus(f.solve.field)

	f.paste("")
	f.Expect("There is nothing to paste")
	f.Clipboard.Err = errors.New("the owner hangs")
	f.paste("")
	f.Expect("The owner hangs")
	if f.solve.field.Text != "" || len(f.solve.got) != 0 {
		t.Errorf("the field has %q, and the screen %v", f.solve.field.Text, f.solve.got)
	}
}

func TestAContextMenuPastesAsTheShortcutDoes(t *testing.T) {
	f := newFixture(t, t.TempDir())
	app := fyne.CurrentApp()
	app.Clipboard().SetContent("asking for this could freeze the window")
	f.shell.ServeContextMenus()
	defer fyne.SetCurrentApp(app)

	f.Clipboard.Data = []byte("kettle")
	test.TapSecondary(f.solve.field)
	f.Tap("Paste")
	if f.solve.field.Text != "kettle" {
		t.Errorf("the field has %q", f.solve.field.Text)
	}
}

func TestALaunchNeverPastesIntoAField(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Host.Window.Canvas().Focus(f.solve.field)
	f.Clipboard.Data = []byte(queens)
	f.shell.PastePuzzle()
	f.Settle()
	if f.solve.field.Text != "" || len(f.solve.got) != 1 {
		t.Errorf("the field has %q, and the screen %v", f.solve.field.Text, f.solve.got)
	}
}

func TestWatchingSolvesPuzzlesAndIgnoresAllElse(t *testing.T) {
	f := newFixture(t, t.TempDir())
	for wanted, picture := range [][]byte{blank(t), screenshot(t, "queens")} {
		f.Clipboard.Copies = make(chan []byte, 1)
		f.Clipboard.Copies <- picture
		f.item("Watch the clipboard").Action()
		f.Until(f.shell.peeking.Running)
		f.Until(func() bool { return !f.shell.peeking.Running() })
		f.choose("Watch the clipboard")

		if len(f.solve.got) != wanted || f.Host.Toast.Visible() {
			t.Fatalf("picture %d gave %d results; toast: %v", wanted, len(f.solve.got), f.Host.Toast.Visible())
		}
	}
}

package shell

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/sample"
	"puzzle-arena/resources"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/preferences"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

const (
	queens = `{"kind": "queens", "grid": ["AAAB", "ACBB", "CCDB", "CDDD"]}`
	tango  = `{"kind": "tango", "grid": ["S...", "....", "....", "...."]}`
)

// An inbox is a screen with a text field, which keeps what it is sent and told.
type inbox struct {
	field   *widget.Entry
	got     []pipeline.Result
	visits  int
	away    bool
	actions []string
}

func (i *inbox) Content() fyne.CanvasObject { return i.field }
func (i *inbox) Receive(p screen.Parcel)    { i.got = append(i.got, *p.Result) }
func (i *inbox) Shown()                     { i.visits, i.away = i.visits+1, false }
func (i *inbox) Hidden()                    { i.away = true }
func (i *inbox) Undo()                      { i.actions = append(i.actions, "undo") }
func (i *inbox) Redo()                      {}

type fixture struct {
	*screentest.Desk
	shell       *Shell
	solve, play *inbox
}

// newFixture opens a window whose Play screen takes Tango.
func newFixture(t *testing.T, folder string) fixture {
	f := fixture{solve: &inbox{}, play: &inbox{}}
	spec := func(name screen.Name, box *inbox, kind solver.Kind) screen.Spec {
		return screen.Spec{Name: name, Icon: kit.IconPlay,
			New:   func(*screen.Host) screen.Screen { box.field = widget.NewEntry(); return box },
			Takes: func(p screen.Parcel) bool { return p.Result.Kind() == kind }}
	}
	f.Desk = screentest.NewWith(t, func(window fyne.Window, jobs *job.Runner) *screen.Host {
		f.shell = New(window, jobs, folder, []screen.Spec{
			spec(screen.Solve, f.solve, "none"),
			spec(screen.Play, f.play, "tango"),
			preferences.Spec,
		})
		return f.shell.host
	})
	f.Settle()
	return f
}

func (f fixture) paste(data string) {
	f.Clipboard.Data = []byte(data)
	f.choose("Paste")
}

func (f fixture) item(label string) *fyne.MenuItem {
	for _, menu := range f.shell.menu.bar.Items {
		for _, item := range menu.Items {
			if item.Label == label {
				return item
			}
		}
	}
	panic("no menu has " + label)
}

func (f fixture) choose(label string) {
	f.item(label).Action()
	f.Settle()
}

func encode(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAPasteGoesByItsContentFromAnyScreen(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.paste(tango)
	if f.shell.current != screen.Play || len(f.play.got) != 1 || !f.solve.away {
		t.Fatalf("Tango led to %s", f.shell.current)
	}
	f.paste(queens)
	gotIt := len(f.solve.got) == 1 && f.solve.got[0].Kind() == "queens"
	if f.shell.current != screen.Solve || !gotIt || f.solve.visits != 2 {
		t.Fatalf("Queens led to %s, with %v", f.shell.current, f.solve.got)
	}
}

func TestABadPasteDoesNotLeaveTheScreen(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.choose("Play")
	f.paste("")
	f.Expect("nothing to paste")
	if f.shell.current != screen.Play {
		t.Errorf("it led to %s", f.shell.current)
	}
}

func TestAFieldKeepsTextButNotPictures(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Host.Window.Canvas().Focus(f.solve.field)
	f.paste("kettle")
	if f.solve.field.Text != "kettle" || len(f.solve.got) != 0 {
		t.Fatalf("the field has %q, and the screen %v", f.solve.field.Text, f.solve.got)
	}
	f.paste(string(encode(t, image.NewGray(image.Rect(0, 0, 64, 64)))))
	if f.solve.field.Text != "kettle" || len(f.solve.got) != 1 || f.solve.got[0].Picture == nil {
		t.Fatalf("the field has %q, and the screen %v", f.solve.field.Text, f.solve.got)
	}
	f.choose("Undo")
	if f.solve.field.Text != "" || f.solve.actions != nil {
		t.Fatalf("after Undo the field has %q, and the screen %v", f.solve.field.Text, f.solve.actions)
	}
	f.Host.Window.Canvas().Unfocus()
	f.choose("Undo")
	if len(f.solve.actions) != 1 {
		t.Error("without a field, Undo did not reach the screen")
	}
}

// screenshot returns a PNG file of a puzzle.
func screenshot(t *testing.T, kind solver.Kind) []byte {
	picture, err := sample.Picture(t.Context(), kind, 1)
	if err != nil {
		t.Fatal(err)
	}
	return encode(t, picture)
}

// blank returns a PNG file with no board in it.
func blank(t *testing.T) []byte { return encode(t, image.NewGray(image.Rect(0, 0, 300, 300))) }

func TestTextBesideAPictureIsReadIfThatHoldsNoBoard(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Clipboard.Text = tango
	f.paste(string(screenshot(t, "queens")))
	if len(f.solve.got) != 1 || len(f.play.got) != 0 {
		t.Fatalf("with a board in the picture, Solve got %v and Play %v", f.solve.got, f.play.got)
	}
	f.paste(string(blank(t)))
	if len(f.solve.got) != 1 || len(f.play.got) != 1 {
		t.Errorf("with none, Solve got %v and Play %v", f.solve.got, f.play.got)
	}
}

// A slowClipboard gives its first reader nothing until that reader has been cancelled.
type slowClipboard struct {
	screen.Clipboard
	text string
}

func (c slowClipboard) Read(ctx context.Context) (clipboard.Content, error) {
	<-ctx.Done()
	return clipboard.Content{Text: c.text}, nil
}

func TestASecondPasteCancelsTheFirst(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.Host.Clipboard = slowClipboard{text: tango}
	f.shell.Paste()
	f.Host.Clipboard = f.Clipboard
	f.paste(queens)

	// Now the first is solved, and its result is on its way to the UI thread.
	f.Clipboard.Data = []byte(tango)
	f.shell.Paste()
	f.Runner.Wait()
	f.paste(queens)
	if len(f.play.got) != 0 || len(f.solve.got) != 2 {
		t.Errorf("%d late results landed, and %d of the 2 others", len(f.play.got), len(f.solve.got))
	}
}

func TestADropOpensTheFirstFile(t *testing.T) {
	f := newFixture(t, t.TempDir())
	path := filepath.Join(t.TempDir(), "my puzzle.json")
	if err := os.WriteFile(path, []byte(queens), 0o600); err != nil {
		t.Fatal(err)
	}
	f.shell.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path), storage.NewFileURI(path + "2")})
	f.Settle()
	f.Expect("only the first is opened")
	if len(f.solve.got) != 1 || f.solve.got[0].Kind() != "queens" {
		t.Errorf("got %v", f.solve.got)
	}
}

func TestAboutCreditsEveryRowOfTheLicenceTable(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.choose("About Puzzle Arena")
	f.Expect("MIT licence", "Fyne", "SCOWL")
	if rows := strings.Count(resources.Licenses, "\n| ") - 1; len(embedded(resources.Licenses)) != rows {
		t.Errorf("%d of the %d rows are shown", len(embedded(resources.Licenses)), rows)
	}
}

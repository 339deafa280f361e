// Package screentest puts one screen in a test window, and works it as a person would.
package screentest

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/ui/internal/capture/capturetest"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/job/jobtest"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A Desk is a window of 800 by 600 with a data folder of its own. The test is its UI thread.
type Desk struct {
	*jobtest.Thread
	Host      *screen.Host
	Clipboard *Clipboard
	// Sent holds the parcels that the screen has sent, by their address; routed ones are under "".
	Sent map[screen.Name][]screen.Parcel

	t testing.TB
}

// New returns a desk with an empty window.
func New(t testing.TB) *Desk {
	sent := postbox{}
	d := NewWith(t, func(window fyne.Window, jobs *job.Runner) *screen.Host {
		return screen.NewHost(sent, window, jobs, t.TempDir())
	})
	d.Sent = sent
	return d
}

// NewWith returns a desk whose window is filled, and whose host is made, by the caller.
func NewWith(t testing.TB, newHost func(fyne.Window, *job.Runner) *screen.Host) *Desk {
	test.NewTempApp(t).Settings().SetTheme(kit.FixedTheme(theme.VariantLight))
	window := test.NewTempWindow(t, container.NewStack())
	window.SetPadded(false)
	d := &Desk{Thread: jobtest.New(), Clipboard: &Clipboard{}, t: t}
	d.Host = newHost(window, d.Runner)
	d.Host.Clipboard = d.Clipboard
	d.Host.Desktop = capturetest.New(image.Rect(0, 0, 1, 1)).Desktop() // never the tester's own
	t.Cleanup(func() {
		d.Host.Close()
		d.Runner.Wait()
	})
	return d
}

// Show puts a screen in the window.
func (d *Desk) Show(shown screen.Screen) {
	d.Host.Window.SetContent(kit.WithStatusLine(shown.Content(), d.Host.Toast))
	d.Host.Window.Resize(fyne.NewSize(800, 600))
	if visitor, ok := shown.(screen.Visitor); ok {
		visitor.Shown()
	}
	d.Settle()
}

// Settle runs every job to its end and lays the window out, as a real one does before each frame.
func (d *Desk) Settle() {
	d.Thread.Settle()
	d.Host.Window.Content().Refresh()
	d.Thread.Settle()
}

// All returns the objects of one type that are on show, pop-ups included.
func All[T fyne.CanvasObject](d *Desk) []T {
	var found []T
	surface := d.Host.Window.Canvas()
	for _, root := range append([]fyne.CanvasObject{surface.Content()}, surface.Overlays().List()...) {
		found = append(found, within[T](root)...)
	}
	return found
}

func within[T fyne.CanvasObject](object fyne.CanvasObject) []T {
	if !object.Visible() {
		return nil
	}
	var found []T
	if match, ok := object.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, within[T](child)...)
	}
	return found
}

func wordsOf(texts []*widget.RichText) []string {
	var words []string
	for _, text := range texts {
		words = append(words, text.String())
	}
	return words
}

// Says reports whether some text on show contains a phrase.
func (d *Desk) Says(phrase string) bool { return strings.Contains(d.words(), phrase) }

func (d *Desk) words() string { return strings.Join(wordsOf(All[*widget.RichText](d)), "\n") }

// Expect ends the test unless each phrase is on show.
func (d *Desk) Expect(phrases ...string) {
	d.t.Helper()
	for _, phrase := range phrases {
		if !d.Says(phrase) {
			d.t.Fatalf("%q is not on show; this is:\n%s", phrase, d.words())
		}
	}
}

type tappable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// Tap taps the button, tile or menu item with a label, and settles.
func (d *Desk) Tap(label string) {
	d.t.Helper()
	for _, object := range slices.Backward(All[tappable](d)) {
		if hasLabel(object, label) {
			test.Tap(object)
			d.Settle()
			return
		}
	}
	d.t.Fatalf("there is no %q to tap; on show is:\n%s", label, d.words())
}

func hasLabel(object fyne.CanvasObject, label string) bool {
	for _, text := range within[*canvas.Text](object) {
		if text.Text == label {
			return true
		}
	}
	return slices.Contains(wordsOf(within[*widget.RichText](object)), label)
}

// Entries returns the history, newest first.
func (d *Desk) Entries() []db.Entry {
	d.t.Helper()
	d.Settle()
	entries, err := d.Store().List(d.t.Context(), db.Filter{}, 0, 1000)
	if err != nil {
		d.t.Fatal(err)
	}
	return entries
}

// Store returns the history.
func (d *Desk) Store() *db.Store {
	d.t.Helper()
	store, err := d.Host.Store(d.t.Context())
	if err != nil {
		d.t.Fatal(err)
	}
	return store
}

// Alike reports whether two pictures have the same form and pixels.
func Alike(a, b image.Image) bool { return reflect.DeepEqual(a, b) }

type postbox map[screen.Name][]screen.Parcel

func (postbox) Has(screen.Name) bool                        { return true }
func (p postbox) Send(to screen.Name, parcel screen.Parcel) { p[to] = append(p[to], parcel) }
func (p postbox) Route(parcel screen.Parcel)                { p.Send("", parcel) }
func (postbox) Paste()                                      {}
func (postbox) ReadScreen()                                 {}
func (postbox) Open()                                       {}

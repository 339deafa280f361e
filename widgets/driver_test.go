package widgets

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
)

// A driver works a board in a test window by pointer and keys, and counts what the board reports.
type driver struct {
	*Board
	t       *testing.T
	window  fyne.Window
	reports int
}

func newDriver(t *testing.T, mode Mode, scene Scene) *driver {
	test.NewTempApp(t)
	d := &driver{Board: NewBoard(mode), t: t}
	d.OnCorrect = func(board solver.Board) {
		d.reports++
		d.equal(board, d.Scene().Board)
	}
	d.OnPlay = func(fill solver.Fill, _ Notes) {
		d.reports++
		d.equal(fill, d.Scene().Fill)
	}
	d.SetScene(scene)
	d.window = test.NewTempWindow(t, d.Board)
	d.window.SetPadded(false)
	d.window.Resize(fyne.NewSize(360, 440))
	return d
}

func parse(t testing.TB, data string) solver.Puzzle {
	t.Helper()
	puzzle, err := games.Parse([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func (d *driver) middle(cell solver.Cell) fyne.Position {
	return d.PositionOf(float64(cell.Col)+0.5, float64(cell.Row)+0.5)
}

func (d *driver) click(cells ...solver.Cell) {
	for _, cell := range cells {
		test.TapAt(d.Board, d.middle(cell))
	}
}

func (d *driver) clickAt(x, y float64) { test.TapAt(d.Board, d.PositionOf(x, y)) }

func (d *driver) rightClick(cell solver.Cell) { test.TapSecondaryAt(d.Board, d.middle(cell)) }

func (d *driver) hover(cell solver.Cell) { test.MoveMouse(d.window.Canvas(), d.middle(cell)) }

// pull presses on the first cell and jumps to each of the others, without letting go.
func (d *driver) pull(cells ...solver.Cell) {
	for i := 1; i < len(cells); i++ {
		d.Dragged(dragEvent(d.middle(cells[i-1]), d.middle(cells[i])))
	}
}

func dragEvent(from, to fyne.Position) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)}
}

func (d *driver) drag(cells ...solver.Cell) {
	d.pull(cells...)
	d.DragEnd()
}

// clickTile clicks the last of the open picker's tiles for a correction.
func (d *driver) clickTile(slot solver.Slot, value int) {
	d.t.Helper()
	p := d.picker
	for i := len(p.tiles) - 1; i >= 0; i-- {
		if p.tiles[i].Choice == (gesture.Choice{Slot: slot, Value: value}) {
			place := p.origin.Add(p.tiles[i].place.Center().Mul(p.pitch))
			test.TapAt(d.Board, positionOf(place))
			return
		}
	}
	d.t.Fatalf("the picker does not offer %d for %v", value, slot)
}

func (d *driver) chip(text string) *chip {
	d.t.Helper()
	for _, chip := range d.view.chips.shown {
		if chip.Text == text {
			return chip
		}
	}
	d.t.Fatalf("no chip says %q", text)
	return nil
}

func (d *driver) focus() fyne.Focusable {
	if d.window.Canvas().Focused() == nil {
		d.window.Canvas().FocusNext()
	}
	return d.window.Canvas().Focused()
}

func (d *driver) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		d.focus().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (d *driver) pressWithShift(keys ...fyne.KeyName) {
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	d.focus()
	d.KeyDown(shift)
	d.press(keys...)
	d.KeyUp(shift)
}

func (d *driver) write(text string) {
	for _, r := range text {
		d.focus().TypedRune(r)
	}
}

func (d *driver) equal(got, want any) {
	d.t.Helper()
	if !reflect.DeepEqual(got, want) {
		d.t.Fatalf("got %v, want %v", got, want)
	}
}

func (d *driver) holds(slot solver.Slot, want int) {
	d.t.Helper()
	d.equal(d.Scene().Board.Value(slot), want)
}

func (d *driver) shot() image.Image { return d.window.Canvas().Capture() }

const (
	up        = fyne.KeyUp
	down      = fyne.KeyDown
	left      = fyne.KeyLeft
	right     = fyne.KeyRight
	space     = fyne.KeySpace
	enter     = fyne.KeyReturn
	escape    = fyne.KeyEscape
	backspace = fyne.KeyBackspace
)

const (
	miniJSON    = `{"kind":"minisudoku","grid":["1.....","......","......","......","......","......"]}`
	queensJSON  = `{"kind":"queens","grid":["AABB","AABB","CCDD","CCDD"]}`
	tangoJSON   = `{"kind":"tango","grid":["S...","....","....","...."],"equal":[],"opposite":[]}`
	zipJSON     = `{"kind":"zip","rows":4,"cols":4,"numbers":[[0,0],[3,0]],"walls":[[0,1,1,1]]}`
	patchesJSON = `{"kind":"patches","rows":4,"cols":4,
		"clues":[{"at":[0,0],"area":8,"shape":"wide"},{"at":[3,3],"shape":"any"}]}`
	wendJSON = `{"kind":"wend","grid":["CAT#","OWLS","TWIN"],"lengths":[3,4,4]}`
)

package widgets

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	grids "puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// A hand works a board in a test window as a person would, and counts what the board reports.
type hand struct {
	*Board
	t       *testing.T
	window  fyne.Window
	reports int
}

func newHand(t *testing.T, mode Mode, scene Scene) *hand {
	test.NewTempApp(t)
	h := &hand{Board: NewBoard(mode), t: t}
	h.OnCorrect = func(board solver.Board) { h.reports++; h.equal(board, h.Scene().Board) }
	h.OnPlay = func(fill solver.Fill, _ Notes) { h.reports++; h.equal(fill, h.Scene().Fill) }
	h.SetScene(scene)
	h.window = test.NewTempWindow(t, h.Board)
	h.window.SetPadded(false)
	h.window.Resize(fyne.NewSize(360, 440))
	return h
}

func parse(t testing.TB, data string) solver.Puzzle {
	t.Helper()
	puzzle, err := grids.Parse([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func (h *hand) middle(cell solver.Cell) fyne.Position {
	return h.PositionOf(float64(cell.Col)+0.5, float64(cell.Row)+0.5)
}

func (h *hand) click(cells ...solver.Cell) {
	for _, cell := range cells {
		test.TapAt(h.Board, h.middle(cell))
	}
}

func (h *hand) clickAt(x, y float64) { test.TapAt(h.Board, h.PositionOf(x, y)) }

func (h *hand) rightClick(cell solver.Cell) { test.TapSecondaryAt(h.Board, h.middle(cell)) }

func (h *hand) hover(cell solver.Cell) { test.MoveMouse(h.window.Canvas(), h.middle(cell)) }

// pull presses on the first cell and jumps to each of the others, without letting go.
func (h *hand) pull(cells ...solver.Cell) {
	for i := 1; i < len(cells); i++ {
		from, to := h.middle(cells[i-1]), h.middle(cells[i])
		h.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	}
}

func (h *hand) drag(cells ...solver.Cell) {
	h.pull(cells...)
	h.DragEnd()
}

// clickTile clicks the last of the open picker's tiles for a correction.
func (h *hand) clickTile(slot solver.Slot, value int) {
	h.t.Helper()
	p := h.picker
	for i := len(p.tiles) - 1; i >= 0; i-- {
		if p.tiles[i].choice == (choice{slot, value}) {
			place := p.origin.Add(p.tiles[i].place.Center().Mul(p.pitch))
			test.TapAt(h.Board, fyne.NewPos(float32(place.X), float32(place.Y)))
			return
		}
	}
	h.t.Fatalf("the picker does not offer %d for %v", value, slot)
}

func (h *hand) chip(text string) *chip {
	h.t.Helper()
	for _, chip := range h.view.chips.shown {
		if chip.text == text {
			return chip
		}
	}
	h.t.Fatalf("no chip says %q", text)
	return nil
}

func (h *hand) focus() fyne.Focusable {
	if h.window.Canvas().Focused() == nil {
		h.window.Canvas().FocusNext()
	}
	return h.window.Canvas().Focused()
}

func (h *hand) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		h.focus().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (h *hand) pressWithShift(keys ...fyne.KeyName) {
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	h.focus()
	h.KeyDown(shift)
	h.press(keys...)
	h.KeyUp(shift)
}

func (h *hand) write(text string) {
	for _, r := range text {
		h.focus().TypedRune(r)
	}
}

func (h *hand) equal(got, want any) {
	h.t.Helper()
	if !reflect.DeepEqual(got, want) {
		h.t.Fatalf("got %v, want %v", got, want)
	}
}

func (h *hand) holds(slot solver.Slot, want int) {
	h.t.Helper()
	h.equal(h.Scene().Board.Value(slot), want)
}

func (h *hand) shot() image.Image { return h.window.Canvas().Capture() }

const (
	up, down, left, right = fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight
	space, enter, escape  = fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape
	backspace             = fyne.KeyBackspace
)

const (
	miniJSON    = `{"kind":"minisudoku","grid":["1.....","......","......","......","......","......"]}`
	queensJSON  = `{"kind":"queens","grid":["AABB","AABB","CCDD","CCDD"]}`
	tangoJSON   = `{"kind":"tango","grid":["S...","....","....","...."],"equal":[],"opposite":[]}`
	zipJSON     = `{"kind":"zip","rows":4,"cols":4,"numbers":[[0,0],[3,0]],"walls":[[0,1,1,1]]}`
	patchesJSON = `{"kind":"patches","rows":4,"cols":4,"clues":[{"at":[0,0],"area":8,"shape":"wide"},{"at":[3,3],"shape":"any"}]}`
	wendJSON    = `{"kind":"wend","grid":["CAT#","OWLS","TWIN"],"lengths":[3,4,4]}`
)

package widgets

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A Board shows a board of any game. It shows a gesture's outcome at once, and
// reports it when the gesture ends, so that a drag is one step to undo.
type Board struct {
	widget.BaseWidget

	// OnCorrect receives the new givens in Correct mode.
	OnCorrect func(solver.Board)
	// OnEraseOpen receives the slot in which Delete found no given, in Correct mode.
	OnEraseOpen func(solver.Slot)
	// OnPlay receives the new entries in Play mode.
	OnPlay func(solver.Fill, Notes)
	// OnRune receives the typed characters that mean nothing on this board.
	OnRune func(rune)
	// Noting makes typed digits pencil marks, in the games that have them.
	Noting bool
	// RoomForNumbers keeps a strip over the board and on its left, for a scene that is Numbered.
	RoomForNumbers bool

	mode     Mode
	scene    Scene
	gestures gesture.Set
	tool     gesture.Tool // the gestures of the mode
	view     *view

	disabled bool

	cursor  solver.Slot
	focused bool
	trail   trail
	picker  *picker // nil while none is open
	cycle   valueCycle

	typedDigit  bool // the last thing done was to type a digit at the cursor
	cursorMoved bool // since a hint lit its cells
	shifted     bool
}

// NewBoard returns a widget that is blank until it is given a scene.
func NewBoard(mode Mode) *Board {
	b := &Board{mode: mode, cursor: solver.At(solver.Cell{})}
	b.view = newView(b)
	b.ExtendBaseWidget(b)
	return b
}

// SetScene replaces all that is drawn. On a board of the same game and size, a gesture under way goes on.
func (b *Board) SetScene(scene Scene) {
	if !sameShape(b.scene.Board, scene.Board) {
		b.startOver(scene.Board)
	}
	if !slices.Equal(scene.hinted(), b.scene.hinted()) {
		b.cursorMoved = false
	}
	b.scene = scene
	b.redraw()
}

// startOver drops all that belonged to the board before, and takes up the gestures of another, which may be nil.
func (b *Board) startOver(board solver.Board) {
	b.dropGesture()
	b.cycle = valueCycle{}
	b.moveCursor(solver.At(solver.Cell{}))
	b.view.hoverOver(solver.Slot{})

	b.gestures = gesture.Set{}
	if board != nil {
		b.gestures = marks.GesturesOf(board.Kind())
	}
	switch b.mode {
	case Correct:
		b.tool = b.gestures.Correct
	case Play:
		b.tool = b.gestures.Play
	}
}

// dropGesture closes the picker and forgets the trail.
func (b *Board) dropGesture() {
	b.picker = nil
	b.trail = trail{}
}

func sameShape(a, b solver.Board) bool {
	if a == nil || b == nil {
		return false
	}
	rows, cols := a.Size()
	otherRows, otherCols := b.Size()
	return a.Kind() == b.Kind() && rows == otherRows && cols == otherCols
}

// Scene returns what is drawn, less any gesture under way.
func (b *Board) Scene() Scene { return b.scene }

// Help says in a sentence or two how the board is worked, by mouse and by keyboard.
func (b *Board) Help() string { return b.tool.Help }

// Keypad returns the characters that the board cannot be worked without. A screen
// offers them as buttons for the mouse, which call TypedRune.
func (b *Board) Keypad() string {
	if b.tool.Keypad == nil {
		return ""
	}
	return b.tool.Keypad(b.scene.Board)
}

// ActAt does what a click would do x cells right of the board's top left corner and y cells below it.
func (b *Board) ActAt(x, y float64) {
	if !b.active() {
		return
	}
	slot, found := b.slotAt(paint.Pt(x, y))
	if found {
		b.takeFocus()
		b.act(slot)
	} else {
		b.picker = nil
		b.endTrail()
	}
}

// Select moves the keyboard cursor to a slot and takes the focus.
func (b *Board) Select(slot solver.Slot) {
	if b.active() && b.scene.Board.Values(slot) > 0 {
		b.dropGesture()
		b.moveCursor(slot)
		b.takeFocus()
		b.redraw()
	}
}

// PositionOf returns where a point of the board, in cells, lies within the widget.
func (b *Board) PositionOf(x, y float64) fyne.Position { return b.view.positionOf(paint.Pt(x, y)) }

// Footer returns the height that the chips under the board take in a widget of some width.
func (b *Board) Footer(width float32) float32 {
	_, height := b.view.chips.flow(width)
	return height
}

// Disabled reports whether gestures do nothing. Tab passes over such a board.
func (b *Board) Disabled() bool { return !b.active() }

// Disable makes gestures do nothing, as in Watch mode.
func (b *Board) Disable() {
	b.disabled = true
	b.dropGesture()
	b.redraw()
}

// Enable undoes Disable.
func (b *Board) Enable() {
	b.disabled = false
	b.redraw()
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	b.view.Refresh()
	return b.view
}

func (b *Board) active() bool { return !b.disabled && b.tool.Help != "" }

func (b *Board) redraw() {
	b.view.stale = true
	b.Refresh()
}

func (b *Board) takeFocus() {
	surface := fyne.CurrentApp().Driver().CanvasForObject(b)
	if surface != nil && surface.Focused() != b {
		surface.Focus(b)
	}
}

func (b *Board) moveCursor(to solver.Slot) {
	b.cursor = to
	b.typedDigit = false
	b.cursorMoved = true
}

// act does what a click on a slot does, and Space with the cursor there.
func (b *Board) act(slot solver.Slot) {
	wasOpen := b.picker != nil && slot == b.cursor
	b.picker = nil
	b.moveCursor(slot)
	switch {
	case b.trail.held:
		b.continueTrail(slot.Cell)
	case wasOpen:
		b.redraw()
	case b.mode == Correct:
		b.offer(slot)
	case b.tool.Tap == nil:
		b.redraw()
	default:
		b.tap(slot.Cell)
	}
}

// tap plays a click on a cell. One that changes nothing starts a drag, in a game where clicks can make one.
func (b *Board) tap(cell solver.Cell) {
	changed := b.commit(b.tool.Tap(b.scene.state(), cell))
	if !changed && b.tool.Clicks != gesture.DragOnly {
		b.trail = trail{cells: []solver.Cell{cell}, held: true}
		b.redraw()
	}
}

// commit shows a gesture's outcome and reports it, unless it changes nothing.
func (b *Board) commit(after gesture.State) (changed bool) {
	before := b.scene.state()
	b.scene = b.scene.with(after)
	b.redraw()

	if b.mode == Correct {
		changed = len(solver.Changes(before.Board, after.Board)) > 0
		if changed && b.OnCorrect != nil {
			b.OnCorrect(after.Board)
		}
		return changed
	}
	changed = len(before.Fill.Differences(after.Fill)) > 0 || !maps.Equal(before.Notes, after.Notes)
	if changed && b.OnPlay != nil {
		b.OnPlay(after.Fill, after.Notes)
	}
	return changed
}

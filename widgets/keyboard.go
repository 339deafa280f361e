package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
)

var arrows = map[fyne.KeyName]solver.Cell{
	fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}, fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1},
}

// FocusGained implements fyne.Focusable.
func (b *Board) FocusGained() {
	b.focused = true
	b.redraw()
}

// FocusLost implements fyne.Focusable.
func (b *Board) FocusLost() {
	b.focused = false
	b.shifted = false
	b.dropGesture()
	b.redraw()
}

// KeyDown implements desktop.Keyable.
func (b *Board) KeyDown(event *fyne.KeyEvent) { b.shifted = b.shifted || isShift(event) }

// KeyUp implements desktop.Keyable. Letting go of Shift ends the drag that it made.
func (b *Board) KeyUp(event *fyne.KeyEvent) {
	if !isShift(event) {
		return
	}
	b.shifted = false
	if len(b.trail.cells) > 0 && !b.trail.held && !b.view.dragging {
		b.endTrail()
	}
}

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}

// TypedKey implements fyne.Focusable.
func (b *Board) TypedKey(event *fyne.KeyEvent) {
	if !b.active() {
		return
	}
	switch event.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		b.step(arrows[event.Name])
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		if b.picker != nil {
			b.pick()
		} else if b.tool.Head == nil {
			b.act(b.cursor)
		}
	case fyne.KeyBackspace, fyne.KeyDelete:
		b.erase()
	case fyne.KeyEscape:
		b.escape(event)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Board) TypedRune(typed rune) {
	if !b.active() {
		return
	}
	used := b.spell(typed) || b.enter(typed)
	if !used && b.OnRune != nil {
		b.OnRune(typed)
	}
}

// spell lengthens the trail by a letter, and reports whether it could.
func (b *Board) spell(letter rune) bool {
	if b.tool.Spell == nil {
		return false
	}
	cells := b.tool.Spell(b.scene.state(), b.trail.cells, letter)
	if cells != nil {
		b.trail = trail{cells: cells, held: true}
		b.moveCursor(solver.At(gesture.Last(cells)))
		b.redraw()
	}
	return cells != nil
}

// enter types a character at the cursor, and reports whether it meant anything.
func (b *Board) enter(typed rune) bool {
	if b.tool.Type == nil {
		return false
	}
	key := gesture.Key{Rune: typed, AfterDigit: b.typedDigit, Noting: b.Noting}
	after, meant := b.tool.Type(b.scene.state(), b.cursor, key)
	if !meant {
		return false
	}
	_, b.typedDigit = key.Digit()
	b.picker = nil
	if b.tool.Advances && !b.isOffBoard(b.cursor) {
		b.advanceCursor()
	}
	b.commit(after)
	return true
}

// advanceCursor goes to the next cell in reading order, if there is one.
func (b *Board) advanceCursor() {
	next := b.cursor.Cell.Right()
	if !next.In(b.scene.Board.Size()) {
		next = solver.Cell{Row: next.Row + 1}
	}
	if next.In(b.scene.Board.Size()) {
		b.moveCursor(solver.At(next))
	}
}

// step takes an arrow key. With Shift it drags, or where there is nothing to drag, acts on the edge that way.
func (b *Board) step(by solver.Cell) {
	from := b.cursor.Cell
	if b.tool.Head != nil {
		from = b.tool.Head(b.scene.state())
	}
	to := moved(from, by)
	edge, _ := solver.Between(from, to).Slot()
	switch {
	case b.picker != nil:
		b.picker.step(by)
		b.view.showPicker()
	case b.tool.Head != nil:
		b.commit(b.tool.Drag(b.scene.state(), []solver.Cell{from, to}))
	case len(b.trail.cells) > 0:
		b.extendTrail(b.within(to))
	case b.shifted && b.tool.Drag != nil && !b.isOffBoard(b.cursor):
		b.trail.cells = []solver.Cell{from}
		b.extendTrail(b.within(to))
	case b.shifted && b.mode == Correct && b.scene.Board.Values(edge) > 0:
		b.offer(edge)
	default:
		// From an edge, a step up or left ends in the cell on that side of it.
		if onEdge, ok := b.cursor.Edge(); ok && onEdge.A == moved(onEdge.B, by) {
			to = onEdge.A
		}
		b.moveCursor(solver.At(b.within(to)))
		b.redraw()
	}
}

func (b *Board) erase() {
	b.picker = nil
	b.typedDigit = false
	switch steps := len(b.trail.cells); {
	case steps > 1 && b.tool.Clicks == gesture.OnEachCell:
		b.trail.cells = b.trail.cells[:steps-1]
		b.moveCursor(solver.At(gesture.Last(b.trail.cells)))
	case steps > 0:
		b.trail = trail{}
	case b.tool.Erase != nil:
		erased := b.commit(b.tool.Erase(b.scene.state(), b.cursor))
		if !erased && b.mode == Correct && b.OnEraseOpen != nil {
			b.OnEraseOpen(b.cursor)
		}
	}
	b.redraw()
}

// escape drops what is under way. With nothing to drop the key is the window's.
func (b *Board) escape(event *fyne.KeyEvent) {
	if b.picker != nil || len(b.trail.cells) > 0 {
		b.dropGesture()
		b.redraw()
		return
	}
	surface := fyne.CurrentApp().Driver().CanvasForObject(b)
	if b.focused && surface != nil && surface.OnTypedKey() != nil {
		surface.OnTypedKey()(event)
	}
}

func moved(cell, by solver.Cell) solver.Cell {
	return solver.Cell{Row: cell.Row + by.Row, Col: cell.Col + by.Col}
}

func (b *Board) isOffBoard(slot solver.Slot) bool {
	return slices.Contains(b.gestures.OffBoard, slot.Part)
}

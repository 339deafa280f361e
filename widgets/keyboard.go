package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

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
	b.focused, b.shifted, b.picker, b.trail = false, false, nil, trail{}
	b.redraw()
}

// KeyDown implements desktop.Keyable.
func (b *Board) KeyDown(event *fyne.KeyEvent) { b.shifted = b.shifted || isShift(event) }

// KeyUp implements desktop.Keyable. Letting go of Shift ends the drag that it made.
func (b *Board) KeyUp(event *fyne.KeyEvent) {
	if !isShift(event) {
		return
	}
	if b.shifted = false; len(b.trail.cells) > 0 && !b.trail.held && !b.view.dragging {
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
		} else if b.tool.head == nil {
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
	if b.active() && !b.spell(typed) && !b.enter(typed) && b.OnRune != nil {
		b.OnRune(typed)
	}
}

func (b *Board) spell(letter rune) bool {
	if b.tool.spell == nil {
		return false
	}
	cells := b.tool.spell(b.scene, b.trail.cells, letter)
	if cells != nil {
		b.trail = trail{cells: cells, held: true}
		b.moveCursor(solver.At(last(cells)))
		b.redraw()
	}
	return cells != nil
}

func (b *Board) enter(typed rune) bool {
	if b.tool.typed == nil {
		return false
	}
	k := key{rune: typed, follows: b.counted, noting: b.Noting}
	after, meant := b.tool.typed(b.scene, b.cursor, k)
	if !meant {
		return false
	}
	_, b.counted = k.digit()
	if b.picker = nil; b.tool.advances && !b.isAside(b.cursor) {
		next := b.cursor.Cell.Right()
		if !next.In(b.scene.Board.Size()) {
			next = solver.Cell{Row: next.Row + 1}
		}
		if next.In(b.scene.Board.Size()) {
			b.moveCursor(solver.At(next))
		}
	}
	b.commit(after)
	return true
}

// step takes an arrow key. With Shift it drags, or where there is nothing to drag, acts on the edge that way.
func (b *Board) step(by solver.Cell) {
	from := b.cursor.Cell
	if b.tool.head != nil {
		from = b.tool.head(b.scene)
	}
	to := solver.Cell{Row: from.Row + by.Row, Col: from.Col + by.Col}
	edge, _ := solver.Between(from, to).Slot()
	switch {
	case b.picker != nil:
		b.picker.step(by)
		b.view.showPicker()
	case b.tool.head != nil:
		b.commit(b.tool.drag(b.scene, []solver.Cell{from, to}))
	case len(b.trail.cells) > 0:
		b.extendTrail(b.within(to))
	case b.shifted && b.tool.drag != nil && !b.isAside(b.cursor):
		b.trail.cells = []solver.Cell{from}
		b.extendTrail(b.within(to))
	case b.shifted && b.mode == Correct && b.scene.Board.Values(edge) > 0:
		b.offer(edge)
	default:
		if onEdge, is := b.cursor.Edge(); is && onEdge.A == (solver.Cell{Row: onEdge.B.Row + by.Row, Col: onEdge.B.Col + by.Col}) {
			to = onEdge.A
		}
		b.moveCursor(solver.At(b.within(to)))
		b.redraw()
	}
}

func (b *Board) erase() {
	b.picker, b.counted = nil, false
	switch steps := len(b.trail.cells); {
	case steps > 1 && b.tool.reach == stepwise:
		b.trail.cells = b.trail.cells[:steps-1]
		b.moveCursor(solver.At(last(b.trail.cells)))
	case steps > 0:
		b.trail = trail{}
	case b.tool.erase != nil:
		b.commit(b.tool.erase(b.scene, b.cursor))
	}
	b.redraw()
}

// escape drops what is under way. With nothing to drop the key is the window's.
func (b *Board) escape(event *fyne.KeyEvent) {
	if b.picker != nil || len(b.trail.cells) > 0 {
		b.picker, b.trail = nil, trail{}
		b.redraw()
	} else if surface := fyne.CurrentApp().Driver().CanvasForObject(b); b.focused && surface != nil && surface.OnTypedKey() != nil {
		surface.OnTypedKey()(event)
	}
}

func (b *Board) isAside(slot solver.Slot) bool { return slices.Contains(b.game.asides, slot.Part) }

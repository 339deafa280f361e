package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// A duelDrag is a press that has moved.
type duelDrag struct {
	from, over solver.Cell
	holding    bool // a piece follows the pointer
}

// PositionOf returns where the middle of a square lies in the widget.
func (b *DuelBoard) PositionOf(cell solver.Cell) fyne.Position { return b.view.middleOf(cell) }

// Tapped implements fyne.Tappable.
func (b *DuelBoard) Tapped(event *fyne.PointEvent) {
	cell := b.view.cellAt(event.Position)
	b.cursor = onBoard(cell)
	b.click(cell)
	b.view.hoverOver(cell)
}

// TappedSecondary gives up a half-made move, or a planned one.
func (b *DuelBoard) TappedSecondary(*fyne.PointEvent) {
	if b.drag != nil {
		b.drag.holding = false
	}
	b.follow(nil)
	if b.scene.Planned != nil {
		b.OnUnplan()
	}
}

// Dragged implements fyne.Draggable.
func (b *DuelBoard) Dragged(event *fyne.DragEvent) {
	if b.drag == nil {
		from := b.view.cellAt(event.Position.Subtract(event.Dragged))
		b.drag = &duelDrag{from: from, holding: b.canPick(from)}
		if b.drag.holding && !b.Jumping() {
			b.follow([]solver.Cell{from})
		}
	}
	b.drag.over = b.view.cellAt(event.Position)
	if b.drag.holding {
		b.view.carry(b.drag.from, event.Position)
		b.view.hoverOver(b.drag.over)
	}
}

// DragEnd implements fyne.Draggable.
func (b *DuelBoard) DragEnd() {
	drag := b.drag
	b.drag = nil
	b.view.hoverOver(offBoard)
	if drag == nil {
		return
	}
	stayed := drag.over == drag.from
	stuck := len(b.scene.Moves) > 0 && b.isOwn(drag.from) && !b.canPick(drag.from)
	switch {
	case !drag.holding && (stayed || stuck):
		b.click(drag.from) // an unsteady click, or a pull at a piece that cannot move
	case !drag.holding || stayed:
		b.view.update()
	default:
		b.drop(drag.over)
	}
}

// drop lets go of the piece in hand over a square.
func (b *DuelBoard) drop(cell solver.Cell) {
	advanced := b.advance(cell)
	if advanced {
		return
	}
	if !b.Jumping() {
		b.path = nil
	}
	b.view.update()
	b.OnRefused()
}

// MouseIn implements desktop.Hoverable.
func (b *DuelBoard) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (b *DuelBoard) MouseMoved(event *desktop.MouseEvent) {
	b.stretchSketch(b.view.cellAt(event.Position))
	b.view.hoverOver(b.view.cellAt(event.Position))
}

// MouseOut implements desktop.Hoverable.
func (b *DuelBoard) MouseOut() {
	b.stretchSketch(offBoard)
	b.view.hoverOver(offBoard)
}

// FocusGained implements fyne.Focusable.
// A click does not take the focus, which leaves the arrow keys to the move list.
func (b *DuelBoard) FocusGained() {
	b.focused = true
	b.view.update()
}

// FocusLost implements fyne.Focusable.
func (b *DuelBoard) FocusLost() {
	b.focused = false
	b.view.update()
}

// TypedRune implements fyne.Focusable.
func (b *DuelBoard) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (b *DuelBoard) TypedKey(event *fyne.KeyEvent) {
	step, isArrow := arrows[event.Name]
	switch {
	case isArrow:
		if b.scene.Flipped {
			step = solver.Cell{Row: -step.Row, Col: -step.Col}
		}
		b.cursor = onBoard(moved(b.cursor, step))
		b.view.update()
	case event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		b.click(b.cursor)
	case event.Name == fyne.KeyEscape && b.path != nil:
		b.follow(nil)
	default:
		b.OnKey(event)
	}
}

var offBoard = solver.Cell{Row: -1}

func onBoard(cell solver.Cell) solver.Cell {
	return solver.Cell{Row: min(max(cell.Row, 0), duel.Size-1), Col: min(max(cell.Col, 0), duel.Size-1)}
}

package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(event *fyne.PointEvent) {
	if b.picker != nil && b.picker.covers(event.Position) {
		if b.picker.pointAt(event.Position) {
			b.pick()
		}
		return
	}
	at := b.view.pointAt(event.Position)
	b.ActAt(at.X, at.Y)
}

// TappedSecondary implements fyne.SecondaryTappable. It erases, where a game has no better use for it.
func (b *Board) TappedSecondary(event *fyne.PointEvent) {
	slot, found := b.slotAt(b.view.pointAt(event.Position))
	if !found {
		return
	}
	b.Select(slot)
	if b.tool.TapSecondary != nil {
		b.commit(b.tool.TapSecondary(b.scene.state(), slot.Cell))
	} else {
		b.erase()
	}
}

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(event *fyne.DragEvent) {
	if !b.view.dragging {
		b.view.dragging = true
		b.view.pressed = event.Position.Subtract(event.Dragged)
		b.view.travelled = false
	}
	start, onBoard := b.slotAt(b.view.pointAt(b.view.pressed))
	if !onBoard || b.picker != nil && b.picker.covers(b.view.pressed) {
		return
	}
	from := b.cellNearest(b.view.pressed)
	to := b.cellNearest(event.Position)
	if !b.view.travelled && to != from && (b.tool.Drag != nil || start.Part == solver.Content) {
		b.view.travelled = true
		b.view.hoverOver(solver.Slot{})
		b.Select(solver.At(from))
		b.trail = trail{cells: []solver.Cell{from}}
	}
	if len(b.trail.cells) > 0 && b.view.travelled {
		b.extendTrail(to)
	}
}

// DragEnd implements fyne.Draggable. A drag that never left its cell is a click by an unsteady hand.
func (b *Board) DragEnd() {
	if !b.view.dragging {
		return
	}
	b.view.dragging = false
	if b.view.travelled {
		b.endTrail()
	} else {
		b.Tapped(&fyne.PointEvent{Position: b.view.pressed})
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(event *desktop.MouseEvent) {
	slot, found := b.slotAt(b.view.pointAt(event.Position))
	switch {
	case b.picker != nil && b.picker.covers(event.Position):
		slot = solver.Slot{}
		before := b.picker.at
		b.picker.pointAt(event.Position)
		if b.picker.at != before {
			b.view.showPicker()
		}
	case b.view.dragging:
		slot = solver.Slot{}
	case found && b.trail.held && b.tool.Clicks == gesture.OnEachEnd:
		b.extendTrail(slot.Cell)
	}
	b.view.hoverOver(slot)
}

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() { b.view.hoverOver(solver.Slot{}) }

// slotAt returns the slot that a gesture at a point of the board is meant for.
func (b *Board) slotAt(point paint.Point) (solver.Slot, bool) {
	cell := marks.CellAt(point)
	if !b.active() || !cell.In(b.scene.Board.Size()) {
		return solver.Slot{}, false
	}
	for _, next := range cell.Neighbours() {
		edge, _ := solver.Between(cell, next).Slot()
		if b.mode == Correct && b.scene.Board.Values(edge) > 0 && marks.Place(edge).Contains(point) {
			return edge, true
		}
	}
	return solver.At(cell), true
}

func (b *Board) cellNearest(position fyne.Position) solver.Cell {
	return b.within(marks.CellAt(b.view.pointAt(position)))
}

func (b *Board) within(cell solver.Cell) solver.Cell {
	rows, cols := b.scene.Board.Size()
	return solver.Cell{Row: min(max(cell.Row, 0), rows-1), Col: min(max(cell.Col, 0), cols-1)}
}

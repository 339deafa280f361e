package widgets

import (
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
)

// draw paints the scene, back to front.
func (b *Board) draw(c paint.Canvas, dark bool) {
	scene := b.shown()
	sheet := marks.NewSheet(c, scene.Board, scene.Colors, dark)
	sheet.UseIcons(scene.Icons)
	sheet.Ground()
	if b.cursorShown() && b.mode == Play && !b.cursorYields(scene) {
		sheet.CursorAid(scene.Fill, b.cursor.Cell)
	}
	sheet.Heat(scene.Heat)
	sheet.Stripes(scene.Clashes)

	sheet.Known(scene.Diagram.Known, scene.Fill)
	sheet.Figures(scene.Fill)
	for cell, digits := range scene.Notes {
		if scene.Fill.Marks[cell] == 0 && len(scene.Diagram.Known.Candidates) == 0 {
			sheet.Notes(cell, digits)
		}
	}
	sheet.Dim(scene.Look)
	sheet.Frame()

	sheet.Clash(scene.Clashes)
	sheet.Outline(scene.Look)
	sheet.Outline(scene.Lit)
	sheet.Diagram(scene.Diagram, scene.Fill)
	sheet.Flags(scene.Differences)
	b.drawCursor(sheet, scene)
	for _, slot := range scene.Doubts {
		if !b.isOffBoard(slot) {
			sheet.Doubt(slot)
		}
	}
}

func (b *Board) cursorShown() bool { return b.focused && b.active() && !b.isOffBoard(b.cursor) }

// cursorYields reports whether the cursor is left out until it moves, since it would pass for a part of a hint.
func (b *Board) cursorYields(scene Scene) bool { return len(scene.hinted()) > 0 && !b.cursorMoved }

// drawCursor shows where the next gesture will act.
func (b *Board) drawCursor(sheet *marks.Sheet, scene Scene) {
	if b.mode == Play && len(b.trail.cells) > 0 {
		drawn := sheet.TrailAid(b.trail.cells)
		if drawn {
			return
		}
	}
	switch {
	case !b.cursorShown(), b.cursorYields(scene):
	case b.tool.Head != nil:
		sheet.Head(b.tool.Head(scene.state()))
	default:
		sheet.Cursor(b.cursor)
	}
}

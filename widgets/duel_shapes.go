package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// shapeTints holds the colour of each of a shape's letters.
var shapeTints = map[byte]paint.Color{
	'G': paint.Hex(0x15781B),
	'R': paint.Hex(0xA82020),
	'B': paint.Hex(0x1A4FB0),
	'Y': paint.Hex(0xE68F00),
}

// shapeColour follows Lichess: green, with Shift or Control red, with Alt blue, and with both yellow.
func shapeColour(held fyne.KeyModifier) byte {
	red := held&(fyne.KeyModifierShift|fyne.KeyModifierControl) != 0
	blue := held&fyne.KeyModifierAlt != 0
	switch {
	case red && blue:
		return 'Y'
	case red:
		return 'R'
	case blue:
		return 'B'
	}
	return 'G'
}

// MouseDown begins a shape at a press of the right button, unless that is to give a move up.
func (b *DuelBoard) MouseDown(event *desktop.MouseEvent) {
	cell := b.view.cellAt(event.Position)
	givesUp := b.path != nil || b.scene.Planned != nil
	b.sketch = nil
	if event.Button == desktop.MouseButtonSecondary && !givesUp && cell.In(duel.Size, duel.Size) {
		b.sketch = &duel.Shape{From: cell, To: cell, Colour: shapeColour(event.Modifier)}
	}
}

// MouseUp finishes a shape.
func (b *DuelBoard) MouseUp(event *desktop.MouseEvent) {
	if b.sketch == nil {
		return
	}
	shape := *b.sketch
	shape.To = onBoard(b.view.cellAt(event.Position))
	b.sketch = nil
	b.OnShape(shape)
	b.view.update()
}

// stretchSketch has the shape in hand follow the pointer. Off the board it is given up.
func (b *DuelBoard) stretchSketch(to solver.Cell) {
	if b.sketch == nil || b.sketch.To == to {
		return
	}
	b.sketch.To = to
	if !to.In(duel.Size, duel.Size) {
		b.sketch = nil
	}
	b.view.update()
}

func drawShape(c paint.Canvas, shape duel.Shape) {
	tint := shapeTints[shape.Colour].Alpha(0.75)
	if shape.From == shape.To {
		c.Stroke(paint.Circle(marks.Center(shape.From), 0.45), 0.07, tint)
	} else {
		marks.Arrow(c, []solver.Cell{shape.From, shape.To}, tint)
	}
}

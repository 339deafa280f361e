package solve

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
)

// The box lies on the user's picture, so its colours do not follow the theme.
var (
	boxInk   = color.NRGBA{R: 0xFF, G: 0x2D, B: 0x87, A: 0xFF}
	boxShade = color.NRGBA{A: 0x80}
)

const (
	grabReach    = 14  // how near a corner, in Fyne's units, a drag must start to move it
	handleRadius = 6   // of a corner's handle, which lies well within that reach
	minCellSide  = 4   // pixels; a box with smaller cells is a slip of the pointer
	keySteps     = 300 // presses of an arrow key cross the picture
)

var arrowDirections = map[fyne.KeyName]image.Point{
	fyne.KeyLeft:  {X: -1},
	fyne.KeyRight: {X: 1},
	fyne.KeyUp:    {Y: -1},
	fyne.KeyDown:  {Y: 1},
}

// A boxEditor shows a whole picture, and a box of cells on it. A drag draws the box, or moves the
// corner that it starts on. The arrow keys move the box, and with Shift its lower right corner.
type boxEditor struct {
	widget.BaseWidget
	changed, done func()

	view  *pictureView
	marks *fyne.Container

	box              image.Rectangle // in the picture's pixels
	rows, cols       int
	anchor           *image.Point // the corner that stays, during a drag
	focused, shifted bool
}

func newBoxEditor(host *screen.Host, changed, done func()) *boxEditor {
	b := &boxEditor{changed: changed, done: done, view: newPictureView(host), marks: container.NewWithoutLayout()}
	b.view.onPlaced = b.draw
	b.ExtendBaseWidget(b)
	return b
}

func (b *boxEditor) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(b.view, b.marks))
}

func (b *boxEditor) open(picture *image.RGBA, box image.Rectangle) {
	b.view.clear()
	b.box = box
	b.marks.Objects = nil
	if picture != nil {
		b.box = box.Intersect(picture.Rect)
		b.view.show(picture.Rect, newCrop(picture, picture.Rect).plain)
	}
}

func (b *boxEditor) divide(rows, cols int) {
	b.rows, b.cols = rows, cols
	b.draw()
}

// usable reports whether the box is large enough to be meant.
func (b *boxEditor) usable() bool {
	return b.box.Dx() >= minCellSide*b.cols && b.box.Dy() >= minCellSide*b.rows
}

func (b *boxEditor) pixelAt(position fyne.Position) image.Point {
	point := b.view.pointAt(position)
	whole := b.view.part
	x := min(max(int(math.Round(point.X)), whole.Min.X), whole.Max.X)
	y := min(max(int(math.Round(point.Y)), whole.Min.Y), whole.Max.Y)
	return image.Pt(x, y)
}

func (b *boxEditor) positionOf(pixel image.Point) fyne.Position {
	return b.view.positionOf(vision.Point{X: float64(pixel.X), Y: float64(pixel.Y)})
}

// corners lists the box's corners in turn, so that each is two places from its opposite.
func (b *boxEditor) corners() [4]image.Point {
	return [4]image.Point{b.box.Min, {b.box.Max.X, b.box.Min.Y}, b.box.Max, {b.box.Min.X, b.box.Max.Y}}
}

func (b *boxEditor) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (b *boxEditor) Dragged(event *fyne.DragEvent) {
	if b.view.image.Image == nil {
		return
	}
	if b.anchor == nil {
		b.anchor = new(b.anchorFor(event.Position.Subtract(event.Dragged)))
	}
	b.box = image.Rectangle{Min: *b.anchor, Max: b.pixelAt(event.Position)}.Canon()
	b.draw()
}

// anchorFor returns the corner opposite the one that a drag starts on, or else the start itself.
func (b *boxEditor) anchorFor(start fyne.Position) image.Point {
	anchor := b.pixelAt(start)
	corners := b.corners()
	for i, corner := range corners {
		gap := b.positionOf(corner).Subtract(start)
		if b.usable() && math.Hypot(float64(gap.X), float64(gap.Y)) < grabReach {
			anchor = corners[(i+2)%4]
		}
	}
	return anchor
}

func (b *boxEditor) DragEnd() {
	b.anchor = nil
	b.changed()
}

func (b *boxEditor) FocusGained() {
	b.focused = true
	b.draw()
}

func (b *boxEditor) FocusLost() {
	b.focused = false
	b.shifted = false
	b.draw()
}

func (b *boxEditor) TypedRune(rune) {}

func (b *boxEditor) KeyDown(event *fyne.KeyEvent) { b.shifted = b.shifted || isShift(event) }
func (b *boxEditor) KeyUp(event *fyne.KeyEvent)   { b.shifted = b.shifted && !isShift(event) }

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}

func (b *boxEditor) TypedKey(event *fyne.KeyEvent) {
	direction, moves := arrowDirections[event.Name]
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		b.done()
	}
	if !moves {
		return
	}
	whole := b.view.part
	step := direction.Mul(max(whole.Dx()/keySteps, whole.Dy()/keySteps, 1))
	moved := b.box.Add(step)
	switch {
	case b.box.Empty():
		moved = whole.Inset(min(whole.Dx(), whole.Dy()) / 4)
	case b.shifted:
		moved.Min = b.box.Min
	}
	if !moved.Empty() && moved.In(whole) {
		b.box = moved
		b.draw()
		b.changed()
	}
}

// draw shades all but the box, and rules its cells.
func (b *boxEditor) draw() {
	b.marks.Objects = nil
	defer b.marks.Refresh()
	if b.view.image.Image == nil {
		return
	}
	start := b.positionOf(b.view.part.Min)
	end := b.positionOf(b.view.part.Max)
	if b.focused {
		outline(b.addMark(color.Transparent, start.X-2, start.Y-2, end.X+2, end.Y+2))
	}
	if b.box.Empty() || b.rows == 0 {
		return
	}

	from := b.positionOf(b.box.Min)
	to := b.positionOf(b.box.Max)
	b.addMark(boxShade, start.X, start.Y, end.X, from.Y)
	b.addMark(boxShade, start.X, to.Y, end.X, end.Y)
	b.addMark(boxShade, start.X, from.Y, from.X, to.Y)
	b.addMark(boxShade, to.X, from.Y, end.X, to.Y)
	b.ruleCells(from, to)
	for _, corner := range b.corners() {
		at := b.positionOf(corner)
		outline(b.addMark(color.White, at.X-handleRadius, at.Y-handleRadius, at.X+handleRadius, at.Y+handleRadius))
	}
}

func (b *boxEditor) ruleCells(from, to fyne.Position) {
	for row := range b.rows + 1 {
		y := from.Y + (to.Y-from.Y)*float32(row)/float32(b.rows)
		b.addMark(boxInk, from.X, y-0.5, to.X, y+0.5)
	}
	for col := range b.cols + 1 {
		x := from.X + (to.X-from.X)*float32(col)/float32(b.cols)
		b.addMark(boxInk, x-0.5, from.Y, x+0.5, to.Y)
	}
}

func (b *boxEditor) addMark(ink color.Color, left, top, right, bottom float32) *canvas.Rectangle {
	shape := canvas.NewRectangle(ink)
	kit.Place(shape, left, top, right-left, bottom-top)
	b.marks.Objects = append(b.marks.Objects, shape)
	return shape
}

func outline(shape *canvas.Rectangle) {
	shape.StrokeColor = boxInk
	shape.StrokeWidth = 2
	shape.CornerRadius = handleRadius
}

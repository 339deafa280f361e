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

// A boxer shows a whole picture, and a box of cells on it. A drag draws the box, or moves the
// corner that it starts on. The arrow keys move the box, and with Shift its lower right corner.
type boxer struct {
	widget.BaseWidget
	changed, done func()

	view  *pictureView
	marks *fyne.Container

	box              image.Rectangle // in the picture's pixels
	rows, cols       int
	anchor           *image.Point // the corner that stays, during a drag
	focused, shifted bool
}

func newBoxer(host *screen.Host, changed, done func()) *boxer {
	b := &boxer{changed: changed, done: done, view: newPictureView(host), marks: container.NewWithoutLayout()}
	b.view.onPlaced = b.draw
	b.ExtendBaseWidget(b)
	return b
}

func (b *boxer) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(b.view, b.marks))
}

func (b *boxer) open(picture *image.RGBA, box image.Rectangle) {
	b.view.clear()
	b.box, b.marks.Objects = box, nil
	if picture != nil {
		b.box = box.Intersect(picture.Rect)
		b.view.show(picture.Rect, cut(picture, picture.Rect).plain)
	}
}

func (b *boxer) divide(rows, cols int) {
	b.rows, b.cols = rows, cols
	b.draw()
}

// usable reports whether the box is large enough to be meant.
func (b *boxer) usable() bool { return b.box.Dx() >= 4*b.cols && b.box.Dy() >= 4*b.rows }

func (b *boxer) pixelAt(position fyne.Position) image.Point {
	point, whole := b.view.pointAt(position), b.view.part
	return image.Pt(min(max(int(math.Round(point.X)), whole.Min.X), whole.Max.X), min(max(int(math.Round(point.Y)), whole.Min.Y), whole.Max.Y))
}

func (b *boxer) positionOf(pixel image.Point) fyne.Position {
	return b.view.positionOf(vision.Point{X: float64(pixel.X), Y: float64(pixel.Y)})
}

// corners lists the box's corners in turn, so that each is two places from its opposite.
func (b *boxer) corners() [4]image.Point {
	return [4]image.Point{b.box.Min, {b.box.Max.X, b.box.Min.Y}, b.box.Max, {b.box.Min.X, b.box.Max.Y}}
}

func (b *boxer) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (b *boxer) Dragged(event *fyne.DragEvent) {
	if b.view.image.Image == nil {
		return
	}
	if b.anchor == nil {
		start := event.Position.Subtract(event.Dragged)
		b.anchor = new(b.pixelAt(start))
		for i, corner := range b.corners() {
			if gap := b.positionOf(corner).Subtract(start); b.usable() && math.Hypot(float64(gap.X), float64(gap.Y)) < 14 {
				b.anchor = new(b.corners()[(i+2)%4])
			}
		}
	}
	b.box = image.Rectangle{Min: *b.anchor, Max: b.pixelAt(event.Position)}.Canon()
	b.draw()
}

func (b *boxer) DragEnd() {
	b.anchor = nil
	b.changed()
}

func (b *boxer) FocusGained()   { b.focused = true; b.draw() }
func (b *boxer) FocusLost()     { b.focused, b.shifted = false, false; b.draw() }
func (b *boxer) TypedRune(rune) {}

func (b *boxer) KeyDown(event *fyne.KeyEvent) { b.shifted = b.shifted || isShift(event) }
func (b *boxer) KeyUp(event *fyne.KeyEvent)   { b.shifted = b.shifted && !isShift(event) }

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}

func (b *boxer) TypedKey(event *fyne.KeyEvent) {
	directions := map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}
	direction, moves := directions[event.Name]
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		b.done()
	}
	if !moves {
		return
	}
	whole := b.view.part
	step := direction.Mul(max(whole.Dx()/300, whole.Dy()/300, 1))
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
func (b *boxer) draw() {
	b.marks.Objects = nil
	defer b.marks.Refresh()
	if b.view.image.Image == nil {
		return
	}
	add := func(ink color.Color, left, top, right, bottom float32) *canvas.Rectangle {
		shape := canvas.NewRectangle(ink)
		kit.Place(shape, left, top, right-left, bottom-top)
		b.marks.Objects = append(b.marks.Objects, shape)
		return shape
	}
	start, end := b.positionOf(b.view.part.Min), b.positionOf(b.view.part.Max)
	if b.focused {
		ring := add(color.Transparent, start.X-2, start.Y-2, end.X+2, end.Y+2)
		ring.StrokeColor, ring.StrokeWidth, ring.CornerRadius = boxInk, 2, 6
	}
	if b.box.Empty() || b.rows == 0 {
		return
	}
	from, to := b.positionOf(b.box.Min), b.positionOf(b.box.Max)
	add(boxShade, start.X, start.Y, end.X, from.Y)
	add(boxShade, start.X, to.Y, end.X, end.Y)
	add(boxShade, start.X, from.Y, from.X, to.Y)
	add(boxShade, to.X, from.Y, end.X, to.Y)
	for row := range b.rows + 1 {
		y := from.Y + (to.Y-from.Y)*float32(row)/float32(b.rows)
		add(boxInk, from.X, y-0.5, to.X, y+0.5)
	}
	for col := range b.cols + 1 {
		x := from.X + (to.X-from.X)*float32(col)/float32(b.cols)
		add(boxInk, x-0.5, from.Y, x+0.5, to.Y)
	}
	for _, corner := range b.corners() {
		at := b.positionOf(corner)
		handle := add(color.White, at.X-6, at.Y-6, at.X+6, at.Y+6)
		handle.StrokeColor, handle.StrokeWidth, handle.CornerRadius = boxInk, 2, 6
	}
}

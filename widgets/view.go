package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A view is a Board's renderer. The board is one picture at the screen's own
// pixels, which is painted again only when it changes; hovering never does that.
type view struct {
	board          *Board
	raster, picker *canvas.Raster
	hover          *canvas.Rectangle
	chips          *chips
	ruler          *ruler

	picture *image.RGBA
	stale   bool
	dark    bool
	density paint.Point // pixels to a unit, as of the last painting

	hovered             solver.Slot // the zero Slot is none
	dragging, travelled bool        // the button is down; the pointer has left the cell
	pressed             fyne.Position
}

func newView(b *Board) *view {
	indigo := paint.Hex(0x6670E8) // shows on light, dark and coloured cells alike
	v := &view{board: b, chips: newChips(b), density: paint.Pt(1, 1)}
	v.hover = &canvas.Rectangle{FillColor: indigo.Alpha(0.12), StrokeColor: indigo.Alpha(0.55), StrokeWidth: 1.5}
	v.raster = canvas.NewRaster(v.paintBoard)
	v.picker = canvas.NewRaster(v.paintPicker)
	v.ruler = newRuler(v)
	v.hover.Hide()
	v.picker.Hide()
	return v
}

func (v *view) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{v.raster, v.ruler.Container, v.hover, v.chips.Container, v.picker}
}

func (*view) MinSize() fyne.Size { return fyne.NewSquareSize(120) }

func (*view) Destroy() {}

func (v *view) Refresh() {
	dark := isDark(v.board.Theme())
	if dark != v.dark {
		v.dark = dark
		v.stale = true
	}
	v.chips.update()
	v.Layout(v.board.Size())
	v.showPicker()
	if !v.board.active() {
		v.hoverOver(solver.Slot{})
	}
	if v.stale {
		repaint(v.raster)
	}
}

// Layout centres the board and the chips under it.
func (v *view) Layout(room fyne.Size) {
	if v.board.scene.Board == nil {
		v.raster.Resize(fyne.Size{})
		v.ruler.Objects = nil
		return
	}
	rows, cols := v.board.scene.Board.Size()
	across := float32(cols) + 2*marks.Margin
	down := float32(rows) + 2*marks.Margin
	footer := v.chips.arrange(room.Width)
	// On a small board that is only watched, the chips give way.
	v.chips.Hidden = v.board.mode == Watch && footer > room.Height/4
	if v.chips.Hidden {
		footer = 0
	}

	strip := v.ruler.room()
	free := room.SubtractWidthHeight(strip, strip+footer)
	pitch := max(min(free.Width/across, free.Height/down), 0)
	size := fyne.NewSize(pitch*across, pitch*down)
	top := strip + (free.Height-size.Height)/2
	v.raster.Move(fyne.NewPos(strip+(free.Width-size.Width)/2, top))
	v.raster.Resize(size)
	v.ruler.arrange()
	v.chips.Move(fyne.NewPos(0, top+size.Height))

	if v.hover.Visible() {
		v.placeHover()
	}
	if p := v.board.picker; p != nil {
		p.place(v.placeOf(v.board.cursor), room)
		put(v.picker, paint.Rect{Min: p.origin, Max: p.origin.Add(p.size.Mul(p.pitch))})
	}
}

func (v *view) paintBoard(width, height int) image.Image {
	bounds := image.Rect(0, 0, width, height)
	switch {
	case v.picture == nil || v.picture.Rect != bounds:
		v.picture = image.NewRGBA(bounds)
	case v.stale:
		clear(v.picture.Pix)
	default:
		return v.picture
	}
	v.stale = false
	if v.board.scene.Board != nil && !bounds.Empty() {
		size := v.raster.Size()
		v.density = paint.Pt(float64(width)/float64(size.Width), float64(height)/float64(size.Height))
		rows, cols := v.board.scene.Board.Size()
		origin, pitch := marks.Fit(bounds.Size(), rows, cols)
		v.board.draw(paint.Upright(v.picture, origin, pitch), v.dark)
	}
	return v.picture
}

func (v *view) paintPicker(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	if v.board.picker != nil && !img.Rect.Empty() {
		v.board.picker.draw(img, v.board.scene, v.board.Theme())
	}
	return img
}

func (v *view) showPicker() {
	if v.board.picker != nil {
		v.picker.Show()
		v.picker.Refresh()
	} else if v.picker.Visible() {
		v.picker.Hide()
	}
}

func (v *view) hoverOver(slot solver.Slot) {
	if slot == v.hovered {
		return
	}
	v.hovered = slot
	if slot == (solver.Slot{}) {
		v.hover.Hide()
		return
	}
	v.placeHover()
	v.hover.Show()
	v.hover.Refresh()
}

func (v *view) placeHover() {
	_, pitch := v.grid()
	put(v.hover, v.placeOf(v.hovered).Inset(0.03*pitch))
	v.hover.CornerRadius = float32(0.1 * pitch)
}

// grid returns where the board's corner lies in the widget, and a cell's size, as they are painted.
func (v *view) grid() (origin paint.Point, pitch float64) {
	if v.board.scene.Board == nil {
		return paint.Point{}, 1
	}
	rows, cols := v.board.scene.Board.Size()
	size := v.raster.Size()
	width := math.Round(float64(size.Width) * v.density.X)
	height := math.Round(float64(size.Height) * v.density.Y)
	pixels := image.Pt(int(width), int(height))
	origin, pitch = marks.Fit(pixels, rows, cols)
	return pointOf(v.raster.Position()).Add(origin.Mul(1 / v.density.X)), pitch / v.density.X
}

func (v *view) positionOf(onBoard paint.Point) fyne.Position {
	origin, pitch := v.grid()
	return positionOf(origin.Add(onBoard.Mul(pitch)))
}

// pointAt is the inverse of positionOf.
func (v *view) pointAt(position fyne.Position) paint.Point {
	origin, pitch := v.grid()
	return pointOf(position).Sub(origin).Mul(1 / pitch)
}

// placeOf returns where a slot is shown in the widget.
func (v *view) placeOf(slot solver.Slot) paint.Rect {
	if place, isChip := v.chips.placeOf(slot); isChip {
		return place
	}
	place := marks.Place(slot)
	return paint.Rect{Min: pointOf(v.positionOf(place.Min)), Max: pointOf(v.positionOf(place.Max))}
}

package widgets

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// A duelView is a DuelBoard's renderer: the squares, a sprite for each piece, and over them arrows and the picker.
// Moving a piece paints nothing.
type duelView struct {
	board         *DuelBoard
	ground, cover *canvas.Raster
	hover         *canvas.Rectangle
	sprites       []*sprite // back to front
	art           pieceCache
	sliding       *fyne.Animation

	origin paint.Point // of the board in the widget
	pitch  float64
}

func newDuelView(b *DuelBoard) *duelView {
	v := &duelView{board: b, pitch: 1, sliding: &fyne.Animation{}}
	v.ground = v.layer(b.drawGround)
	v.cover = v.layer(b.drawCover)
	v.hover = &canvas.Rectangle{
		FillColor:   pickedTint.Alpha(0.14),
		StrokeColor: pickedTint.Alpha(0.7),
		StrokeWidth: 2,
	}
	v.hover.Hide()
	v.cover.Hide()
	return v
}

func (v *duelView) layer(draw func(paint.Canvas)) *canvas.Raster {
	return canvas.NewRaster(func(width, height int) image.Image {
		img := image.NewRGBA(image.Rect(0, 0, width, height))
		if v.board.scene.Position != nil && width > duel.Size {
			draw(paint.Upright(img, paint.Point{}, float64(width)/duel.Size))
		}
		return img
	})
}

func (v *duelView) Objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{v.ground, v.hover}
	for _, s := range v.sprites {
		objects = append(objects, s.Raster)
	}
	return append(objects, v.cover)
}

func (*duelView) MinSize() fyne.Size { return fyne.NewSquareSize(160) }

func (*duelView) Destroy() {}

// Refresh has nothing to do: the board looks the same in every theme, and each change of state calls update.
func (*duelView) Refresh() {}

// Layout keeps squares to whole units, so that pieces at rest are sharp.
func (v *duelView) Layout(room fyne.Size) {
	v.pitch = max(math.Floor(float64(min(room.Width, room.Height))/duel.Size), 1)
	side := v.pitch * duel.Size
	v.origin = paint.Pt(math.Floor((float64(room.Width)-side)/2), math.Floor((float64(room.Height)-side)/2))
	whole := paint.Rect{Min: v.origin, Max: v.origin.Add(paint.Pt(side, side))}
	put(v.ground, whole)
	put(v.cover, whole)
	v.placeSprites()
}

func (v *duelView) update() {
	b := v.board
	v.arrange()
	repaint(v.ground)
	arrows := len(b.scene.Good) + len(b.scene.Bad) + len(b.scene.Best) + len(b.scene.Shapes)
	if arrows > 0 || b.sketch != nil || b.promotions != nil || b.focused {
		v.cover.Show()
		repaint(v.cover)
	} else {
		v.cover.Hide()
	}
	if len(b.scene.Moves) == 0 {
		v.hoverOver(offBoard)
	}
}

// hoverOver marks the square under the pointer if a click there would do something.
func (v *duelView) hoverOver(cell solver.Cell) {
	b := v.board
	target := b.path != nil && len(b.movesAlong(append(slices.Clone(b.path), cell))) > 0
	if !target && (b.drag != nil || !b.canPick(cell)) {
		if v.hover.Visible() {
			v.hover.Hide()
		}
		return
	}
	put(v.hover, v.squareAround(marks.Center(cell)).Inset(1))
	v.hover.CornerRadius = float32(v.pitch / 10)
	if !v.hover.Visible() {
		v.hover.Show()
		v.hover.Refresh()
	}
}

func (v *duelView) squareAround(point paint.Point) paint.Rect {
	return paint.Around(v.origin.Add(v.board.seen(point).Mul(v.pitch)), v.pitch, v.pitch)
}

func (v *duelView) middleOf(cell solver.Cell) fyne.Position {
	return positionOf(v.squareAround(marks.Center(cell)).Center())
}

func (v *duelView) pointAt(position fyne.Position) paint.Point {
	return v.board.seen(pointOf(position).Sub(v.origin).Mul(1 / v.pitch))
}

func (v *duelView) cellAt(position fyne.Position) solver.Cell {
	return marks.CellAt(v.pointAt(position))
}

// seen takes a point of the upright board to where it is shown, and back.
func (b *DuelBoard) seen(point paint.Point) paint.Point {
	if b.scene.Flipped {
		return paint.Pt(duel.Size, duel.Size).Sub(point)
	}
	return point
}

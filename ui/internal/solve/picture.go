package solve

import (
	"context"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
)

const (
	smallestView = 8     // in Fyne's units; a view under this has not been laid out yet
	sameScale    = 0.002 // a change of scale by less than this share moves the edge by about a pixel
)

// A painter draws a part of a picture, enlarged by scale.
type painter func(scale float64) image.Image

// A pictureView shows a part of a picture as large as fits. It has it painted
// in the background at the screen's own pixels, so that marks are always sharp.
type pictureView struct {
	widget.BaseWidget
	onTapped func(vision.Point)
	onPlaced func() // the picture has moved within the view

	surface fyne.Canvas
	lane    *job.Lane
	image   *canvas.Image
	part    image.Rectangle
	paint   painter
	scale   float64 // of the newest painting asked for
}

func newPictureView(host *screen.Host) *pictureView {
	v := &pictureView{
		onTapped: func(vision.Point) {},
		onPlaced: func() {},
		surface:  host.Window.Canvas(),
		lane:     host.Jobs.NewLane(),
		image:    &canvas.Image{ScaleMode: canvas.ImageScaleFastest, CornerRadius: 6},
	}
	v.ExtendBaseWidget(v)
	return v
}

// show replaces the painting. The old one stays until the new one is ready.
func (v *pictureView) show(part image.Rectangle, paint painter) {
	v.lane.Cancel()
	v.part = part
	v.paint = paint
	v.scale = 0
	v.repaint()
}

// clear lets go of the picture.
func (v *pictureView) clear() {
	v.show(image.Rectangle{}, nil)
	v.image.Image = nil
	v.image.Refresh()
}

// repaint starts a painting unless one is under way or the last has the right
// size, so that dragging the window's edge does not pile paintings up.
func (v *pictureView) repaint() {
	if v.paint == nil || v.part.Empty() || v.lane.Running() || min(v.Size().Width, v.Size().Height) < smallestView {
		return
	}
	scale := float64(fit(v.part.Size(), v.Size()) * kit.PixelsPerUnit(v.surface))
	if math.Abs(scale-v.scale) < sameScale*scale {
		return
	}
	v.scale = scale
	paint := v.paint
	job.Start(v.lane, "", func(context.Context) (image.Image, error) {
		return paint(scale), nil
	}, func(painted image.Image, _ error) {
		v.image.Image = painted
		v.place()
		v.image.Refresh()
		v.repaint()
	})
}

// fit returns the factor that makes a picture just fit a room.
func fit(picture image.Point, room fyne.Size) float32 {
	return min(room.Width/float32(picture.X), room.Height/float32(picture.Y))
}

func (v *pictureView) place() {
	if v.image.Image == nil {
		return
	}
	pixels := v.image.Image.Bounds().Size()
	room := v.Size()
	factor := fit(pixels, room)
	width, height := float32(pixels.X)*factor, float32(pixels.Y)*factor
	kit.Place(v.image, (room.Width-width)/2, (room.Height-height)/2, width, height)
	v.onPlaced()
}

func (v *pictureView) unitsPerPixel() float64 {
	return float64(v.image.Size().Width) / float64(v.part.Dx())
}

// pointAt returns the place in the whole picture that lies under a position in the view.
func (v *pictureView) pointAt(position fyne.Position) vision.Point {
	within := position.Subtract(v.image.Position())
	return vision.Point{
		X: float64(v.part.Min.X) + float64(within.X)/v.unitsPerPixel(),
		Y: float64(v.part.Min.Y) + float64(within.Y)/v.unitsPerPixel(),
	}
}

// positionOf is the inverse of pointAt.
func (v *pictureView) positionOf(point vision.Point) fyne.Position {
	return v.image.Position().AddXY(
		float32((point.X-float64(v.part.Min.X))*v.unitsPerPixel()),
		float32((point.Y-float64(v.part.Min.Y))*v.unitsPerPixel()))
}

func (v *pictureView) Tapped(event *fyne.PointEvent) {
	if v.image.Image != nil {
		v.onTapped(v.pointAt(event.Position))
	}
}

func (v *pictureView) CreateRenderer() fyne.WidgetRenderer {
	return pictureRenderer{widget.NewSimpleRenderer(v.image), v}
}

type pictureRenderer struct {
	fyne.WidgetRenderer
	view *pictureView
}

func (r pictureRenderer) Layout(fyne.Size) {
	r.view.place()
	r.view.repaint()
}

// Refresh leaves the texture alone: only a new painting changes it.
func (pictureRenderer) Refresh() {}

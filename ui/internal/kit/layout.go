package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Inset leaves room beside its content, and above and below it.
func Inset(x, y float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), content)
}

// PixelsPerUnit returns how many of the screen's pixels make one unit of a canvas.
func PixelsPerUnit(surface fyne.Canvas) float32 {
	const units = 1000 // many, since the answer is rounded to whole pixels
	pixels, _ := surface.PixelCoordinateForPosition(fyne.NewPos(units, 0))
	return float32(pixels) / units
}

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// Page centres content that should grow no wider than widest.
func Page(widest float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(page{widest: widest}, content)
}

type page struct{ widest float32 }

func (page) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (p page) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, p.widest)
	Place(objects[0], (size.Width-width)/2, 0, width, size.Height)
}

// Fixed gives its content one size. A side of 0 is left to the content.
func Fixed(width, height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(fixed(fyne.NewSize(width, height)), content)
}

type fixed fyne.Size

func (f fixed) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := objects[0].MinSize()
	if f.Width > 0 {
		size.Width = f.Width
	}
	if f.Height > 0 {
		size.Height = f.Height
	}
	return size
}

func (fixed) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

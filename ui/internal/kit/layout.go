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

// ShowIf shows or hides objects.
func ShowIf(shown bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if shown {
			object.Show()
		} else {
			object.Hide()
		}
	}
}

// EnableIf enables or disables widgets.
func EnableIf(enabled bool, widgets ...fyne.Disableable) {
	for _, w := range widgets {
		if enabled {
			w.Enable()
		} else {
			w.Disable()
		}
	}
}

// Column stacks objects at its own width. Each is as tall as it needs to be at
// that width, and those wrapped in Grow share what is left.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap}, objects...)
}

// Row lines objects up, centred on its height. Those wrapped in Grow share the width that is left.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap}, objects...)
}

// Grow marks the part of a Row or a Column that takes the spare room. Without content it is a spacer.
func Grow(content ...fyne.CanvasObject) *fyne.Container {
	return container.New(grower{layout.NewStackLayout()}, content...)
}

type grower struct{ stack fyne.Layout }

func (g grower) MinSize(objects []fyne.CanvasObject) fyne.Size { return g.stack.MinSize(objects) }

func (g grower) Layout(objects []fyne.CanvasObject, size fyne.Size) { g.stack.Layout(objects, size) }

func grows(object fyne.CanvasObject) bool {
	c, isContainer := object.(*fyne.Container)
	if !isContainer {
		return false
	}
	_, marked := c.Layout.(grower)
	return marked
}

// share returns how much of the spare room falls to each growing object.
func share(spare float32, objects []fyne.CanvasObject) float32 {
	count := 0
	for _, object := range objects {
		if grows(object) {
			count++
		}
	}
	return max(spare, 0) / float32(max(count, 1))
}

// visible drops what is hidden, and containers of nothing but hidden things, so that they leave no gap.
func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	shown := make([]fyne.CanvasObject, 0, len(objects))
	for _, object := range objects {
		c, isContainer := object.(*fyne.Container)
		if object.Visible() && (!isContainer || grows(c) || len(visible(c.Objects)) > 0) {
			shown = append(shown, object)
		}
	}
	return shown
}

// heightAt tells an object its width before asking its height, which wrapped text needs.
func heightAt(width float32, object fyne.CanvasObject) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

type column struct{ gap float32 }

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -c.gap)
	for _, object := range visible(objects) {
		need := object.MinSize()
		size = fyne.NewSize(max(size.Width, need.Width), size.Height+c.gap+need.Height)
	}
	return size.Max(fyne.Size{})
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	heights, spare := make([]float32, len(objects)), size.Height+c.gap
	for i, object := range objects {
		heights[i] = heightAt(size.Width, object)
		spare -= heights[i] + c.gap
	}
	var y float32
	for i, object := range objects {
		if grows(object) {
			heights[i] += share(spare, objects)
		}
		Place(object, 0, y, size.Width, heights[i])
		y += heights[i] + c.gap
	}
}

type row struct{ gap float32 }

func (r row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(-r.gap, 0)
	for _, object := range visible(objects) {
		need := object.MinSize()
		size = fyne.NewSize(size.Width+r.gap+need.Width, max(size.Height, need.Height))
	}
	return size.Max(fyne.Size{})
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	extra := share(size.Width-r.MinSize(objects).Width, visible(objects))
	var x float32
	for _, object := range visible(objects) {
		width := object.MinSize().Width
		if grows(object) {
			width += extra
		}
		height := heightAt(width, object)
		Place(object, x, (size.Height-height)/2, width, height)
		x += width + r.gap
	}
}

// Even lines objects up, each as wide as the others and as tall as itself.
func Even(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(even{gap}, objects...)
}

type even struct{ gap float32 }

func (e even) MinSize(objects []fyne.CanvasObject) fyne.Size { return row(e).MinSize(objects) }

func (e even) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	pitch := (size.Width + e.gap) / float32(len(objects))
	for i, object := range objects {
		Place(object, float32(i)*pitch, 0, pitch-e.gap, size.Height)
	}
}

// PixelsPerUnit returns how many of the screen's pixels make one unit of a canvas.
func PixelsPerUnit(surface fyne.Canvas) float32 {
	const units = 1000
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
	return container.New(page{widest}, content)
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

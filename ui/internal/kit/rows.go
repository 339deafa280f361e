package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects at its own width. Each is as tall as it needs to be at
// that width, and those wrapped in Grow share what is left.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap: gap}, objects...)
}

// Row lines objects up, centred on its height. Those wrapped in Grow share the width that is left.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap: gap}, objects...)
}

// Grow marks the part of a Row or a Column that takes the spare room. Without content it is a spacer.
func Grow(content ...fyne.CanvasObject) *fyne.Container {
	return container.New(grower{stack: layout.NewStackLayout()}, content...)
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
		if !object.Visible() {
			continue
		}
		c, isContainer := object.(*fyne.Container)
		isEmpty := isContainer && !grows(c) && len(visible(c.Objects)) == 0
		if !isEmpty {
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
	heights := make([]float32, len(objects))
	spare := size.Height + c.gap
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
// Where that would cut one off, each gets the width that it needs and a share of the rest.
func Even(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(even{gap: gap}, objects...)
}

type even struct{ gap float32 }

func (e even) MinSize(objects []fyne.CanvasObject) fyne.Size { return row(e).MinSize(objects) }

func (e even) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	count := float32(len(objects))
	evenWidth := (size.Width+e.gap)/count - e.gap
	allFit := column{}.MinSize(objects).Width <= evenWidth
	spare := (size.Width - e.MinSize(objects).Width) / count
	var x float32
	for _, object := range objects {
		width := evenWidth
		if !allFit {
			width = object.MinSize().Width + spare
		}
		Place(object, x, 0, width, size.Height)
		x += width + e.gap
	}
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow lines objects up, and starts a new line where they do not fit.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap}, objects...)
}

// CenteredFlow is a Flow whose lines are centred.
func CenteredFlow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap, indent: 0.5}, objects...)
}

type flow struct {
	gap    float32
	indent float32 // the part of a line's spare width that goes before it
	width  float32 // at the last layout
}

func (f *flow) lines(objects []fyne.CanvasObject) [][]fyne.CanvasObject {
	var lines [][]fyne.CanvasObject
	var used float32
	for _, object := range visible(objects) {
		width := object.MinSize().Width
		overflows := f.width > 0 && used+width > f.width
		if len(lines) == 0 || overflows {
			lines = append(lines, nil)
			used = 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], object)
		used += width + f.gap
	}
	return lines
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(column{}.MinSize(objects).Width, -f.gap)
	for _, line := range f.lines(objects) {
		size.Height += f.gap + row{}.MinSize(line).Height
	}
	return size.Max(fyne.Size{})
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	var y float32
	for _, line := range f.lines(objects) {
		need := row{gap: f.gap}.MinSize(line)
		x := (size.Width - need.Width) * f.indent
		for _, object := range line {
			own := object.MinSize()
			Place(object, x, y+(need.Height-own.Height)/2, own.Width, own.Height)
			x += own.Width + f.gap
		}
		y += need.Height + f.gap
	}
}

// Responsive shows content, and calls adapt first and whenever the room for it
// becomes narrower than limit, or stops being so.
func Responsive(limit float32, adapt func(narrow bool), content fyne.CanvasObject) *fyne.Container {
	return container.New(&responsive{limit: limit, adapt: adapt}, content)
}

type responsive struct {
	limit           float32
	adapt           func(narrow bool)
	adapted, narrow bool
}

// MinSize asks for little width, or a wide arrangement would never be squeezed into a narrow one.
func (r *responsive) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(1, objects[0].MinSize().Height)
}

func (r *responsive) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	narrow := size.Width < r.limit
	hasRoom := size.Width > 1 // more than MinSize, so this is a real layout
	if hasRoom && (!r.adapted || narrow != r.narrow) {
		r.adapted = true
		r.narrow = narrow
		r.adapt(narrow)
		defer objects[0].Refresh()
	}
	objects[0].Resize(size)
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// ScrollByKey scrolls by a line or a page, and reports whether the key is one that does so.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName) bool {
	const line = 40
	page := scroll.Size().Height - line
	distances := map[fyne.KeyName]float32{
		fyne.KeyUp: line, fyne.KeyDown: -line,
		fyne.KeyPageUp: page, fyne.KeyPageDown: -page,
	}
	distance, scrolls := distances[key]
	if scrolls {
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, distance)})
	}
	return scrolls
}

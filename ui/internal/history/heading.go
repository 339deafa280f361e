package history

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// The heights of a heading with the day's name over that of its group, and with the latter alone.
const (
	dayHeadingHeight   = 50
	groupHeadingHeight = 22
)

// A heading names a group of rows. It takes the pointer and does nothing with it, so that the list cannot mark it.
type heading struct {
	widget.BaseWidget
	day, group *kit.Text
}

func newHeading() *heading {
	h := &heading{day: kit.Title("").Truncated(), group: kit.Caption("").Bold()}
	h.ExtendBaseWidget(h)
	return h
}

func (h *heading) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Inset(6, 0, kit.Column(2, kit.Grow(), h.day, h.group)))
}

func (h *heading) show(l line, now time.Time) {
	h.day.SetText(nameDay(l.day, now))
	kit.ShowIf(l.startsDay, h.day)
	h.group.SetText(solvedByApp)
	if l.own {
		h.group.SetText(playedByYou)
	}
	h.Refresh()
}

func (*heading) Tapped(*fyne.PointEvent)        {}
func (*heading) MouseIn(*desktop.MouseEvent)    {}
func (*heading) MouseMoved(*desktop.MouseEvent) {}
func (*heading) MouseOut()                      {}

package arena

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// A pane scrolls what does not fit the window. Tab stops at it, so the keyboard can scroll it too.
type pane struct {
	widget.BaseWidget
	scroll   *container.Scroll
	frame    *kit.Panel
	otherKey func(fyne.KeyName) // gets the keys that do not scroll
}

// A pane overhangs its content, to make room for the ring that shows the focus and for the scroll bar.
const (
	ringRoom = 2
	barRoom  = 6
)

func newPane(content fyne.CanvasObject, otherKey func(fyne.KeyName)) *pane {
	p := &pane{scroll: container.NewVScroll(kit.Inset(barRoom, 0, content)), otherKey: otherKey}
	p.frame = kit.NewPanel(kit.ColorNone, kit.Inset(ringRoom, ringRoom, p.scroll))
	p.frame.Radius = ringRoom
	p.ExtendBaseWidget(p)
	return p
}

func (p *pane) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Inset(-ringRoom-barRoom, -ringRoom, p.frame))
}

func (p *pane) FocusGained() { p.ring(theme.ColorNamePrimary) }

func (p *pane) FocusLost() { p.ring(kit.ColorNone) }

func (p *pane) ring(color fyne.ThemeColorName) {
	p.frame.Outline = color
	p.frame.Refresh()
}

func (*pane) TypedRune(rune) {}

func (p *pane) TypedKey(event *fyne.KeyEvent) {
	if !kit.ScrollByKey(p.scroll, event.Name) {
		p.otherKey(event.Name)
	}
}

// narrowPair is the width below which one of a pair goes above the other.
const narrowPair = 560

// pair gives two objects equal room.
func pair(first, second fyne.CanvasObject) fyne.CanvasObject {
	both := container.NewGridWithColumns(2, first, second)
	arrange := func(narrow bool) {
		columns := 2
		if narrow {
			columns = 1
		}
		both.Layout = layout.NewGridLayoutWithColumns(columns)
	}
	return kit.Responsive(narrowPair, arrange, both)
}

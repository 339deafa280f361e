package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Panel is a rounded ground, in the theme's colours, behind its content.
type Panel struct {
	widget.BaseWidget
	Fill, Outline fyne.ThemeColorName
	Radius        float32
	content       *fyne.Container
}

// NewPanel returns a panel without an outline.
func NewPanel(fill fyne.ThemeColorName, content ...fyne.CanvasObject) *Panel {
	p := &Panel{Fill: fill, Outline: ColorNone, Radius: Radius, content: container.NewStack(content...)}
	p.ExtendBaseWidget(p)
	return p
}

// Card returns an outlined panel with room round its content.
func Card(content fyne.CanvasObject) *Panel {
	card := NewPanel(ColorSurface, Inset(12, 12, content))
	card.Outline = theme.ColorNameSeparator
	return card
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	return newGroundRenderer(p.content, func(ground *canvas.Rectangle) {
		ground.FillColor, ground.CornerRadius = theme.Color(p.Fill), p.Radius
		ground.StrokeColor, ground.StrokeWidth = theme.Color(p.Outline), 0
		if p.Outline != ColorNone {
			ground.StrokeWidth = 1
		}
	})
}

// A Tile is a button that holds any content.
type Tile struct {
	widget.BaseWidget
	Fill     fyne.ThemeColorName
	OnTapped func()

	content          fyne.CanvasObject
	hovered, focused bool
}

// NewTile returns a tile with no ground of its own until the pointer is over it.
func NewTile(content fyne.CanvasObject, tapped func()) *Tile {
	t := &Tile{Fill: ColorNone, OnTapped: tapped, content: content}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	return newGroundRenderer(t.content, func(ground *canvas.Rectangle) {
		ground.FillColor, ground.CornerRadius = theme.Color(t.Fill), theme.InputRadiusSize()
		if t.hovered && t.Fill == ColorNone {
			ground.FillColor = theme.Color(theme.ColorNameHover)
		}
		ground.StrokeColor, ground.StrokeWidth = theme.Color(theme.ColorNamePrimary), 0
		if t.focused {
			ground.StrokeWidth = 2
		}
	})
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(*fyne.PointEvent) { t.OnTapped() }

// MouseIn implements desktop.Hoverable.
func (t *Tile) MouseIn(*desktop.MouseEvent) { t.hovered = true; t.Refresh() }

// MouseMoved implements desktop.Hoverable.
func (t *Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Tile) MouseOut() { t.hovered = false; t.Refresh() }

// FocusGained implements fyne.Focusable.
func (t *Tile) FocusGained() { t.focused = true; t.Refresh() }

// FocusLost implements fyne.Focusable.
func (t *Tile) FocusLost() { t.focused = false; t.Refresh() }

// TypedRune implements fyne.Focusable.
func (t *Tile) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (t *Tile) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		t.OnTapped()
	}
}

type groundRenderer struct {
	fyne.WidgetRenderer
	ground *canvas.Rectangle
	paint  func(*canvas.Rectangle)
}

func newGroundRenderer(content fyne.CanvasObject, paint func(*canvas.Rectangle)) fyne.WidgetRenderer {
	ground := &canvas.Rectangle{}
	paint(ground)
	return &groundRenderer{widget.NewSimpleRenderer(container.NewStack(ground, content)), ground, paint}
}

func (r *groundRenderer) Refresh() {
	r.paint(r.ground)
	r.WidgetRenderer.Refresh()
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Panel is a rounded background, in the theme's colours, behind its content.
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
	return newBackgroundRenderer(p.content, func(background *canvas.Rectangle) {
		background.FillColor = theme.Color(p.Fill)
		background.CornerRadius = p.Radius
		background.StrokeColor = theme.Color(p.Outline)
		background.StrokeWidth = 0
		if p.Outline != ColorNone {
			background.StrokeWidth = 1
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

// NewTile returns a tile with no background of its own until the pointer is over it.
func NewTile(content fyne.CanvasObject, tapped func()) *Tile {
	t := &Tile{Fill: ColorNone, OnTapped: tapped, content: content}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	return newBackgroundRenderer(t.content, func(background *canvas.Rectangle) {
		background.CornerRadius = theme.InputRadiusSize()
		background.FillColor = theme.Color(t.Fill)
		if t.hovered && t.Fill == ColorNone {
			background.FillColor = theme.Color(theme.ColorNameHover)
		}
		background.StrokeColor = theme.Color(theme.ColorNamePrimary)
		background.StrokeWidth = 0
		if t.focused {
			background.StrokeWidth = 2
		}
	})
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(*fyne.PointEvent) { t.OnTapped() }

// MouseIn implements desktop.Hoverable.
func (t *Tile) MouseIn(*desktop.MouseEvent) {
	t.hovered = true
	t.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (t *Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Tile) MouseOut() {
	t.hovered = false
	t.Refresh()
}

// FocusGained implements fyne.Focusable.
func (t *Tile) FocusGained() {
	t.focused = true
	t.Refresh()
}

// FocusLost implements fyne.Focusable.
func (t *Tile) FocusLost() {
	t.focused = false
	t.Refresh()
}

// TypedRune implements fyne.Focusable.
func (t *Tile) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (t *Tile) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		t.OnTapped()
	}
}

type backgroundRenderer struct {
	fyne.WidgetRenderer
	background *canvas.Rectangle
	paint      func(*canvas.Rectangle)
}

func newBackgroundRenderer(content fyne.CanvasObject, paint func(*canvas.Rectangle)) fyne.WidgetRenderer {
	background := &canvas.Rectangle{}
	paint(background)
	return &backgroundRenderer{
		WidgetRenderer: widget.NewSimpleRenderer(container.NewStack(background, content)),
		background:     background,
		paint:          paint,
	}
}

func (r *backgroundRenderer) Refresh() {
	r.paint(r.background)
	r.WidgetRenderer.Refresh()
}

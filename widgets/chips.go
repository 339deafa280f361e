package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

const (
	chipHeight  = 26
	chipPadding = 10
	chipGap     = 5
)

// chips are the lines of captions under a board.
type chips struct {
	*fyne.Container
	board *Board
	shown []*chip
}

func newChips(b *Board) *chips { return &chips{Container: container.NewWithoutLayout(), board: b} }

// update keeps the chips that it can, since one may have the focus.
func (c *chips) update() {
	var captions []gesture.Caption
	if b := c.board; b.gestures.Captions != nil {
		captions = b.gestures.Captions(b.scene.state(), b.mode == Correct)
	}
	c.shown = c.shown[:min(len(c.shown), len(captions))]
	c.Objects = nil
	for i, caption := range captions {
		if i == len(c.shown) {
			c.shown = append(c.shown, newChip(c.board))
		}
		c.shown[i].Caption = caption
		c.shown[i].Refresh()
		c.Objects = append(c.Objects, c.shown[i])
	}
}

// flow returns the chips' places in centred lines of some width, and the height that they take.
func (c *chips) flow(width float32) (places []paint.Rect, height float32) {
	if len(c.shown) == 0 {
		return nil, 0
	}
	widths := make([]float64, len(c.shown))
	for i, chip := range c.shown {
		widths[i] = float64(chip.MinSize().Width)
	}
	places, bottom := paint.Flow(widths, chipHeight, chipGap, float64(width))
	return places, float32(bottom)
}

func (c *chips) arrange(width float32) (height float32) {
	places, height := c.flow(width)
	for i, place := range places {
		put(c.shown[i], place)
	}
	c.Resize(fyne.NewSize(width, height))
	return height
}

func (c *chips) placeOf(slot solver.Slot) (paint.Rect, bool) {
	at := slices.IndexFunc(c.shown, func(chip *chip) bool { return chip.Slot == slot })
	if at < 0 {
		return paint.Rect{}, false
	}
	corner := c.Position().Add(c.shown[at].Position())
	return paint.Rect{Min: pointOf(corner), Max: pointOf(corner.Add(c.shown[at].Size()))}, true
}

// A chip shows a caption, and in Correct mode is a button for its slot.
type chip struct {
	widget.BaseWidget
	gesture.Caption
	board            *Board
	ground           *canvas.Rectangle
	label            *canvas.Text
	hovered, focused bool
}

func newChip(b *Board) *chip {
	c := &chip{board: b, ground: &canvas.Rectangle{CornerRadius: chipHeight / 2}}
	c.label = &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.ground, c.label))
}

func (c *chip) MinSize() fyne.Size {
	return fyne.NewSize(c.label.MinSize().Width+2*chipPadding, chipHeight)
}

func (c *chip) Refresh() {
	b := c.board
	th := c.board.Theme()
	ink := colorOf(th, theme.ColorNameForeground)
	c.label.Text = c.Text
	c.label.TextSize = th.Size(theme.SizeNameCaptionText)
	c.label.Color = ink
	c.ground.FillColor = ink.Alpha(0.09)
	c.ground.StrokeColor = ink.Alpha(0)
	c.ground.StrokeWidth = 1
	switch {
	case c.Hue != nil:
		c.ground.FillColor = paint.ColorOf(c.Hue).Alpha(0.3)
		c.ground.StrokeColor = c.Hue
	case c.Faint:
		c.ground.FillColor = ink.Alpha(0)
		c.ground.StrokeColor = ink.Alpha(0.2)
		c.label.Color = ink.Alpha(0.6)
	}
	if c.hovered && !c.Disabled() {
		c.ground.FillColor = ink.Alpha(0.18)
	}
	if slices.Contains(b.scene.Doubts, c.Slot) {
		c.label.Text = c.Text + "?"
		c.ground.StrokeColor = colorOf(th, theme.ColorNameWarning)
		c.ground.StrokeWidth = 1.5
	}
	if c.focused || b.focused && b.cursor == c.Slot {
		c.ground.StrokeColor = colorOf(th, theme.ColorNamePrimary)
		c.ground.StrokeWidth = 2
	}
	c.BaseWidget.Refresh()
}

// Tapped leaves the focus on a chip that the keyboard has reached, unless a picker needs it.
func (c *chip) Tapped(*fyne.PointEvent) {
	if c.Disabled() {
		return
	}
	slot := c.Slot
	c.board.act(slot)
	if c.board.picker != nil || !c.focused {
		c.board.takeFocus()
	}
}

func (c *chip) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		c.Tapped(nil)
	case fyne.KeyBackspace, fyne.KeyDelete:
		c.board.Select(c.Slot)
		c.board.erase()
	}
}

func (c *chip) TypedRune(typed rune) {
	if typed != ' ' {
		c.board.Select(c.Slot)
		c.board.TypedRune(typed)
	}
}

func (c *chip) FocusGained() { c.setFocused(true) }
func (c *chip) FocusLost()   { c.setFocused(false) }

func (c *chip) setFocused(focused bool) {
	c.focused = focused
	c.Refresh()
}

func (c *chip) setHovered(hovered bool) {
	c.hovered = hovered
	c.Refresh()
}

func (c *chip) MouseIn(*desktop.MouseEvent)  { c.setHovered(true) }
func (c *chip) MouseOut()                    { c.setHovered(false) }
func (*chip) MouseMoved(*desktop.MouseEvent) {}

// A chip is disabled by its board or its caption alone. Fyne's Tab passes over it then.
func (c *chip) Disabled() bool { return c.Fixed || c.board.mode != Correct || !c.board.active() }
func (*chip) Enable()          {}
func (*chip) Disable()         {}

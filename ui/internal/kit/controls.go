package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Primary returns the button for what a person most likely does next. The icon may be nil.
func Primary(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.HighImportance
	return button
}

// Quiet returns a button without a background. The label or the icon may be left out.
func Quiet(label string, icon fyne.Resource, tapped func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, tapped)
	button.Importance = widget.LowImportance
	return button
}

// DropDown opens a menu under a button.
func DropDown(button fyne.CanvasObject, items ...*fyne.MenuItem) {
	surface := fyne.CurrentApp().Driver().CanvasForObject(button)
	if surface == nil {
		return
	}
	below := fyne.NewPos(0, button.Size().Height)
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), surface, below, button)
}

// A Select is a list to pick from in a dialog. Fyne's own swallows the Esc that should close that.
type Select struct {
	widget.Select
	escape func()
}

// NewSelect returns the list with nothing picked.
func NewSelect(options []string, escape func()) *Select {
	s := &Select{escape: escape}
	s.Options = options
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		s.escape()
		return
	}
	s.Select.TypedKey(event)
}

// Segments is a choice among a few options that stand side by side.
type Segments struct {
	widget.BaseWidget
	tiles  []*Tile
	labels []*Text
}

// NewSegments returns the choice with its first option selected.
func NewSegments(options []string, chosen func(index int)) *Segments {
	s := &Segments{}
	s.ExtendBaseWidget(s)
	for i, option := range options {
		label := NewText(option).Bold()
		s.labels = append(s.labels, label)
		tile := NewTile(Inset(12, 5, label), func() {
			s.Select(i)
			chosen(i)
		})
		s.tiles = append(s.tiles, tile)
	}
	s.Select(0)
	return s
}

// Select marks an option without reporting it.
func (s *Segments) Select(index int) {
	for i, tile := range s.tiles {
		tile.Fill = ColorNone
		s.labels[i].Colored(ColorMuted)
		if i == index {
			tile.Fill = ColorSurface
			s.labels[i].Colored(theme.ColorNamePrimary)
		}
		tile.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Segments) CreateRenderer() fyne.WidgetRenderer {
	tiles := Row(2)
	for _, tile := range s.tiles {
		tiles.Add(tile)
	}
	track := NewPanel(theme.ColorNameButton, Inset(3, 3, tiles))
	track.Radius = 10
	return widget.NewSimpleRenderer(track)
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

package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// A clockPicker offers the usual time controls, and two fields for any other.
type clockPicker struct {
	content            fyne.CanvasObject
	usual              *widget.Select
	minutes, increment *widget.Entry
}

func newClockPicker(chosen *timeControl, changed func()) *clockPicker {
	p := &clockPicker{
		usual:     widget.NewSelect(append(controlNames(), "Your own"), nil),
		minutes:   widget.NewEntry(),
		increment: widget.NewEntry(),
	}
	field := func(entry *widget.Entry) fyne.CanvasObject { return kit.Fixed(46, 0, entry) }
	own := formRow(kit.Muted(""), kit.Row(4,
		field(p.minutes), kit.Muted("min +"), field(p.increment), kit.Muted("s a move")))
	p.content = kit.Column(kit.Gap, formRow(kit.Muted("Clock"), kit.Grow(p.usual)), own)

	fill := func() {
		p.minutes.SetText(strconv.Itoa(max(chosen.Minutes, 1)))
		p.increment.SetText(strconv.Itoa(chosen.Increment))
		kit.ShowIf(p.isOwn(), own)
	}
	index := slices.Index(timeControls, *chosen)
	if index < 0 {
		index = len(timeControls)
	}
	p.usual.SetSelectedIndex(index)
	fill()
	p.usual.OnChanged = func(string) {
		if !p.isOwn() {
			*chosen = timeControls[p.usual.SelectedIndex()]
		}
		fill()
		changed()
	}
	return p
}

func (p *clockPicker) isOwn() bool { return p.usual.SelectedIndex() == len(timeControls) }

// own reads the two fields.
func (p *clockPicker) own() (timeControl, error) {
	minutes, minutesErr := strconv.Atoi(strings.TrimSpace(p.minutes.Text))
	increment, incrementErr := strconv.Atoi(strings.TrimSpace(p.increment.Text))
	control := timeControl{Minutes: minutes, Increment: increment}
	if minutesErr != nil || incrementErr != nil || !control.valid() {
		return timeControl{}, fmt.Errorf("a clock has 1 to %d minutes, and 0 to %d seconds a move", mostTime, mostTime)
	}
	return control, nil
}

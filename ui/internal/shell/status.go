package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/ui/internal/kit"
)

// roomForBoth is the width from which the busy note and a toast can each have half of the line.
const roomForBoth = 720

// statusLine lays out the busy note and the toast. Where both do not fit, the note keeps only its Stop button.
type statusLine struct{ busy *busyNote }

// newStatusLine lays itself out as its messages come and go, which Fyne would not: its size stays the same.
func newStatusLine(busy *busyNote, toast *kit.Toast) fyne.CanvasObject {
	line := container.New(statusLine{busy: busy}, busy.panel, toast)
	busy.toggled = line.Refresh
	toast.OnToggled = line.Refresh
	return line
}

func (statusLine) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l statusLine) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	note, toast := objects[0], objects[1]
	shared := note.Visible() && toast.Visible()
	kit.ShowIf(!shared || size.Width >= roomForBoth, l.busy.details)
	if !shared {
		kit.Place(note, 0, 0, size.Width, size.Height)
		kit.Place(toast, 0, 0, size.Width, size.Height)
		return
	}

	noteWidth := note.MinSize().Width
	if size.Width >= roomForBoth {
		noteWidth = size.Width / 2
	}
	left := noteWidth + kit.Gap
	kit.Place(note, 0, 0, noteWidth, size.Height)
	kit.Place(toast, left, 0, size.Width-left, size.Height)
}

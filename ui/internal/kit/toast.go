package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A toast stays long enough to be noticed, to be read, and for each of its buttons to be reached.
const (
	timeToNotice  = 3 * time.Second
	timePerLetter = 50 * time.Millisecond
	timePerAction = 6 * time.Second
)

const widestToast = 540

// A Toast is a banner that floats over the foot of the window and goes away by
// itself. An alarm stays until it is closed.
type Toast struct {
	*Banner
	after func(time.Duration, func()) (stop func())
	stop  func()
}

// NewToast returns a hidden toast, which keeps time with after.
func NewToast(after func(time.Duration, func()) (stop func())) *Toast {
	t := &Toast{Banner: NewBanner(), after: after, stop: func() {}}
	t.panel.Outline = theme.ColorNameInputBorder
	return t
}

// Say shows a message.
func (t *Toast) Say(tone Tone, message string) { t.say(tone, message) }

// Offer shows a message with a button, such as Undo.
func (t *Toast) Offer(message, label string, tapped func()) {
	button := widget.NewButton(label, func() {
		t.Dismiss()
		tapped()
	})
	t.say(Info, message, button)
}

// Dismiss hides the toast.
func (t *Toast) Dismiss() {
	t.stop()
	t.Hide()
}

func (t *Toast) say(tone Tone, message string, actions ...fyne.CanvasObject) {
	t.stop()
	t.Banner.Say(tone, message, append(actions, Quiet("", theme.CancelIcon(), t.Dismiss))...)
	if tone != Alarm {
		reading := time.Duration(len(message)) * timePerLetter
		acting := time.Duration(len(actions)) * timePerAction
		t.stop = t.after(timeToNotice+reading+acting, t.Dismiss)
	}
}

// Floating stacks objects over the foot of the room that it is given.
func Floating(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(floating{}, Column(Gap, objects...))
}

type floating struct{}

func (floating) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (floating) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width-2*Margin, widestToast)
	height := heightAt(width, objects[0])
	Place(objects[0], (size.Width-width)/2, size.Height-height-Margin, width, height)
}

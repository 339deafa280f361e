package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A toast stays long enough to be noticed, to be read, and for each of its buttons to be reached.
const (
	timeToNotice  = 3 * time.Second
	timePerLetter = 50 * time.Millisecond
	timePerAction = 6 * time.Second
)

const (
	statusHeight = 38 // a button, or two lines of small letters
	statusMargin = 3
	widestToast  = 540 // when it is opened to be read whole
)

// A Toast is a message in the window's status line, which goes away by itself. An alarm stays until it is closed.
// One that is too long for the line has a button that shows all of it.
type Toast struct {
	widget.BaseWidget
	// OnToggled is told when the toast comes or goes.
	OnToggled func()

	window fyne.Window
	after  func(time.Duration, func()) (stop func())
	stop   func()

	tone    Tone
	icon    *widget.Icon
	text    *Text
	more    *widget.Button
	actions *fyne.Container
	panel   *Panel
}

// NewToast returns a hidden toast for a window, which keeps time with after.
func NewToast(window fyne.Window, after func(time.Duration, func()) (stop func())) *Toast {
	t := &Toast{
		OnToggled: func() {},
		window:    window,
		after:     after,
		stop:      func() {},
		icon:      widget.NewIcon(nil),
		text:      NewText("").Truncated(),
		actions:   Row(0),
	}
	t.more = Quiet("More", nil, t.showWhole)
	line := container.New(toastLine{}, t.icon, t.text, t.more, t.actions)
	t.panel = NewPanel(ColorPrimaryWash, Inset(Gap, 0, line))
	t.ExtendBaseWidget(t)
	t.Hide()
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

// Saying returns the message on show, which is empty if the toast is hidden.
func (t *Toast) Saying() (Tone, string) {
	if !t.Visible() {
		return Info, ""
	}
	return t.tone, t.text.String()
}

// Dismiss hides the toast.
func (t *Toast) Dismiss() {
	t.stop()
	t.Hide()
	t.OnToggled()
}

// CreateRenderer implements fyne.Widget.
func (t *Toast) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.panel) }

func (t *Toast) say(tone Tone, message string, actions ...fyne.CanvasObject) {
	t.stop()
	t.tone = tone
	t.panel.Fill = tones[tone].fill
	t.icon.Resource = theme.NewColoredResource(tones[tone].icon, tones[tone].color)
	t.text.SetText(message)
	t.actions.Objects = append(actions, Quiet("", theme.CancelIcon(), t.Dismiss))
	ShowIf(message != "", t)
	t.Refresh()
	t.OnToggled()

	if tone != Alarm {
		reading := time.Duration(len(message)) * timePerLetter
		acting := time.Duration(len(actions)) * timePerAction
		t.stop = t.after(timeToNotice+reading+acting, t.Dismiss)
	}
}

func (t *Toast) showWhole() {
	width := min(t.window.Canvas().Size().Width-4*Margin, widestToast)
	words := NewText(t.text.String()).Wrapped()
	dialog.ShowCustom("", "Close", Fixed(width, heightAt(width, words), words), t.window)
}

// toastLine lays out a toast's icon, text, More button and other buttons. The text shrinks to two lines if it must.
type toastLine struct{}

func (toastLine) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (toastLine) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	icon := objects[0]
	text := objects[1].(*Text)
	more := objects[2]
	actions := objects[3]
	centre := func(object fyne.CanvasObject, x, width, height float32) {
		Place(object, x, (size.Height-height)/2, width, height)
	}

	side := theme.IconInlineSize()
	centre(icon, 0, side, side)
	left := side + Gap
	right := size.Width - actions.MinSize().Width
	centre(actions, right, actions.MinSize().Width, actions.MinSize().Height)

	height, whole := text.fitInto(fyne.NewSize(right-left, size.Height))
	ShowIf(!whole, more)
	if !whole {
		right -= more.MinSize().Width
		centre(more, right, more.MinSize().Width, more.MinSize().Height)
	}
	centre(text, left, right-left, height)
}

// fitInto makes a text one line of the usual letters, or else wraps it in small ones, or else cuts it short.
// It returns the height that it then needs, and whether all of it shows.
func (t *Text) fitInto(room fyne.Size) (height float32, whole bool) {
	defer t.Refresh()
	t.rich.Truncation = fyne.TextTruncateOff
	t.Wrapped()
	for _, letters := range []fyne.ThemeSizeName{theme.SizeNameText, theme.SizeNameCaptionText} {
		t.Sized(letters).Refresh()
		height = heightAt(room.Width, t)
		if height <= room.Height {
			return height, true
		}
	}
	t.rich.Wrapping = fyne.TextWrapOff
	t.Truncated().Refresh()
	return t.MinSize().Height, false
}

// WithStatusLine keeps a strip under some content for passing messages,
// so that they cover nothing, and nothing moves as they come and go.
func WithStatusLine(content, messages fyne.CanvasObject) *fyne.Container {
	strip := Inset(2*statusMargin, statusMargin, Fixed(0, statusHeight, Grow(messages)))
	return Column(0, Grow(content), strip)
}

package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// A prompt is a dialog round a text field, in which Enter accepts and Esc closes.
type prompt struct {
	window fyne.Window
	title  string
	entry  *promptEntry
	accept func()
	dialog *dialog.CustomDialog
}

func newPrompt(window fyne.Window, title string) *prompt {
	p := &prompt{window: window, title: title}
	p.entry = p.newEntry()
	return p
}

// newEntry returns a field in which the prompt's keys work.
func (p *prompt) newEntry() *promptEntry {
	entry := &promptEntry{prompt: p}
	entry.ExtendBaseWidget(entry)
	return entry
}

// show opens the dialog, as high as asked if the window has the room. Cancel comes before the other buttons.
func (p *prompt) show(content fyne.CanvasObject, height float32, buttons ...fyne.CanvasObject) {
	const width = 520
	p.dialog = dialog.NewCustomWithoutButtons(p.title, content, p.window)
	p.dialog.SetButtons(append([]fyne.CanvasObject{widget.NewButton("Cancel", p.close)}, buttons...))
	room := p.window.Canvas().Size().SubtractWidthHeight(kit.Margin, kit.Margin)
	p.dialog.Resize(room.Min(fyne.NewSize(width, height)))
	p.dialog.Show()
	p.window.Canvas().Focus(p.entry)
}

func (p *prompt) close() { p.dialog.Hide() }

type promptEntry struct {
	widget.Entry
	prompt *prompt
}

func (e *promptEntry) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		e.prompt.accept()
	case fyne.KeyEscape:
		e.prompt.close()
	default:
		e.Entry.TypedKey(event)
	}
}

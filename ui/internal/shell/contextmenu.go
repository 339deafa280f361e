package shell

import (
	"sync"

	"fyne.io/fyne/v2"
)

// ServeContextMenus sends the Paste of a text field's own menu the way of Ctrl+V. Left alone, it asks
// Fyne's clipboard on the UI thread, which freezes the window for as long as the clipboard's owner hangs.
func (s *Shell) ServeContextMenus() {
	fyne.SetCurrentApp(pastingApp{App: fyne.CurrentApp(), paste: s.Paste})
}

// A pastingApp is Fyne's app with a clipboard that never waits.
type pastingApp struct {
	fyne.App
	paste func()
}

// Clipboard is called once for each menu, whose field may then ask it more than once.
func (a pastingApp) Clipboard() fyne.Clipboard {
	return deferredClipboard{Clipboard: a.App.Clipboard(), paste: sync.OnceFunc(a.paste)}
}

// A deferredClipboard seems empty, and starts a paste that reaches the focused field later.
type deferredClipboard struct {
	fyne.Clipboard
	paste func()
}

func (c deferredClipboard) Content() string {
	c.paste()
	return ""
}

package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"puzzle-arena/ui/internal/kit"
)

func (h *Host) askToOpen(chosen func(path string)) {
	h.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		h.takePath(file, err, chosen)
	}, h.Window))
}

func (h *Host) askToSave(name string, chosen func(path string)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		h.takePath(file, err, chosen)
	}, h.Window)
	picker.SetFileName(name)
	h.showFileDialog(picker)
}

// An openedFile is what Fyne's dialogs give in place of a path. It is nil if the user cancels.
type openedFile interface {
	URI() fyne.URI
	Close() error
}

func (h *Host) takePath(file openedFile, err error, chosen func(path string)) {
	if err != nil {
		h.Warn(err)
	} else if file != nil {
		_ = file.Close() // nothing was read or written
		chosen(file.URI().Path())
	}
}

// CancelDialog closes Fyne's file dialog, if one is open.
func (h *Host) CancelDialog() {
	if h.dialog != nil {
		h.dialog.Hide()
	}
}

func (h *Host) showFileDialog(picker *dialog.FileDialog) {
	const narrowest = 600 // below which Fyne's dialog loses its buttons
	room := h.Window.Canvas().Size()
	if room.Width < narrowest {
		room.Width = narrowest
		h.Window.Resize(room)
	}
	h.dialog = picker
	picker.SetOnClosed(func() { h.dialog = nil })
	picker.SetView(dialog.ListView)
	picker.Show()
	picker.Resize(room.SubtractWidthHeight(2*kit.Margin, 4*kit.Margin).Min(fyne.NewSize(860, 600)))
}

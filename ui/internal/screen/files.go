package screen

import (
	"context"
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// ChooseFile asks for a file, and gives chosen its path unless the user cancels.
func (h *Host) ChooseFile(chosen func(path string)) {
	h.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil {
			err = file.Close()
			chosen(file.URI().Path())
		}
		if err != nil {
			h.Warn(err)
		}
	}, h.Window))
}

// SaveFile asks where to save, suggesting a name, and runs write in the background.
func (h *Host) SaveFile(name string, write func(context.Context, io.Writer) error) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			h.Warn(err)
		} else if file != nil {
			h.writeFile(file, write)
		}
	}, h.Window)
	picker.SetFileName(name)
	h.showFileDialog(picker)
}

func (h *Host) writeFile(file fyne.URIWriteCloser, write func(context.Context, io.Writer) error) {
	name := file.URI().Name()
	job.Start(h.Jobs.NewLane(), "Saving "+name, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, errors.Join(write(ctx, file), file.Close())
	}, func(_ struct{}, err error) {
		if err != nil {
			h.Warn(fmt.Errorf("saving stopped, and %s is not complete: %w", name, err))
			return
		}
		h.Toast.Say(kit.Good, "Saved "+name+".")
	})
}

// CancelDialog closes the file dialog, if one is open.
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

package screen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/ncruces/zenity"

	"puzzle-arena/internal/save"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/platform"
)

// ChooseFile asks for a file, and gives chosen its path unless the user cancels.
func (h *Host) ChooseFile(chosen func(path string)) {
	if h.hasSystemDialogs() {
		h.askSystem(zenity.SelectFile, chosen, zenity.Title("Open"))
	} else {
		h.askToOpen(chosen)
	}
}

// SaveFile asks where to save, suggesting a name, and runs write in the background.
func (h *Host) SaveFile(name string, write func(context.Context, io.Writer) error) {
	chosen := func(path string) { h.writeFile(path, write) }
	if h.hasSystemDialogs() {
		suggested := zenity.Filename(h.suggestedPath(name))
		h.askSystem(zenity.SelectFileSave, chosen, zenity.Title("Save"), suggested, zenity.ConfirmOverwrite())
	} else {
		h.askToSave(name, chosen)
	}
}

// suggestedPath puts a name in the folder last saved to, or in the user's own.
func (h *Host) suggestedPath(name string) string {
	home, _ := os.UserHomeDir() // without one, the name stays bare
	return filepath.Join(cmp.Or(h.savedIn, home), name)
}

// hasSystemDialogs is false on a Linux that has no zenity, qarma or matedialog.
func (h *Host) hasSystemDialogs() bool { return h.Native.Handle() != 0 && zenity.IsAvailable() }

// askSystem shows one of the system's dialogs, in place of any that is open.
func (h *Host) askSystem(ask func(...zenity.Option) (string, error), chosen func(string), options ...zenity.Option) {
	if runtime.GOOS == "windows" {
		options = append(options, zenity.Attach(h.Native.Handle()))
	}
	job.Start(h.asking, "", func(ctx context.Context) (path string, err error) {
		platform.InApartment(func() { path, err = ask(append(options, zenity.Context(ctx))...) })
		return path, err
	}, func(path string, err error) {
		switch {
		case errors.Is(err, zenity.ErrCanceled):
		case err != nil:
			h.Warn(fmt.Errorf("the system's file dialog failed: %w", err))
		default:
			chosen(path)
		}
	})
}

func (h *Host) writeFile(path string, write func(context.Context, io.Writer) error) {
	h.savedIn = filepath.Dir(path)
	name := filepath.Base(path)
	job.Start(h.Jobs.NewLane(), "Saving "+name, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, save.File(path, func(file io.Writer) error { return write(ctx, file) })
	}, func(_ struct{}, err error) {
		if err != nil {
			h.Warn(fmt.Errorf("%s was not saved: %w", name, err))
			return
		}
		h.Toast.Say(kit.Good, "Saved "+name+".")
	})
}

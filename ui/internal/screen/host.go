package screen

import (
	"encoding/json"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/settings"
)

// A Shell is the part of the window that moves things between screens.
type Shell interface {
	// Has reports whether the window has a screen.
	Has(Name) bool
	// Send shows a screen and hands it a parcel.
	Send(Name, Parcel)
	// Route sends a parcel to the screen that takes it.
	Route(Parcel)
	// Paste and Open do what the menu's items do.
	Paste()
	Open()
	// ReadScreen finds a board on the screen, and sends it where a paste would go.
	ReadScreen()
}

// A Host is what the window gives its screens. It belongs to the UI thread.
type Host struct {
	Shell
	Window fyne.Window
	Jobs   *job.Runner
	Toast  *kit.Toast
	Folder string // the user's data
	// Clipboard is the system's, unless a test replaces it.
	Clipboard Clipboard
	// Desktop is the screen that the window is on, and Native the window as the system knows it.
	Desktop capture.Desktop
	Native  Native
	// Solving is what the Solve screen holds; its Problem is nil while that is nothing.
	Solving pipeline.Result

	disk      *job.Queue
	asking    *job.Lane // waits for the system's file dialog
	savedIn   string    // the folder of the last file that was saved
	file      settings.File
	values    settings.Values
	listeners []func()
	history   historyFile
	dialog    dialog.Dialog // nil while none is open
}

// NewHost reads the settings in a data folder. The history there is opened on first use.
func NewHost(shell Shell, window fyne.Window, jobs *job.Runner, folder string) *Host {
	h := &Host{
		Shell:     shell,
		Window:    window,
		Jobs:      jobs,
		Toast:     kit.NewToast(window, jobs.After),
		Folder:    folder,
		Clipboard: systemClipboard{},
		Desktop:   capture.System(),
		Native:    noNative{},
		disk:      jobs.NewQueue(),
		asking:    jobs.NewLane(),
	}
	var err error
	h.file, h.values, err = settings.Open(folder)
	if err != nil {
		h.Warn(err)
	}
	return h
}

// Close cancels the jobs, and waits for what is being written.
func (h *Host) Close() {
	h.Jobs.Close()
	h.disk.Drain()
	h.history.close()
}

// Warn tells of a failure that belongs to no one place on a screen.
func (h *Host) Warn(err error) { h.Toast.Say(kit.Alarm, say.Sentence(err.Error())) }

// Settings returns the user's choices.
func (h *Host) Settings() settings.Values { return h.values }

// Change changes the user's choices, saves them and tells those who listen.
func (h *Host) Change(change func(*settings.Values)) {
	change(&h.values)
	h.saveSettings()
	for _, listener := range h.listeners {
		listener()
	}
}

// OnChange calls listener after every Change.
func (h *Host) OnChange(listener func()) { h.listeners = append(h.listeners, listener) }

// KeepSize saves the window's size for the next start.
func (h *Host) KeepSize(size fyne.Size) {
	if size != fyne.NewSize(h.values.Width, h.values.Height) {
		h.values.Width, h.values.Height = size.Width, size.Height
		h.saveSettings()
	}
}

func (h *Host) saveSettings() {
	values := h.values
	job.Enqueue(h.disk, func() (struct{}, error) {
		return struct{}{}, h.file.Save(values)
	}, func(_ struct{}, err error) {
		if err != nil {
			h.Warn(fmt.Errorf("your settings could not be saved: %w", err))
		}
	})
}

// Recall returns the choices that a screen last kept, over its defaults.
func Recall[T any](h *Host, name Name, defaults T) T {
	kept := defaults
	if err := json.Unmarshal(h.values.Screens[string(name)], &kept); err != nil {
		return defaults
	}
	return kept
}

// Keep saves a screen's own choices, as JSON, with the settings.
func Keep[T any](h *Host, name Name, choices T) {
	data, err := json.Marshal(choices)
	if err != nil {
		h.Warn(err)
		return
	}
	h.values = h.values.With(string(name), data)
	h.saveSettings()
}

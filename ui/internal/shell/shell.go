// Package shell is the window round the screens: the rail, the menus, and the ways that a puzzle comes in.
package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/platform"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

// A Shell fills a window. It belongs to the UI thread.
type Shell struct {
	host    *screen.Host
	specs   []screen.Spec
	built   map[screen.Name]screen.Screen // each on its first use, so that the window starts quickly
	current screen.Name

	rail  *rail
	stage *container.Scroll
	sheet dialog.Dialog // the last one shown
	menu  *menu

	appearance        settings.Appearance
	onTop             bool
	reading           *job.Lane // of a paste, a drop or a file
	capturing         *job.Lane // the screen
	watching, peeking *job.Lane // the clipboard, and a picture that turned up there
}

// New fills a window, and shows the first of the screens.
func New(window fyne.Window, jobs *job.Runner, folder string, specs []screen.Spec) *Shell {
	s := &Shell{
		specs:     specs,
		built:     map[screen.Name]screen.Screen{},
		reading:   jobs.NewLane(),
		capturing: jobs.NewLane(),
		watching:  jobs.NewLane(),
		peeking:   jobs.NewLane(),
	}
	s.host = screen.NewHost(s, window, jobs, folder)
	jobs.OnPanic = s.reportPanic
	s.applyAppearance()
	s.host.Toast.Refresh() // it may have spoken of the settings, before there was a theme

	s.rail = newRail(specs, s.show)
	// A screen that does not fit scrolls; Fyne would rather enlarge the window for good.
	s.stage = container.NewScroll(container.NewStack())
	s.menu = newMenu(s, platform.Mac)

	busy := newBusyNote(jobs)
	jobs.OnChange = func() {
		busy.update()
		s.tellWaiter()
	}
	messages := newStatusLine(busy, s.host.Toast)
	window.SetPadded(false)
	window.SetContent(container.New(frame{}, s.rail.content, kit.WithStatusLine(s.stage, messages)))
	window.Resize(fyne.NewSize(s.host.Settings().Width, s.host.Settings().Height))
	window.SetOnDropped(s.dropped)
	window.Canvas().SetOnTypedKey(s.typedKey)
	s.show(specs[0].Name)
	window.SetMainMenu(s.menu.bar)

	s.host.OnChange(s.applyAppearance)
	s.host.OnChange(s.applyWatching)
	s.host.OnChange(s.applyStayOnTop)
	s.host.OnChange(s.menu.update)
	s.applyWatching()
	return s
}

// Close lets the screen on show save its work, remembers the window's size, and waits for the disk.
func (s *Shell) Close() {
	if visitor, ok := s.shown().(screen.Visitor); ok {
		visitor.Hidden()
	}
	s.host.KeepSize(s.host.Window.Canvas().Size())
	s.host.Close()
}

// Has implements screen.Shell.
func (s *Shell) Has(name screen.Name) bool { return s.indexOf(name) >= 0 }

// Send implements screen.Shell.
func (s *Shell) Send(name screen.Name, parcel screen.Parcel) {
	s.show(name)
	if receiver, ok := s.built[name].(screen.Receiver); ok {
		receiver.Receive(parcel)
	}
}

// Route implements screen.Shell.
func (s *Shell) Route(parcel screen.Parcel) { s.Send(s.addressee(parcel), parcel) }

func (s *Shell) addressee(parcel screen.Parcel) screen.Name {
	for _, spec := range s.specs {
		if spec.Takes != nil && spec.Takes(parcel) {
			return spec.Name
		}
	}
	return screen.Solve
}

func (s *Shell) indexOf(name screen.Name) int {
	return slices.IndexFunc(s.specs, func(spec screen.Spec) bool { return spec.Name == name })
}

func (s *Shell) shown() screen.Screen { return s.built[s.current] }

func (s *Shell) show(name screen.Name) {
	if name == s.current || !s.Has(name) {
		return
	}
	if visitor, ok := s.shown().(screen.Visitor); ok {
		visitor.Hidden()
	}
	if s.built[name] == nil {
		s.built[name] = s.specs[s.indexOf(name)].New(s.host)
	}
	s.current = name

	s.host.Window.Canvas().Unfocus()
	s.stage.Content = s.shown().Content()
	s.stage.Offset = fyne.Position{}
	s.stage.Refresh()
	s.stage.Content.Refresh() // the theme may have changed while it was away
	// Fyne may have dropped those refreshes for a screen that it has forgotten, and kept its old pictures.
	s.host.Window.Canvas().Refresh(s.stage.Content)
	s.rail.mark(name)
	s.menu.update()

	if visitor, ok := s.shown().(screen.Visitor); ok {
		visitor.Shown()
	}
}

// covered reports whether a dialog or a menu lies over the screen.
func (s *Shell) covered() bool { return s.host.Window.Canvas().Overlays().Top() != nil }

func (s *Shell) typedKey(event *fyne.KeyEvent) {
	busy, _ := s.host.Jobs.Busy()
	taker, takesKeys := s.shown().(screen.KeyTaker)
	escape := event.Name == fyne.KeyEscape
	switch {
	case escape && s.covered():
		s.host.CancelDialog()
	case escape && busy != "":
		s.host.Jobs.Interrupt()
	case escape && s.host.Toast.Visible():
		s.host.Toast.Dismiss()
	case takesKeys && !s.covered():
		taker.TypedKey(event)
	}
}

func (s *Shell) applyAppearance() {
	wanted := s.host.Settings().Appearance
	if wanted == s.appearance {
		return
	}
	s.appearance = wanted
	look := kit.SystemTheme()
	switch wanted {
	case settings.Light:
		look = kit.FixedTheme(theme.VariantLight)
	case settings.Dark:
		look = kit.FixedTheme(theme.VariantDark)
	}
	fyne.CurrentApp().Settings().SetTheme(look)
}

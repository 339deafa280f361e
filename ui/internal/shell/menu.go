package shell

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

// A menu is the menu bar. Fyne gives it every shortcut first, even while a text field has the focus.
type menu struct {
	shell   *Shell
	bar     *fyne.MainMenu
	updates []func() // each brings one item in line with the screen on show or the settings
}

func newMenu(s *Shell) *menu {
	m := &menu{shell: s}
	gap := fyne.NewMenuItemSeparator()
	quit := item("Quit", control(fyne.KeyQ), s.host.Window.Close)
	quit.IsQuit = true
	m.bar = fyne.NewMainMenu(
		fyne.NewMenu("File",
			item("Open…", control(fyne.KeyO), s.Open),
			m.offered("Save…", control(fyne.KeyS), by(screen.Exporter.Save)),
			gap, quit),
		fyne.NewMenu("Edit",
			m.editing("Undo", &fyne.ShortcutUndo{}, by(screen.Undoer.Undo)),
			m.editing("Redo", &fyne.ShortcutRedo{}, by(screen.Undoer.Redo)),
			gap,
			m.editing("Copy", &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}, by(screen.Exporter.Copy)),
			item("Paste", &fyne.ShortcutPaste{}, s.Paste)),
		fyne.NewMenu("Puzzle",
			// Not Cmd+H, which hides the window on a Mac.
			m.offered("Hint", &desktop.CustomShortcut{KeyName: fyne.KeyH, Modifier: fyne.KeyModifierControl}, by(screen.Hinter.Hint)),
			m.command(screen.Check, fyne.KeyK),
			m.command(screen.Reveal, fyne.KeyR),
			m.command(screen.StepThrough, fyne.KeyT),
			gap,
			m.command(screen.NextDoubt, fyne.KeyD),
			m.command(screen.MarkBoard, fyne.KeyM),
			m.command(screen.EmptyBoard, fyne.KeyN),
			gap,
			m.command(screen.PlayIt, fyne.KeyP),
			m.command(screen.Another, fyne.KeyL)),
		fyne.NewMenu("View", append(m.screens(), gap,
			m.toggle("No spoilers", fyne.KeyN, func(v *settings.Values) *bool { return &v.NoSpoilers }),
			m.toggle("Watch the clipboard", fyne.KeyW, func(v *settings.Values) *bool { return &v.WatchClipboard }))...),
		fyne.NewMenu("Help",
			item("Keyboard and mouse", control(fyne.KeySlash), s.showKeys),
			item("About Puzzle Arena", nil, s.showAbout)),
	)
	otherRedo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	s.host.Window.Canvas().AddShortcut(otherRedo, func(fyne.Shortcut) { m.perform(by(screen.Undoer.Redo)) })
	return m
}

func (m *menu) update() {
	for _, update := range m.updates {
		update()
	}
	m.bar.Refresh()
}

func item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: action}
}

func control(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// An offer returns what a screen does for an item, or nil if it does nothing.
type offer func(screen.Screen) func()

// by is the offer of every screen that has a method.
func by[T any](method func(T)) offer {
	return func(shown screen.Screen) func() {
		if able, ok := shown.(T); ok {
			return func() { method(able) }
		}
		return nil
	}
}

func (m *menu) perform(offer offer) {
	if action := offer(m.shell.shown()); action != nil && !m.shell.covered() {
		action()
	}
}

// offered returns an item that is greyed out on the screens that do not offer it.
func (m *menu) offered(label string, shortcut fyne.Shortcut, offer offer) *fyne.MenuItem {
	entry := item(label, shortcut, func() { m.perform(offer) })
	m.updates = append(m.updates, func() { entry.Disabled = offer(m.shell.shown()) == nil })
	return entry
}

func (m *menu) command(command screen.Command, key fyne.KeyName) *fyne.MenuItem {
	return m.offered(string(command), control(key), func(shown screen.Screen) func() {
		if commander, ok := shown.(screen.Commander); ok {
			return commander.Commands()[command]
		}
		return nil
	})
}

// editing returns an item that a focused text field takes before the screen does.
func (m *menu) editing(label string, shortcut fyne.Shortcut, offer offer) *fyne.MenuItem {
	return item(label, shortcut, func() {
		if field := m.shell.focusedField(); field != nil {
			field.TypedShortcut(shortcut)
		} else {
			m.perform(offer)
		}
	})
}

func (m *menu) screens() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for i, spec := range m.shell.specs {
		key := fyne.KeyName(strconv.Itoa(i + 1))
		if spec.Name == screen.Settings {
			key = fyne.KeyComma
		}
		entry := item(string(spec.Name), control(key), func() {
			if !m.shell.covered() {
				m.shell.show(spec.Name)
			}
		})
		m.updates = append(m.updates, func() { entry.Checked = m.shell.current == spec.Name })
		items = append(items, entry)
	}
	return items
}

func (m *menu) toggle(label string, key fyne.KeyName, field func(*settings.Values) *bool) *fyne.MenuItem {
	shortcut := control(key)
	shortcut.Modifier |= fyne.KeyModifierShift
	entry := item(label, shortcut, func() {
		m.shell.host.Change(func(values *settings.Values) { *field(values) = !*field(values) })
	})
	m.updates = append(m.updates, func() { entry.Checked = *field(new(m.shell.host.Settings())) })
	return entry
}

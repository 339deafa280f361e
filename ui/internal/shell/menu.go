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
	shell *Shell
	// mac is set where the menus are the system's. Fyne moves the items named
	// "About" and "Settings…" to the application's menu there, which has Quit already.
	mac     bool
	bar     *fyne.MainMenu
	updates []func() // each brings one item in line with the screen on show or the settings
}

func newMenu(s *Shell, mac bool) *menu {
	m := &menu{shell: s, mac: mac}
	m.bar = fyne.NewMainMenu(m.file(), m.edit(), m.puzzle(), m.view(), m.help())
	return m
}

func (m *menu) file() *fyne.Menu {
	quit := item("Quit", control(fyne.KeyQ), m.shell.host.Window.Close)
	if m.mac {
		quit = item("Close window", control(fyne.KeyW), m.shell.host.Window.Close)
	}
	quit.IsQuit = true
	return fyne.NewMenu("File",
		item("Open…", control(fyne.KeyO), m.shell.Open),
		item(screen.ReadScreen, control(fyne.KeyG), m.shell.ReadScreen),
		m.offered("Save…", control(fyne.KeyS), by(screen.Exporter.Save)),
		fyne.NewMenuItemSeparator(),
		quit)
}

func (m *menu) edit() *fyne.Menu {
	// Redo has two shortcuts, and the menu shows the system's usual one.
	redo := m.editing("Redo", &fyne.ShortcutRedo{}, by(screen.Undoer.Redo))
	var otherRedo fyne.Shortcut = controlShift(fyne.KeyZ)
	if m.mac {
		redo.Shortcut, otherRedo = otherRedo, redo.Shortcut
	}
	m.shell.host.Window.Canvas().AddShortcut(otherRedo, func(fyne.Shortcut) { redo.Action() })

	return fyne.NewMenu("Edit",
		m.editing("Undo", &fyne.ShortcutUndo{}, by(screen.Undoer.Undo)),
		redo,
		fyne.NewMenuItemSeparator(),
		m.editing("Copy", &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}, by(screen.Exporter.Copy)),
		item("Paste", &fyne.ShortcutPaste{}, m.shell.Paste))
}

func (m *menu) puzzle() *fyne.Menu {
	hint := control(fyne.KeyH)
	markBoard := fyne.KeyM
	if m.mac { // Cmd+H hides the app, and Cmd+M minimises its window
		hint = controlShift(fyne.KeyH)
		markBoard = fyne.KeyB
	}
	return fyne.NewMenu("Puzzle",
		m.offered("Hint", hint, by(screen.Hinter.Hint)),
		m.command(screen.Check, fyne.KeyK),
		m.command(screen.Reveal, fyne.KeyR),
		m.command(screen.StepThrough, fyne.KeyT),
		m.command(screen.Follow, fyne.KeyF),
		fyne.NewMenuItemSeparator(),
		m.command(screen.ShowReading, fyne.KeyE),
		m.command(screen.NextDoubt, fyne.KeyD),
		m.command(screen.MarkBoard, markBoard),
		m.command(screen.EmptyBoard, fyne.KeyN),
		fyne.NewMenuItemSeparator(),
		m.command(screen.PlayIt, fyne.KeyP),
		m.command(screen.Another, fyne.KeyL))
}

func (m *menu) view() *fyne.Menu {
	items := append(m.screens(),
		fyne.NewMenuItemSeparator(),
		m.toggle(screen.HintsOnly, fyne.KeyN, func(v *settings.Values) *bool { return &v.NoSpoilers }),
		m.toggle(screen.StayOnTop, fyne.KeyT, func(v *settings.Values) *bool { return &v.StayOnTop }),
		m.toggle("Watch the clipboard", fyne.KeyW, func(v *settings.Values) *bool { return &v.WatchClipboard }))
	return fyne.NewMenu("View", items...)
}

func (m *menu) help() *fyne.Menu {
	about := "About Puzzle Arena"
	if m.mac {
		about = "About"
	}
	return fyne.NewMenu("Help",
		item("Keyboard and mouse", control(fyne.KeySlash), m.shell.showKeys),
		item(about, nil, m.shell.showAbout))
}

func (m *menu) update() {
	for _, update := range m.updates {
		update()
	}
	// A Mac's menus ask their items as they open, and rebuilding them would lose the system's About.
	if !m.mac {
		m.bar.Refresh()
	}
}

func item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: action}
}

// control is a key with Ctrl, or with Cmd on a Mac.
func control(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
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
	action := offer(m.shell.shown())
	if action != nil && !m.shell.covered() {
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
		field := m.shell.focusedField()
		if field != nil {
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
		label := string(spec.Name)
		if spec.Name == screen.Settings && m.mac {
			label = "Settings…"
		}
		entry := item(label, control(key), func() {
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
	entry := item(label, controlShift(key), func() {
		m.shell.host.Change(func(values *settings.Values) { *field(values) = !*field(values) })
	})
	m.updates = append(m.updates, func() {
		values := m.shell.host.Settings()
		entry.Checked = *field(&values)
	})
	return entry
}

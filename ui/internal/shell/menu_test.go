package shell

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
)

func itemsOf(m *menu) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, menu := range m.bar.Items {
		items = append(items, menu.Items...)
	}
	return items
}

// keysOf names an item's keys as a Mac has them, or is "".
func keysOf(item *fyne.MenuItem) string {
	shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return ""
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		return "Cmd+Shift+" + string(shortcut.Key())
	}
	return "Cmd+" + string(shortcut.Key())
}

func TestNoTwoItemsShareAShortcut(t *testing.T) {
	f := newFixture(t, t.TempDir())
	for _, mac := range []bool{false, true} {
		owners := map[string]string{}
		for _, item := range itemsOf(newMenu(f.shell, mac)) {
			keys := keysOf(item)
			if other, taken := owners[keys]; taken && keys != "" {
				t.Errorf("%q and %q both have %s", other, item.Label, keys)
			}
			owners[keys] = item.Label
		}
	}
}

func TestAMacsMenusLeaveTheSystemItsOwn(t *testing.T) {
	reserved := []string{
		"Cmd+H", "Cmd+M", "Cmd+Q", "Cmd+Space", "Cmd+Tab", "Cmd+`", "Cmd+.",
		"Cmd+Shift+Q", "Cmd+Shift+/", "Cmd+Shift+3", "Cmd+Shift+4", "Cmd+Shift+5", "Cmd+Shift+A", "Cmd+Shift+M",
	}
	keys := map[string]string{}
	for _, item := range itemsOf(newMenu(newFixture(t, t.TempDir()).shell, true)) {
		keys[item.Label] = keysOf(item)
		if slices.Contains(reserved, keysOf(item)) {
			t.Errorf("%q has the system's %s", item.Label, keysOf(item))
		}
	}

	// Fyne knows the items of the application's menu by these labels.
	for label, want := range map[string]string{"About": "", "Settings…": "Cmd+,", "Redo": "Cmd+Shift+Z"} {
		if got, found := keys[label]; !found || got != want {
			t.Errorf("%q is there: %v, with %q; want %q", label, found, got, want)
		}
	}
}

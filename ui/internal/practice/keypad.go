package practice

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

const keyGap = 4

// A keypad lets the mouse type on a board that needs it.
type keypad struct {
	content      *fyne.Container
	keys         *fyne.Container
	notes, erase *widget.Button
	board        *widgets.Board
	pressed      func()
}

func newKeypad(board *widgets.Board, pressed func()) *keypad {
	k := &keypad{board: board, pressed: pressed, keys: container.New(layout.NewGridLayoutWithColumns(3))}
	k.notes = k.key("Notes", theme.DocumentCreateIcon(), func() { k.note(!board.Noting) })
	k.erase = k.key("Erase", theme.ContentRemoveIcon(), func() { board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
	k.content = kit.Column(keyGap, k.keys, kit.Even(keyGap, k.notes, k.erase))
	board.OnRune = func(typed rune) {
		if unicode.ToLower(typed) == 'n' && k.content.Visible() {
			k.note(!board.Noting)
		}
	}
	return k
}

func (k *keypad) key(label string, icon fyne.Resource, act func()) *widget.Button {
	return widget.NewButtonWithIcon(label, icon, func() {
		act()
		k.pressed()
	})
}

// offer shows a key for each character, or hides the keypad if there are none.
func (k *keypad) offer(characters string) {
	k.keys.RemoveAll()
	for _, character := range characters {
		k.keys.Add(k.key(string(character), nil, func() { k.board.TypedRune(character) }))
	}
	k.note(false)
	kit.ShowIf(characters != "", k.content)
}

func (k *keypad) note(on bool) {
	k.board.Noting = on
	if on {
		k.notes.Importance = widget.HighImportance
		k.notes.Text = "Notes on"
	} else {
		k.notes.Importance = widget.MediumImportance
		k.notes.Text = "Notes off"
	}
	k.notes.Refresh()
}

func (k *keypad) buttons() []fyne.Disableable {
	buttons := []fyne.Disableable{k.notes, k.erase}
	for _, key := range k.keys.Objects {
		buttons = append(buttons, key.(*widget.Button))
	}
	return buttons
}

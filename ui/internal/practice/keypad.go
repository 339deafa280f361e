package practice

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

const (
	keyGap     = 4
	keyColumns = 3 // beside the board; under it the keys make one row
)

// A keypad lets the mouse type on a board that needs it.
type keypad struct {
	content            *fyne.Container
	grid               *fyne.Container
	keys               []*key
	notes, fill, erase *widget.Button
	board              *widgets.Board
	pressed            func()
	oneRow             bool
}

// A key types one character, and says how many more of it the board needs.
type key struct {
	character rune
	button    *widget.Button
	label     *kit.Text
	left      *kit.Text
}

func newKeypad(board *widgets.Board, fillNotes, pressed func()) *keypad {
	k := &keypad{board: board, pressed: pressed, grid: container.NewGridWithColumns(keyColumns)}
	k.notes = k.button("", k.toggleNotes)
	k.fill = k.button("Fill all notes", fillNotes)
	k.erase = k.button("Erase", func() { board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
	const notesWidth = 84 // for "on" and "off" alike, so that its neighbours stay put
	k.content = kit.Column(keyGap, k.grid, kit.Even(keyGap, kit.Fixed(notesWidth, 0, k.notes), k.fill, k.erase))
	return k
}

func (k *keypad) button(label string, act func()) *widget.Button {
	return widget.NewButton(label, func() {
		act()
		k.pressed()
	})
}

// offer shows a key for each character, or hides the keypad if there are none.
func (k *keypad) offer(characters string) {
	k.keys = nil
	k.grid.RemoveAll()
	for _, character := range characters {
		key := &key{
			character: character,
			button:    k.button("", func() { k.board.TypedRune(character) }),
			label:     kit.Title(string(character)).Centered(),
			left:      kit.Caption("").Centered(),
		}
		k.keys = append(k.keys, key)
		face := kit.Inset(0, 2, kit.Column(0, key.label, key.left))
		k.grid.Add(container.NewStack(key.button, face))
	}
	k.arrange(k.oneRow)
	k.note(false)
	kit.ShowIf(characters != "", k.content)
}

func (k *keypad) arrange(oneRow bool) {
	k.oneRow = oneRow
	columns := keyColumns
	if oneRow {
		columns = max(len(k.keys), 1)
	}
	k.grid.Layout = layout.NewGridLayoutWithColumns(columns)
}

// count writes on each key how many are left. One with none left fades, but still serves to take an entry out.
func (k *keypad) count(s gesture.State, left func(gesture.State, gesture.Key) int) {
	for _, key := range k.keys {
		count := left(s, gesture.Key{Rune: key.character})
		color := theme.ColorNameForeground
		if count == 0 {
			color = theme.ColorNameDisabled
		}
		key.label.Colored(color).Refresh()
		key.left.SetText(fmt.Sprintf("%d left", count))
	}
}

func (k *keypad) toggleNotes() { k.note(!k.board.Noting && k.content.Visible()) }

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
	buttons := []fyne.Disableable{k.notes, k.fill, k.erase}
	for _, key := range k.keys {
		buttons = append(buttons, key.button)
	}
	return buttons
}

package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/platform"
)

// A term is a few bold words, and what is to be said of them.
type term struct{ name, about string }

var controls = []term{
	{"Anywhere", "Tab and Shift+Tab move between controls, and Space presses one. " + menuAdvice() +
		" Esc stops a long job or closes a message."},
	{"Reading the screen", platform.Shortcut("G") + " finds a board in another window, and " + platform.Shortcut("F") +
		" follows it as you play. For a key that works in any program, have your desktop run puzzle-arena --capture."},
	{"Correcting a reading", "Show the reading, and click a cell or an edge; the first click offers " +
		"the likeliest other value. On the board the arrow keys move, Space clicks, a digit or letter sets a cell" +
		" and Delete empties it."},
	{"Marking a board", "Drag a box, or one of its corners. By keyboard the arrow keys move the box, Shift with " +
		"them resizes it, and Enter reads it."},
	{"Stepping through a solution", "The left and right arrow keys go back and on."},
	{"Practice", "The arrow keys move, Space clicks, Shift with the arrows drags, and Esc pauses. N switches " +
		"Sudoku's notes. A line under each board says more."},
	{"Play", "Enter puts a cursor on the board: the arrow keys move it, Space picks and drops, and Esc leaves. " +
		"Otherwise the left and right arrows, Home and End step through the moves. F flips the board. " +
		"In a finished game the up and down arrows choose a side line, A analyses, and M marks or comments on a move."},
	{"Pinpoint", "Enter or the down arrow goes to the next clue. A screenshot, or a list pasted into any field, fills them all."},
	{"Crossclimb", "Enter and the up and down arrows move through the clues, or through the letters. Tab goes on " +
		"to the ladder. Clues pasted into any field, one a line, fill them all."},
	{"Arena", "Space plays or pauses a race, and starts or stops training. The left and right arrows step through " +
		"a race or the models, Home and End jump in a race, and the up and down arrows scroll."},
	{"History", "The arrow keys choose an entry, Enter opens it and Delete deletes it. Undo brings it back."},
}

func menuAdvice() string {
	if platform.Mac {
		return "The menus show every shortcut."
	}
	return "Alt opens the menus, which show every shortcut."
}

func (s *Shell) showKeys() { s.showSheet("Keyboard and mouse", glossary(controls)) }

// showSheet lays something to read over the window.
func (s *Shell) showSheet(title string, content fyne.CanvasObject) {
	window := s.host.Window
	if s.covered() {
		return
	}
	scroll := container.NewVScroll(kit.Inset(kit.Gap, 0, content))
	sheet := dialog.NewCustomWithoutButtons(title, scroll, window)
	done := newReaderButton("Close", scroll, sheet.Hide)
	sheet.SetButtons([]fyne.CanvasObject{done})
	sheet.Resize(window.Canvas().Size().SubtractWidthHeight(kit.Margin, 4*kit.Margin).Min(fyne.NewSize(600, 640)))
	sheet.Show()
	s.sheet = sheet
	window.Canvas().Focus(done)
}

func (s *Shell) closeSheet() { s.sheet.Hide() }

// A readerButton closes a sheet, and while it has the focus lets the keyboard scroll that sheet.
type readerButton struct {
	widget.Button
	scroll *container.Scroll
}

func newReaderButton(label string, scroll *container.Scroll, tapped func()) *readerButton {
	b := &readerButton{scroll: scroll}
	b.Text, b.OnTapped = label, tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *readerButton) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.OnTapped()
	default:
		kit.ScrollByKey(b.scroll, event.Name)
	}
}

func glossary(terms []term) fyne.CanvasObject {
	list := kit.Column(10)
	for _, term := range terms {
		list.Add(kit.Column(1, kit.NewText(term.name).Bold().Wrapped(), kit.Muted(term.about).Wrapped()))
	}
	return list
}

package shell

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/resources"
	"puzzle-arena/ui/internal/kit"
)

// A term is a few bold words, and what is to be said of them.
type term struct{ name, about string }

var libraries = []term{
	{"Fyne", "The window. BSD 3-Clause. It brings GLFW (zlib), Material icons (Apache 2.0), the Noto Sans and Inter fonts (SIL Open Font License) and DejaVu Sans Mono (Bitstream Vera licence)."},
	{"GoCV and OpenCV", "Finding boards in pictures. Apache 2.0."},
	{"Gorgonia", "The networks' graphs. Apache 2.0."},
	{"notnil/chess", "The referee of chess games. MIT."},
	{"go-sqlite3 and SQLite", "The history. MIT, and public domain."},
	{"Go and its x packages, xgb", "BSD 3-Clause."},
	{"Cobra", "The command line. Apache 2.0."},
}

var controls = []term{
	{"Anywhere", "Tab and Shift+Tab move between controls, and Space presses one. Alt opens the menus, which show every shortcut. Esc stops a long job or closes a message."},
	{"Correcting a reading", "Click a cell or an edge, on the picture or on the reading; the first click offers the likeliest other value. On the board the arrow keys move, Space clicks, a digit or letter sets a cell and Delete empties it."},
	{"Marking a board", "Drag a box, or one of its corners. By keyboard the arrow keys move the box, Shift with them resizes it, and Enter reads it."},
	{"Stepping through a solution", "The left and right arrow keys go back and on."},
	{"Practice", "The arrow keys move, Space clicks, Shift with the arrows drags, and Esc pauses. N switches Sudoku's notes. A line under each board says more."},
	{"Play", "Enter puts a cursor on the board: the arrow keys move it, Space picks and drops, and Esc leaves. Otherwise the left and right arrows, Home and End step through the moves. F flips the board."},
	{"Pinpoint", "Enter or the down arrow goes to the next clue. A list pasted into any field fills them all."},
	{"History", "The arrow keys choose an entry, Enter opens it and Delete deletes it. Undo brings it back."},
}

func (s *Shell) showKeys() { s.showSheet("Keyboard and mouse", glossary(controls)) }

func (s *Shell) showAbout() {
	app := fyne.CurrentApp().Metadata()
	icon := canvas.NewImageFromResource(app.Icon)
	notice := kit.Caption(reflow(resources.DictionaryLicense + "\n\n" + resources.PinpointLicense)).Wrapped()
	notice.Hide()
	var disclose *widget.Button
	disclose = widget.NewButton("Show the copyright notices of the words", func() { notice.Show(); disclose.Hide() })
	s.showSheet("About", kit.Column(14,
		kit.Row(14, kit.Fixed(56, 56, icon), kit.Grow(kit.Column(0, kit.Title("Puzzle Arena"), kit.Muted("Version "+app.Version).Truncated()))),
		kit.NewText("It works offline, with solvers and networks of its own. The code is under the MIT licence. "+
			"It is not affiliated with LinkedIn, whose games' names are used only to name them.").Wrapped(),
		kit.Title("Data"), glossary(embedded(resources.Licenses)),
		kit.Title("Libraries"), glossary(libraries),
		kit.Row(0, disclose), notice))
}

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
	window.Canvas().Focus(done)
}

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
	page := b.scroll.Size().Height - 40
	distances := map[fyne.KeyName]float32{fyne.KeyUp: 40, fyne.KeyDown: -40, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}
	switch event.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.OnTapped()
	default:
		b.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, distances[event.Name])})
	}
}

func glossary(terms []term) fyne.CanvasObject {
	list := kit.Column(10)
	for _, term := range terms {
		list.Add(kit.Column(1, kit.NewText(term.name).Bold().Wrapped(), kit.Muted(term.about).Wrapped()))
	}
	return list
}

var (
	markdownLink = regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)
	lineBreak    = regexp.MustCompile(`(\S) *\n *(\S)`)
)

// embedded reads the rows of the licence table: file, what it is, what it was made from, licence.
func embedded(table string) []term {
	var terms []term
	_, rows, _ := strings.Cut(table, "---|\n")
	for row := range strings.Lines(strings.ReplaceAll(markdownLink.ReplaceAllString(rows, "$1"), "`", "")) {
		if cells := strings.Split(strings.Trim(row, "| \n"), " | "); len(cells) == 4 {
			terms = append(terms, term{kit.Capital(cells[1]), "Made from: " + kit.Sentence(cells[2]) + " Licence: " + kit.Sentence(cells[3])})
		}
	}
	return terms
}

// reflow joins the lines of each paragraph.
func reflow(text string) string { return lineBreak.ReplaceAllString(text, "$1 $2") }

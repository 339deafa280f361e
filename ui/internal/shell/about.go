package shell

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/say"
	"puzzle-arena/resources"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/notices"
)

var libraries = []term{
	{"Fyne", "The window. BSD 3-Clause. It brings GLFW (zlib), Material icons (Apache 2.0), the Noto Sans and " +
		"Inter fonts (SIL Open Font License) and DejaVu Sans Mono (Bitstream Vera licence)."},
	{"GoCV and OpenCV", "Finding boards in pictures. Apache 2.0."},
	{"Gorgonia", "The networks' graphs. Apache 2.0."},
	{"notnil/chess", "The referee of chess games. MIT."},
	{"go-sqlite3 and SQLite", "The history. MIT, and public domain."},
	{"Go and its x packages, xgb", "BSD 3-Clause."},
	{"ncruces/zenity", "The system's file dialogs. MIT."},
	{"Cobra", "The command line. Apache 2.0."},
}

var (
	markdownLink = regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)
	lineBreak    = regexp.MustCompile(`(\S) *\n *(\S)`)
)

func (s *Shell) showAbout() {
	app := fyne.CurrentApp().Metadata()
	icon := kit.Fixed(56, 56, canvas.NewImageFromResource(app.Icon))
	name := kit.Column(0, kit.Title("Puzzle Arena"), kit.Muted("Version "+app.Version).Truncated())
	summary := kit.NewText("It works offline, with solvers and networks of its own. " +
		"The code is under the MIT licence. " +
		"It is not affiliated with LinkedIn, whose games' names are used only to name them.")
	s.showSheet("About", kit.Column(14,
		kit.Row(14, icon, kit.Grow(name)),
		summary.Wrapped(),
		kit.Title("Licence texts"), newLicenseViewer(notices.All(), s.closeSheet),
		kit.Title("Data"), glossary(embedded(resources.Licenses)),
		kit.Title("Libraries"), glossary(libraries)))
}

// newLicenseViewer shows one text at a time, since laying them all out would hold up the window.
func newLicenseViewer(all []notices.Notice, escape func()) fyne.CanvasObject {
	text := kit.Caption("").Wrapped()
	text.Hide()
	choice := kit.NewSelect(nil, escape)
	choice.PlaceHolder = "Choose a part of the program"
	for _, notice := range all {
		choice.Options = append(choice.Options, notice.Name)
	}
	choice.OnChanged = func(string) {
		text.SetText(reflow(all[choice.SelectedIndex()].Text))
		text.Show()
	}
	return kit.Column(10, choice, text)
}

// embedded reads the rows of the licence table: file, what it is, what it was made from, licence.
func embedded(table string) []term {
	_, rows, _ := strings.Cut(table, "---|\n")
	rows = markdownLink.ReplaceAllString(rows, "$1")
	rows = strings.ReplaceAll(rows, "`", "")

	var terms []term
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.Trim(row, "| \n"), " | ")
		if len(cells) != 4 {
			continue
		}
		about := "Made from: " + say.Sentence(cells[2]) + " Licence: " + say.Sentence(cells[3])
		terms = append(terms, term{name: say.Capital(cells[1]), about: about})
	}
	return terms
}

// reflow joins the lines of each paragraph.
func reflow(text string) string { return lineBreak.ReplaceAllString(text, "$1 $2") }

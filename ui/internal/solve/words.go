package solve

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A wordPanel lists the words of an answer, and lets the player amend the dictionary for this puzzle.
type wordPanel struct {
	host    *screen.Host
	correct func(solver.Board)
	content *fyne.Container
	field   *widget.Entry
	words   games.WordList // of the board on show
}

func newWordPanel(host *screen.Host, correct func(solver.Board)) *wordPanel {
	p := &wordPanel{host: host, correct: correct, content: kit.CenteredFlow(2), field: widget.NewEntry()}
	p.field.SetPlaceHolder("Add a word")
	p.field.OnSubmitted = func(word string) {
		amended := p.amend(p.words.Add(word))
		if amended {
			p.field.SetText("")
			host.Window.Canvas().Unfocus() // so that Undo is the puzzle's, not the field's
		}
	}
	return p
}

func (p *wordPanel) show(board solver.Board, answer solver.Fill, wanted bool) {
	words, hasWords := games.WordsOf(board)
	p.words = words
	p.content.Objects = nil
	kit.ShowIf(hasWords && wanted, p.content)
	if !p.content.Visible() {
		return
	}
	for i, path := range answer.Paths {
		word := words.Word(path)
		p.offer(word, ribbonDot(i), "Rule out "+word, func() { p.amend(words.RuleOut(word)) })
	}
	added, ruledOut := words.Amendments()
	for _, word := range added {
		forget := func() { p.correct(words.Forget(word)) }
		p.offer(word, theme.ContentAddIcon(), "Forget that "+word+" was added", forget)
	}
	for _, word := range ruledOut {
		p.offer(word, theme.ContentRemoveIcon(), "Allow "+word+" again", func() { p.correct(words.Forget(word)) })
	}
	p.content.Add(kit.Fixed(120, 0, p.field))
}

// offer adds a word whose button opens a menu of one action.
func (p *wordPanel) offer(word string, icon fyne.Resource, action string, chosen func()) {
	button := kit.Quiet(word, icon, nil)
	button.OnTapped = func() { kit.DropDown(button, fyne.NewMenuItem(action, chosen)) }
	p.content.Add(button)
}

// ribbonDot returns an icon in the colour of an answer's i-th word.
func ribbonDot(i int) fyne.Resource {
	hue := marks.Hue(i)
	fill := fmt.Sprintf("%02x%02x%02x", hue.R, hue.G, hue.B)
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">` +
		`<circle cx="14" cy="12" r="8" fill="#` + fill + `"/></svg>`
	return fyne.NewStaticResource("dot-"+fill+".svg", []byte(svg))
}

func (p *wordPanel) amend(amended solver.Board, err error) bool {
	if err != nil {
		p.host.Toast.Say(kit.Gentle, say.Sentence(err.Error()))
		return false
	}
	p.correct(amended)
	return true
}

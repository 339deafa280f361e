package pictured

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/card"
	"puzzle-arena/ui/internal/kit"
)

// Doubts keeps the words that were hard to read, and marks them under the fields that hold them.
// A word is marked until it is typed over or confirmed.
type Doubts struct {
	open    map[string]bool // false for a word that the player has confirmed
	marks   []*mark
	changed func()
}

type mark struct {
	panel  *kit.Panel
	words  *kit.Text
	fields []*widget.Entry
}

// NewDoubts takes what to call when the player has confirmed a word.
func NewDoubts(changed func()) *Doubts { return &Doubts{open: map[string]bool{}, changed: changed} }

// NewMark returns the line that goes under some fields. It is hidden while they hold no unsure word.
func (d *Doubts) NewMark(fields ...*widget.Entry) fyne.CanvasObject {
	m := &mark{words: kit.Caption("").Bold().Colored(theme.ColorNameWarning).Wrapped(), fields: fields}
	confirm := kit.NewTile(kit.Inset(kit.Gap, 2, kit.Caption("As read").Colored(theme.ColorNamePrimary)), func() {
		for _, word := range d.in(m) {
			d.open[word] = false
		}
		d.changed()
	})
	m.panel = kit.NewPanel(kit.ColorWarningWash, kit.Row(0, kit.Grow(kit.Inset(kit.Gap, 2, m.words)), confirm))
	m.panel.Radius = 6
	m.panel.Hide()
	d.marks = append(d.marks, m)
	return m.panel
}

// Add takes a card's unsure words.
func (d *Doubts) Add(c card.Card) {
	for _, doubt := range c.Doubts() {
		if _, known := d.open[doubt.Word]; !known {
			d.open[doubt.Word] = true
		}
	}
}

// Forget is for a new puzzle.
func (d *Doubts) Forget() { clear(d.open) }

// Show brings the marks up to date with their fields.
func (d *Doubts) Show() {
	for _, m := range d.marks {
		words := d.in(m)
		m.words.SetText("Check “" + strings.Join(words, "”, “") + "”")
		kit.ShowIf(len(words) > 0, m.panel)
	}
}

func (d *Doubts) in(m *mark) (words []string) {
	for _, field := range m.fields {
		for word := range strings.FieldsSeq(field.Text) {
			if d.open[word] && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}

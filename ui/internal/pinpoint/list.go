package pinpoint

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/kit"
)

const shownGuesses = 5

var examples = [][]string{
	{"Poker", "Baby", "Clock"},
	{"Turtles", "Eggs", "Tacos", "Snails"},
	{"Tango", "Waltz", "Salsa"},
}

// A guessList shows the guesses, or what stands in their place.
type guessList struct {
	screen  *pinpointScreen
	content *fyne.Container

	welcome *fyne.Container
	verdict *kit.Banner
	struck  *fyne.Container
	cards   []*card

	cover              *kit.Panel
	letters, coverNote *kit.Text
	hint               *widget.Button
}

func newGuessList(s *pinpointScreen) *guessList {
	l := &guessList{screen: s, verdict: kit.NewBanner(), struck: kit.Flow(kit.Gap / 2)}
	tries := kit.CenteredFlow(kit.Gap)
	for _, clues := range examples {
		tries.Add(widget.NewButton(strings.Join(clues, ", "), func() {
			s.form.fill(clues)
			s.guess()
		}))
	}
	const instructions = "Paste a screenshot of the game, or type each clue as it shows. " +
		"The guesses follow as you type."
	l.welcome = kit.Inset(0, 3*kit.Margin, kit.Column(kit.Gap,
		kit.Heading("What links the clues?").Centered().Wrapped(),
		kit.Muted(instructions).Centered().Wrapped(),
		kit.Inset(0, kit.Margin, tries)))

	l.letters = kit.Heading("").Wrapped()
	l.coverNote = kit.Muted("").Wrapped()
	l.hint = kit.Primary("Hint", kit.IconHint, s.Hint)
	l.cover = kit.Card(kit.Column(kit.Gap, l.letters, l.coverNote,
		kit.Row(kit.Gap, l.hint, widget.NewButtonWithIcon("Reveal", theme.VisibilityIcon(), s.toggleReveal))))
	l.content = kit.Column(kit.Gap, l.welcome, l.cover)
	for i := range shownGuesses {
		l.cards = append(l.cards, newCard(s, i == 0))
		l.content.Add(l.cards[i].panel)
		if i == 0 { // under the card, so that no other button comes to lie where Right was
			l.content.Add(l.verdict)
			l.content.Add(l.struck)
		}
	}
	return l
}

func (l *guessList) show(o outcome, r *round, heldBack bool) {
	guesses := r.ordered(o.answer.Guesses)
	kit.ShowIf(len(guesses) == 0, l.welcome)
	kit.ShowIf(len(guesses) > 0 && heldBack, l.cover)
	switch {
	case len(guesses) > 0 && heldBack:
		l.showCover(guesses[0], r.hints)
		guesses = nil
	case r.Right != "":
		guesses = guesses[:1]
	}
	for i, card := range l.cards {
		kit.ShowIf(i < len(guesses), card.panel)
		if i < len(guesses) {
			card.show(guesses[i], r.Right != "")
		}
	}
	l.showMarks(r.marks)
}

// showCover gives the length of the best guess at the first hint, and then a letter at each.
func (l *guessList) showCover(best guesser.Guess, hints int) {
	letters := strings.Split(best.Word, "")
	for i, letter := range letters {
		if i >= hints-1 && letter != " " {
			letters[i] = "_"
		}
	}
	l.letters.SetText(strings.Join(letters, " "))
	if hints == 0 {
		l.letters.SetText("A guess is ready")
	}
	l.coverNote.SetText(fmt.Sprintf("It is held back. %s.", confidence(best)))
	kit.EnableIf(hints <= len(letters), l.hint)
}

func (l *guessList) showMarks(m marks) {
	l.verdict.Say(kit.Good, "")
	if m.Right != "" {
		undo := kit.Quiet("Undo", nil, func() { l.screen.accept("") })
		next := kit.Primary("Next puzzle", nil, func() { l.screen.begin(nil) })
		l.verdict.Say(kit.Good, "Marked right in "+m.guesses()+", and saved to History.", undo, next)
	}

	l.struck.Objects = nil
	if len(m.Wrong) > 0 {
		l.struck.Add(container.NewCenter(kit.Muted("Struck out:")))
	}
	for _, word := range m.Wrong {
		l.struck.Add(kit.Quiet(word, theme.ContentUndoIcon(), func() { l.screen.restore(word) }))
	}
}

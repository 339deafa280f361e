package crossclimb

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/kit"
)

// A board shows the ladder, or what stands in its place.
type board struct {
	screen  *climbScreen
	content *fyne.Container

	welcome *fyne.Container
	note    *kit.Banner
	struck  *fyne.Container
	cover   *fyne.Container
	hint    *widget.Button
	caption *kit.Text
	cards   []*card
}

func newBoard(s *climbScreen) *board {
	b := &board{screen: s, note: kit.NewBanner(), struck: kit.Flow(kit.Gap / 2), caption: kit.Muted("").Wrapped()}
	const instructions = "Paste a screenshot of each clue, or type it with any letters that you have, such as B..E. " +
		"Or type five words under Letters to have them put in order."
	sample := widget.NewButton("Try a sample", func() { s.begin(game.Sample(), 0) })
	b.welcome = kit.Inset(0, 3*kit.Margin, kit.Column(kit.Gap,
		kit.Heading("Climb the ladder").Centered().Wrapped(),
		kit.Muted(instructions).Centered().Wrapped(),
		kit.Inset(0, kit.Margin, kit.CenteredFlow(kit.Gap, sample))))
	b.hint = kit.Primary("Hint", kit.IconHint, s.Hint)
	b.cover = kit.Row(kit.Gap, b.hint, widget.NewButtonWithIcon("Reveal", theme.VisibilityIcon(), s.toggleReveal))
	b.content = kit.Column(kit.Gap/2, b.note, b.welcome, b.cover, b.caption)
	for range slots {
		c := newCard(s)
		b.cards = append(b.cards, c)
		b.content.Add(c.panel)
	}
	b.content.Add(b.struck)
	return b
}

func (b *board) show(o outcome, r *round, heldBack bool) {
	ordered := len(o.answer.Ladder) > 0 && (!heldBack || r.orderGiven)
	steps := o.steps(ordered)
	kit.ShowIf(b.screen.form.isEmpty(), b.welcome)
	kit.ShowIf(len(steps) > 0, b.caption)
	kit.ShowIf(len(steps) > 0 && heldBack, b.cover)
	kit.EnableIf(r.nextHint(o) != nil, b.hint)
	b.caption.SetText(caption(o, ordered, heldBack))
	for i, c := range b.cards {
		kit.ShowIf(i < len(steps), c.panel)
		if i >= len(steps) {
			continue
		}
		v := view{heldBack: heldBack, hints: r.hints[steps[i].Row]}
		if ordered && i > 0 {
			v.above = steps[i-1].Word
		}
		c.show(steps[i], v)
	}
	b.showStruck()
}

func caption(o outcome, ordered, heldBack bool) string {
	missing := game.Rows - len(o.puzzle.Rows)
	switch {
	case ordered:
		return "Each step changes the marked letter. The steps are checked; the meanings are not."
	case heldBack:
		return "The words and their order are held back. A hint gives one letter of the best guess."
	case missing > 0:
		return "With " + say.Count(missing, "more clue") + " the words are put in order, and get surer."
	}
	return "The words are in the order of their clues."
}

func (b *board) showStruck() {
	b.struck.Objects = nil
	for slot := range game.TopRow + 1 { // the ends share one list
		for _, word := range *b.screen.form.struck(slot) {
			if len(b.struck.Objects) == 0 {
				b.struck.Add(container.NewCenter(kit.Muted("Struck out:")))
			}
			b.struck.Add(kit.Quiet(word, theme.ContentUndoIcon(), func() { b.screen.restore(slot, word) }))
		}
	}
}

package crossclimb

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/ui/internal/kit"
)

const (
	letterSide        = 28
	shownAlternatives = 3
)

// A card is one rung of the ladder.
type card struct {
	screen *climbScreen
	step   game.Step // whose Row is a slot of the form

	panel                *kit.Panel
	letters              []letter
	chance, clue, reason *kit.Text
	right, wrong, hint   *widget.Button
	alternatives         []alternative
	choices              *fyne.Container
}

type letter struct {
	box  *fyne.Container
	face *kit.Panel
	text *kit.Text
}

type alternative struct {
	tile *kit.Tile
	text *kit.Text
}

func newCard(s *climbScreen) *card {
	c := &card{
		screen:  s,
		chance:  kit.Caption("").Bold(),
		clue:    kit.NewText("").Truncated(),
		reason:  kit.Caption("").Wrapped(),
		choices: kit.Flow(kit.Gap / 2),
	}
	word := kit.Row(2)
	for range game.Longest {
		l := letter{text: kit.Title("").Centered()}
		l.face = kit.NewPanel(kit.ColorNone, container.NewCenter(l.text))
		l.face.Radius = 4
		l.box = kit.Fixed(letterSide, letterSide, l.face)
		c.letters = append(c.letters, l)
		word.Add(l.box)
	}
	c.choices.Add(container.NewCenter(c.chance))
	for i := range shownAlternatives {
		a := alternative{text: kit.Caption("").Colored(theme.ColorNamePrimary)}
		a.tile = kit.NewTile(kit.Inset(kit.Gap/2, 2, a.text), func() { c.chooseAlternative(i) })
		c.alternatives = append(c.alternatives, a)
		c.choices.Add(a.tile)
	}
	c.right = kit.Quiet("Right", nil, c.toggleEntered)
	c.wrong = kit.Quiet("Wrong", nil, func() { s.strike(c.step.Row, c.step.Word) })
	c.hint = kit.Quiet("Letter", kit.IconHint, func() { s.giveLetter(c.step.Row) })
	top := kit.Row(0, word, kit.Grow(), c.right, c.wrong, c.hint)
	body := kit.Column(1, top, c.clue, c.reason, c.choices)
	c.panel = kit.NewPanel(kit.ColorSurface, kit.Inset(kit.Gap, kit.Gap/2, body))
	c.panel.Outline = theme.ColorNameSeparator
	return c
}

// toggleEntered serves one button, so that the keyboard's focus stays where it is.
func (c *card) toggleEntered() {
	word := c.step.Word
	if c.step.Entered {
		word = ""
	}
	c.screen.enter(c.step.Row, word)
}

// chooseAlternative moves the focus off the alternative, which is about to be hidden.
func (c *card) chooseAlternative(index int) {
	if index < len(c.step.Alternatives) {
		c.screen.host.Window.Canvas().Focus(c.right)
		c.screen.enter(c.step.Row, c.step.Alternatives[index].Word)
	}
}

// A view says how much of a step is on show.
type view struct {
	heldBack bool
	hints    int    // how many of the missing letters have been given
	above    string // the word before it on the ladder, if the order is on show
}

func (c *card) show(step game.Step, v view) {
	c.step = step
	shown := step.Word
	if v.heldBack {
		shown = hinted(step, v.hints)
	}
	changed := game.Changes(v.above, step.Word)
	for i, l := range c.letters {
		kit.ShowIf(i < len(shown), l.box)
		if i < len(shown) {
			l.show(shown[i], slices.Contains(changed, i))
		}
	}
	c.clue.SetText(step.Clue)
	c.reason.SetText(step.Reason)
	c.showConfidence()

	open := !v.heldBack && !step.Entered
	kit.ShowIf(step.Clue != "", c.clue)
	kit.ShowIf(open, c.wrong, c.reason)
	kit.ShowIf(open || step.Entered, c.right)
	c.right.Text = "Right"
	if step.Entered {
		c.right.Text = "Erase"
	}
	kit.ShowIf(v.heldBack && !step.Entered, c.hint)
	kit.EnableIf(shown != step.Word, c.hint)
	for i, a := range c.alternatives {
		kit.ShowIf(open && i < len(step.Alternatives), a.tile)
		if i < len(step.Alternatives) {
			a.text.SetText("or " + step.Alternatives[i].Word)
		}
	}
}

// hinted spells a word with the player's letters and so many more, from the left. A dot stands for the rest.
func hinted(step game.Step, hints int) string {
	letters := []byte(step.Word)
	for i := range letters {
		switch {
		case step.Known != "" && step.Known[i] != '.':
		case hints > 0:
			hints--
		default:
			letters[i] = '.'
		}
	}
	return string(letters)
}

func (l letter) show(character byte, changed bool) {
	l.face.Fill = theme.ColorNameButton
	l.face.Outline = kit.ColorNone
	l.text.Colored(theme.ColorNameForeground)
	if changed { // outlined too, for those who do not see the colour
		l.face.Fill = kit.ColorPrimaryWash
		l.face.Outline = theme.ColorNamePrimary
		l.text.Colored(theme.ColorNamePrimary)
	}
	if character == '.' {
		character = ' '
	}
	l.text.SetText(string(character))
}

// The confidences at which the wording changes.
const (
	leastShown   = 0.01 // a smaller one might be written as 0%
	possibleFrom = 0.15
	likelyFrom   = 0.5 // right more often than not
)

func (c *card) showConfidence() {
	confidence := c.step.Confidence
	words := fmt.Sprintf("%.0f%%", 100*confidence)
	c.chance.Colored(kit.ColorMuted)
	switch {
	case c.step.Entered:
		words = "Entered by you"
	case confidence >= game.Sure:
		words = "Sure · " + words
		c.chance.Colored(theme.ColorNameSuccess)
	case confidence >= likelyFrom:
		words = "Likely · " + words
	case confidence >= possibleFrom:
		words = "Possible · " + words
	case confidence >= leastShown:
		words = "Long shot · " + words
	default:
		words = "Long shot · under 1%"
	}
	c.chance.SetText(words)
}

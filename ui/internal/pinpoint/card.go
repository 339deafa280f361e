package pinpoint

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/kit"
)

// A card is one guess. The first has a line for each reason; the others run theirs together.
type card struct {
	panel        *kit.Panel
	word, chance *kit.Text
	right, wrong *widget.Button
	lines        []reasonLine
	summary      *kit.Text
}

type reasonLine struct {
	icon *widget.Icon
	text *kit.Text
	row  *fyne.Container
}

func newCard(s *pinpointScreen, first bool) *card {
	c := &card{
		word:    kit.Title("").Truncated(),
		chance:  kit.Caption("").Bold().Truncated(),
		summary: kit.Muted("").Wrapped(),
	}
	c.right = kit.Quiet("Right", theme.ConfirmIcon(), func() { s.accept(c.word.String()) })
	c.wrong = kit.Quiet("Wrong", theme.CancelIcon(), func() { s.strike(c.word.String()) })
	body := kit.Column(kit.Gap/2, kit.Row(kit.Gap/2, kit.Grow(kit.Column(0, c.word, c.chance)), c.right, c.wrong))
	c.panel = kit.Card(body)
	if !first {
		body.Add(c.summary)
		return c
	}
	c.word.Sized(theme.SizeNameHeadingText)
	c.right.Importance = widget.HighImportance
	c.wrong.Importance = widget.MediumImportance
	body.Add(kit.Inset(0, kit.Gap/2, widget.NewSeparator()))
	for range guesser.MaxClues {
		line := reasonLine{icon: widget.NewIcon(nil), text: kit.NewText("").Wrapped()}
		line.row = kit.Row(kit.Gap, line.icon, kit.Grow(line.text))
		c.lines = append(c.lines, line)
		body.Add(line.row)
	}
	return c
}

func (c *card) show(guess guesser.Guess, accepted bool) {
	c.word.SetText(guess.Word)
	c.chance.Colored(kit.ColorMuted)
	c.panel.Outline = theme.ColorNameSeparator
	if guess.Sure || accepted {
		c.chance.Colored(theme.ColorNameSuccess)
		c.panel.Outline = theme.ColorNameSuccess
	}
	c.chance.SetText(confidence(guess))
	kit.ShowIf(!accepted, c.right, c.wrong, c.chance)
	c.summary.SetText(strings.Join(guess.Reasons, " · "))
	for i, line := range c.lines {
		kit.ShowIf(i < len(guess.Reasons), line.row)
		if i < len(guess.Reasons) {
			line.show(guess.Reasons[i], !slices.Contains(guess.Unlinked, i))
		}
	}
}

func (line reasonLine) show(reason string, linked bool) {
	icon := theme.NewColoredResource(theme.ConfirmIcon(), theme.ColorNameSuccess)
	color := theme.ColorNameForeground
	if !linked {
		icon = theme.NewColoredResource(theme.ContentRemoveIcon(), kit.ColorMuted)
		color = kit.ColorMuted
	}
	line.icon.SetResource(icon)
	line.text.Colored(color).SetText(reason)
}

// The confidences at which the wording changes.
const (
	leastShown   = 0.01 // a smaller one might be written as 0%
	possibleFrom = 0.15
	likelyFrom   = 0.5 // right more often than not
)

// confidence says in a word and a number how likely a guess is.
func confidence(guess guesser.Guess) string {
	word := "Long shot"
	switch {
	case guess.Confidence < leastShown:
		return word + " · under 1%"
	case guess.Sure:
		word = "Sure"
	case guess.Confidence >= likelyFrom:
		word = "Likely"
	case guess.Confidence >= possibleFrom:
		word = "Possible"
	}
	return fmt.Sprintf("%s · %.0f%%", word, 100*guess.Confidence)
}

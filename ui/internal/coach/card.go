package coach

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

const (
	narrowCard = 520 // below this width the title has a line of its own
	nextWidth  = 120 // holds the longest label, so that the button stays under the pointer

	// The room that a step with a reason of usual length takes, which is kept from its first part
	// on: a card that grew with each part would move the board, and its own buttons.
	wideHeight   = 120
	narrowHeight = 200
)

var washes = map[kit.Tone]fyne.ThemeColorName{
	kit.Info:     kit.ColorPrimaryWash,
	kit.Coaching: kit.ColorPrimaryWash,
	kit.Good:     kit.ColorSuccessWash,
	kit.Gentle:   kit.ColorWarningWash,
}

// A card shows a page. Its buttons stand at the top, so that a growing text does not move them.
type card struct {
	*kit.Panel
	body                                *fyne.Container
	title, counter, story, move, lesson *kit.Text
	next, aside, close                  *widget.Button
	narrow                              bool
}

func newCard(next, aside, closed func()) *card {
	c := &card{
		title:   kit.NewText("").Bold().Wrapped(),
		counter: kit.Caption(""),
		story:   kit.NewText("").Wrapped(),
		move:    kit.NewText("").Bold().Wrapped(),
		lesson:  kit.Caption("").Wrapped(),
		next:    kit.Primary("", nil, next),
		aside:   widget.NewButton("", aside),
		close:   kit.Quiet("", theme.CancelIcon(), closed),
		body:    kit.Column(3),
	}
	c.Panel = kit.NewPanel(kit.ColorPrimaryWash, kit.Inset(12, 7, kit.Responsive(narrowCard, c.arrange, c.body)))
	c.arrange(false)
	c.Hide()
	return c
}

// arrange lays the card out. A remark that nothing follows takes one line.
func (c *card) arrange(narrow bool) {
	c.narrow = narrow
	if !c.next.Visible() {
		c.body.Objects = []fyne.CanvasObject{kit.Row(kit.Gap, kit.Grow(c.story), c.close)}
		return
	}

	next := kit.Fixed(nextWidth, 0, c.next)
	var parts []fyne.CanvasObject
	var height float32
	if narrow {
		top := kit.Row(kit.Gap/2, c.aside, kit.Grow(), next, c.close)
		parts = []fyne.CanvasObject{top, kit.Row(kit.Gap, kit.Grow(c.title), c.counter), c.story, c.move, c.lesson}
		height = narrowHeight
	} else {
		top := kit.Row(kit.Gap, kit.Grow(c.title), c.counter, c.aside, next, c.close)
		parts = []fyne.CanvasObject{top, c.story, c.move, c.lesson}
		height = wideHeight
	}
	strut := kit.Fixed(1, height, kit.Grow())
	c.body.Objects = []fyne.CanvasObject{container.NewStack(strut, kit.Column(3, parts...))}
}

// show puts a page on the card, with the label of a second button or "".
func (c *card) show(p page, aside string) {
	setOrHide(c.title, p.title)
	setOrHide(c.counter, p.counter)
	setOrHide(c.story, p.story)
	setOrHide(c.move, p.move)
	setOrHide(c.lesson, p.lesson)
	offer(c.next, p.button)
	offer(c.aside, aside)

	c.Fill = washes[p.tone]
	c.arrange(c.narrow)
	c.Show()
	c.Refresh()
}

func setOrHide(text *kit.Text, words string) {
	text.SetText(words)
	kit.ShowIf(words != "", text)
}

func offer(button *widget.Button, label string) {
	button.SetText(label)
	kit.ShowIf(label != "", button)
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Tone says how much a message should worry its reader.
type Tone int

// The tones. Each has its own icon as well as its own colour.
const (
	Info Tone = iota
	Good
	Gentle
	Alarm
	Coaching
)

var tones = map[Tone]struct {
	ink, wash fyne.ThemeColorName
	icon      fyne.Resource
}{
	Info:     {theme.ColorNamePrimary, ColorPrimaryWash, Stock(theme.IconNameInfo)},
	Good:     {theme.ColorNameSuccess, ColorSuccessWash, Stock(theme.IconNameConfirm)},
	Gentle:   {theme.ColorNameWarning, ColorWarningWash, Stock(theme.IconNameQuestion)},
	Alarm:    {theme.ColorNameError, ColorErrorWash, Stock(theme.IconNameError)},
	Coaching: {theme.ColorNamePrimary, ColorPrimaryWash, IconHint},
}

// A Banner is a message in the place where it arose, with what can be done about it.
// It is hidden while it has nothing to say.
type Banner struct {
	widget.BaseWidget
	tone    Tone
	icon    *widget.Icon
	text    *Text
	actions *fyne.Container
	body    *fyne.Container
	panel   *Panel
	narrow  bool
}

// NewBanner returns a hidden banner.
func NewBanner() *Banner {
	b := &Banner{icon: widget.NewIcon(nil), text: NewText("").Wrapped(), actions: Row(Gap / 2)}
	b.body = Column(Gap)
	b.panel = NewPanel(ColorPrimaryWash, Inset(12, 7, Responsive(480, b.arrange, b.body)))
	b.ExtendBaseWidget(b)
	b.arrange(false)
	b.Hide()
	return b
}

// arrange puts the actions beside the text, or under it where there is no room.
func (b *Banner) arrange(narrow bool) {
	const oneIcon = 48
	line := Row(10, b.icon, Grow(Inset(0, 4, b.text)))
	b.body.Objects = []fyne.CanvasObject{line}
	if b.narrow = narrow; narrow && b.actions.MinSize().Width > oneIcon {
		b.body.Add(Flow(0, b.actions))
	} else {
		line.Add(b.actions)
	}
}

// Say shows a message. An empty one hides the banner.
func (b *Banner) Say(tone Tone, message string, actions ...fyne.CanvasObject) {
	b.tone, b.panel.Fill, b.actions.Objects = tone, tones[tone].wash, actions
	b.icon.Resource = theme.NewColoredResource(tones[tone].icon, tones[tone].ink)
	b.text.SetText(message)
	b.arrange(b.narrow)
	ShowIf(message != "", b)
	b.Refresh()
}

// Saying returns the message on show, which is empty if the banner is hidden.
func (b *Banner) Saying() (Tone, string) {
	if !b.Visible() {
		return Info, ""
	}
	return b.tone, b.text.String()
}

// CreateRenderer implements fyne.Widget.
func (b *Banner) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.panel) }

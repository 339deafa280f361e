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
	color, fill fyne.ThemeColorName
	icon        fyne.Resource
}{
	Info:     {color: theme.ColorNamePrimary, fill: ColorPrimaryWash, icon: Stock(theme.IconNameInfo)},
	Good:     {color: theme.ColorNameSuccess, fill: ColorSuccessWash, icon: Stock(theme.IconNameConfirm)},
	Gentle:   {color: theme.ColorNameWarning, fill: ColorWarningWash, icon: Stock(theme.IconNameQuestion)},
	Alarm:    {color: theme.ColorNameError, fill: ColorErrorWash, icon: Stock(theme.IconNameError)},
	Coaching: {color: theme.ColorNamePrimary, fill: ColorPrimaryWash, icon: IconHint},
}

// A Banner is a message in the place where it arose, with what can be done about it.
// It is hidden while it has nothing to say.
type Banner struct {
	widget.BaseWidget
	tone    Tone
	icon    *widget.Icon
	text    *Text
	advice  *Text
	actions *fyne.Container
	body    *fyne.Container
	panel   *Panel
	narrow  bool
}

// narrowBanner is the width below which a banner's actions go under its text.
const narrowBanner = 480

// NewBanner returns a hidden banner.
func NewBanner() *Banner {
	b := &Banner{icon: widget.NewIcon(nil), actions: Row(Gap / 2)}
	b.text = NewText("").Wrapped()
	b.advice = Caption("").Wrapped()
	b.body = Column(Gap)
	b.panel = NewPanel(ColorPrimaryWash, Inset(12, 7, Responsive(narrowBanner, b.arrange, b.body)))
	b.ExtendBaseWidget(b)
	b.arrange(false)
	b.Hide()
	return b
}

// arrange puts the actions beside the text, or under it where there is no room.
func (b *Banner) arrange(narrow bool) {
	const oneIcon = 48 // an action no wider than this always fits beside the text
	line := Row(10, b.icon, Grow(Inset(0, 4, Column(3, b.text, b.advice))))
	b.body.Objects = []fyne.CanvasObject{line}
	b.narrow = narrow
	if narrow && b.actions.MinSize().Width > oneIcon {
		b.body.Add(Flow(0, b.actions))
	} else {
		line.Add(b.actions)
	}
}

// Say shows a message. An empty one hides the banner.
func (b *Banner) Say(tone Tone, message string, actions ...fyne.CanvasObject) {
	b.tone = tone
	b.panel.Fill = tones[tone].fill
	b.actions.Objects = actions
	b.icon.Resource = theme.NewColoredResource(tones[tone].icon, tones[tone].color)
	b.text.SetText(message)
	b.advice.Hide()
	b.arrange(b.narrow)
	ShowIf(message != "", b)
	b.Refresh()
}

// Advise adds smaller print under the message on show, on what to do next.
func (b *Banner) Advise(advice string) {
	b.advice.SetText(advice)
	ShowIf(advice != "", b.advice)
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

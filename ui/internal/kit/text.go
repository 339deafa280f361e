package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Text is a label in any of the theme's colours. Unlike Fyne's it has no
// padding, so that it lines up with what stands above and below it.
type Text struct {
	widget.BaseWidget
	rich    *widget.RichText
	segment *widget.TextSegment
}

// NewText returns one line of body text.
func NewText(text string) *Text {
	t := &Text{segment: &widget.TextSegment{Text: text, Style: widget.RichTextStyleInline}}
	t.rich = widget.NewRichText(t.segment)
	t.ExtendBaseWidget(t)
	return t
}

// Heading returns the largest text on a screen.
func Heading(text string) *Text { return NewText(text).Sized(theme.SizeNameHeadingText).Bold() }

// Title returns the name of a screen or of a part of it.
func Title(text string) *Text { return NewText(text).Sized(theme.SizeNameSubHeadingText).Bold() }

// Muted returns secondary text.
func Muted(text string) *Text { return NewText(text).Colored(ColorMuted) }

// Caption returns small secondary text.
func Caption(text string) *Text { return Muted(text).Sized(theme.SizeNameCaptionText) }

// Bold makes the text bold, and returns it.
func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Sized sets the size of the letters, and returns the text.
func (t *Text) Sized(name fyne.ThemeSizeName) *Text {
	t.segment.Style.SizeName = name
	return t
}

// Colored sets the colour, and returns the text. Once shown, it needs a Refresh.
func (t *Text) Colored(name fyne.ThemeColorName) *Text {
	t.segment.Style.ColorName = name
	return t
}

// Centered centres the text, and returns it.
func (t *Text) Centered() *Text {
	t.segment.Style.Alignment = fyne.TextAlignCenter
	return t
}

// Wrapped lets the text run over several lines, and returns it.
func (t *Text) Wrapped() *Text {
	t.rich.Wrapping = fyne.TextWrapWord
	return t
}

// Truncated ends the text with an ellipsis where it does not fit, and returns it.
func (t *Text) Truncated() *Text {
	t.rich.Truncation = fyne.TextTruncateEllipsis
	return t
}

// SetText replaces the words.
func (t *Text) SetText(text string) {
	t.segment.Text = text
	t.Refresh()
}

// String returns the words.
func (t *Text) String() string { return t.segment.Text }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Inset(-theme.InnerPadding(), -theme.InnerPadding(), t.rich))
}

package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

const (
	stripHeight = 20
	wordPadding = 3 // on each side of a word's text
	smallText   = 12
)

// A word is a move or some other text, at its place on a strip.
type word struct {
	text     string
	x, width float32
	small    bool
	style    fyne.TextStyle
	color    fyne.ThemeColorName
	current  bool

	node *duel.Node // the move that it stands for or speaks of, if any
	tap  func()
	menu func(at fyne.Position)
}

func (w word) size() float32 {
	if w.small {
		return smallText
	}
	return theme.TextSize()
}

// measured returns the word with the width that its text takes.
func (w word) measured() word {
	w.width = fyne.MeasureText(w.text, w.size(), w.style).Width + 2*wordPadding
	return w
}

// A strip is one line of words that can be clicked. Unlike buttons they are no stops for the Tab key.
type strip struct {
	widget.BaseWidget
	places *fyne.Container
}

func newStrip() *strip {
	s := &strip{places: container.NewWithoutLayout()}
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.places) }

func (*strip) MinSize() fyne.Size { return fyne.NewSize(1, stripHeight) }

func (s *strip) show(words []word) {
	for len(s.places.Objects) < len(words) {
		s.places.Objects = append(s.places.Objects, newWordPlace())
	}
	for i, object := range s.places.Objects {
		if i < len(words) {
			object.(*wordPlace).show(words[i])
		}
		kit.ShowIf(i < len(words), object)
	}
	canvas.Refresh(s) // for places that are new, and so have no window yet
}

// The strip takes the pointer's events, or a list would light and focus the whole of it.

func (*strip) Tapped(*fyne.PointEvent)        {}
func (*strip) MouseIn(*desktop.MouseEvent)    {}
func (*strip) MouseMoved(*desktop.MouseEvent) {}
func (*strip) MouseOut()                      {}

// A wordPlace shows one word.
type wordPlace struct {
	widget.BaseWidget
	word       word
	background *canvas.Rectangle
	text       *canvas.Text
}

func newWordPlace() *wordPlace {
	p := &wordPlace{background: &canvas.Rectangle{CornerRadius: 5}, text: canvas.NewText("", nil)}
	p.ExtendBaseWidget(p)
	return p
}

func (p *wordPlace) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(p.background, kit.Inset(wordPadding, 0, p.text)))
}

func (p *wordPlace) show(w word) {
	p.word = w
	kit.Place(p, w.x, 0, w.width, stripHeight)
	p.Refresh()
}

func (p *wordPlace) Refresh() {
	p.text.Text = p.word.text
	p.text.TextSize = p.word.size()
	p.text.TextStyle = p.word.style
	p.text.Color = theme.Color(cmp.Or(p.word.color, theme.ColorNameForeground))
	p.background.FillColor = nil
	p.background.StrokeWidth = 0
	if p.word.current {
		p.background.FillColor = theme.Color(kit.ColorPrimaryWash)
		p.background.StrokeColor = theme.Color(theme.ColorNamePrimary)
		p.background.StrokeWidth = 1
	}
	p.BaseWidget.Refresh()
}

func (p *wordPlace) Cursor() desktop.Cursor {
	if p.word.tap == nil {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

func (p *wordPlace) Tapped(*fyne.PointEvent) {
	if p.word.tap != nil {
		p.word.tap()
	}
}

func (p *wordPlace) TappedSecondary(event *fyne.PointEvent) {
	if p.word.menu != nil {
		p.word.menu(event.AbsolutePosition)
	}
}

// onResize shows content, and tells of each new width that it gets.
func onResize(resized func(), content fyne.CanvasObject) *fyne.Container {
	return container.New(&widthWatcher{resized: resized}, content)
}

type widthWatcher struct {
	resized func()
	width   float32
}

func (*widthWatcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (w *widthWatcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	if size.Width != w.width {
		w.width = size.Width
		w.resized()
	}
}

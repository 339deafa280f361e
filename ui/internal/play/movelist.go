package play

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A moveList shows a game's moves, two to a line.
type moveList struct {
	list   *widget.List
	moves  []duel.Move
	number int // of the first line
	blank  int // 1 if the second side moves first, which leaves a place empty
	review *review
	ply    int
}

func newMoveList(goTo func(ply int)) *moveList {
	l := &moveList{}
	l.list = widget.NewList(
		func() int { return (len(l.moves) + l.blank + 1) / 2 },
		func() fyne.CanvasObject { return newMoveLine(goTo) },
		func(line int, object fyne.CanvasObject) { l.fill(line, object.(*moveLine)) })
	l.list.HideSeparators = true
	l.list.OnSelected = func(line int) { // by the keyboard
		l.list.UnselectAll()
		goTo(l.firstPly(line))
	}
	return l
}

func (l *moveList) firstPly(line int) int { return 2*line + 1 - l.blank }

func (l *moveList) show(game duel.Game, r *review, ply int) {
	start := game.Until(0).Position()
	l.moves = game.Moves()
	l.number = start.MoveNumber()
	l.blank = int(start.Turn())
	l.review = r
	l.ply = ply
	l.list.Refresh()
	l.list.ScrollTo(max(ply-1+l.blank, 0) / 2)
}

func (l *moveList) fill(line int, shown *moveLine) {
	shown.number.Text = strconv.Itoa(l.number + line)
	shown.number.Color = theme.Color(kit.ColorMuted)
	shown.number.Refresh()
	for i, place := range shown.places {
		ply := l.firstPly(line) + i
		place.ply = -1
		place.text.Text = ""
		place.background.FillColor = nil
		if ply >= 1 && ply <= len(l.moves) {
			verdict := verdicts[l.review.verdictAt(ply)]
			place.ply = ply
			place.text.Text = brief(l.moves[ply-1]) + verdict.sign
			place.text.Color = theme.Color(cmp.Or(verdict.color, theme.ColorNameForeground))
			place.text.TextStyle.Bold = ply == l.ply
		}
		if place.ply == l.ply {
			place.background.FillColor = theme.Color(kit.ColorPrimaryWash)
		}
		place.Refresh()
	}
}

// brief writes a long capture by its ends, as books do, so that it fits.
func brief(move duel.Move) string {
	const longest = 3
	if len(move.Path) <= longest {
		return move.Text
	}
	squares := strings.Split(move.Text, "x")
	return squares[0] + "x" + squares[len(squares)-1]
}

type moveLine struct {
	widget.BaseWidget
	number *canvas.Text
	places [2]*movePlace
}

func newMoveLine(goTo func(ply int)) *moveLine {
	l := &moveLine{number: &canvas.Text{TextSize: theme.CaptionTextSize(), Alignment: fyne.TextAlignCenter}}
	for i := range l.places {
		background := &canvas.Rectangle{CornerRadius: 6}
		l.places[i] = &movePlace{goTo: goTo, background: background, text: canvas.NewText("", nil)}
		l.places[i].ExtendBaseWidget(l.places[i])
	}
	l.ExtendBaseWidget(l)
	return l
}

func (l *moveLine) CreateRenderer() fyne.WidgetRenderer {
	const numberWidth, height = 30, 22
	number := kit.Fixed(numberWidth, height, l.number)
	moves := kit.Fixed(1, height, kit.Even(0, l.places[0], l.places[1]))
	return widget.NewSimpleRenderer(kit.Row(0, number, kit.Grow(moves)))
}

// The line takes the pointer's events, or the list would light and focus the whole of it.

func (*moveLine) Tapped(*fyne.PointEvent)        {}
func (*moveLine) MouseIn(*desktop.MouseEvent)    {}
func (*moveLine) MouseMoved(*desktop.MouseEvent) {}
func (*moveLine) MouseOut()                      {}

// A movePlace holds one move. Unlike a button it is no stop for the Tab key.
type movePlace struct {
	widget.BaseWidget
	ply        int // -1 while it is empty
	goTo       func(ply int)
	background *canvas.Rectangle
	text       *canvas.Text
}

func (p *movePlace) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(p.background, kit.Inset(kit.Gap, 0, p.text)))
}

func (p *movePlace) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (p *movePlace) Tapped(*fyne.PointEvent) {
	if p.ply >= 0 {
		p.goTo(p.ply)
	}
}

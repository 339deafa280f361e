package play

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A playerBar shows one side: who plays it, what it has captured, and its clock.
type playerBar struct {
	content  fyne.CanvasObject
	side     duel.Side
	colour   *canvas.Circle
	name     *kit.Text
	captured *widgets.Tray
	lead     *kit.Text
	time     *kit.Text
	clock    *kit.Panel
}

func newPlayerBar() *playerBar {
	s := &playerBar{
		colour:   &canvas.Circle{StrokeColor: midColor, StrokeWidth: 1},
		name:     kit.NewText("").Bold().Truncated(),
		captured: widgets.NewTray(22),
		lead:     kit.Caption(""),
		time:     kit.Title("").Centered(),
	}
	s.clock = kit.NewPanel(theme.ColorNameButton, kit.Fixed(70, 0, kit.Inset(0, 4, s.time)))
	s.clock.Radius = 8
	s.content = kit.Row(kit.Gap, kit.Fixed(16, 16, s.colour), kit.Grow(s.name), s.lead, s.captured, s.clock)
	return s
}

func (s *playerBar) show(m *match, shown duel.Game, side duel.Side) {
	s.side = side
	s.colour.FillColor = colorOf(m.rules(), side)
	s.name.SetText(m.name(side))
	captured := slices.DeleteFunc(shown.Captured(), func(piece duel.Piece) bool { return piece.Side == side })
	s.captured.SetPieces(m.rules(), captured)
	kit.ShowIf(len(captured) > 0, s.captured)
	lead := int(duel.Score(duel.Lead(shown.Position())).ForFirst(side))
	s.lead.SetText(fmt.Sprintf("%+d", lead))
	kit.ShowIf(lead > 0, s.lead)
}

func (s *playerBar) showClock(m *match, shown *duel.Node, now time.Time) {
	const short = 10 * time.Second // from here on a running clock is red
	left, known := m.clockAt(shown, s.side, now)
	running := !m.since.IsZero() && m.turn() == s.side && m.control.Set()
	if running { // it is on show wherever the user looks
		left, known = m.left(s.side, now), true
	}
	kit.ShowIf(known, s.clock)
	if !known {
		return
	}
	fill, color := theme.ColorNameButton, kit.ColorMuted
	switch {
	case left == 0 || running && left <= short:
		fill, color = theme.ColorNameError, theme.ColorNameForegroundOnError
	case running:
		fill, color = theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary
	}
	s.clock.Fill = fill
	s.time.Colored(color).SetText(kit.Clock(left + time.Second - 1)) // it reads 0:00 only when the time is up
	s.clock.Refresh()
}

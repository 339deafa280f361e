package play

import (
	"fmt"
	"time"

	"puzzle-arena/solver/duel"
)

// controlTag writes a time control as PGN does: "180+2".
func controlTag(control duel.Clock) string {
	text := fmt.Sprint(control.Left[duel.First].Seconds())
	if control.Increment > 0 {
		text += fmt.Sprint("+", control.Increment.Seconds())
	}
	return text
}

// clockAt returns a side's time as it stood at a position, if that is known.
func (m *match) clockAt(n *duel.Node, side duel.Side, now time.Time) (time.Duration, bool) {
	if m.control.Set() && n == m.tree.End() {
		return m.left(side, now), true
	}
	hasMoved := false
	for ; n.Plies() > m.origin; n = n.Parent() {
		if n.Parent().Position().Turn() != side {
			continue
		}
		if left, known := n.Clock(); known {
			return left, true
		}
		hasMoved = true
	}
	control, err := duel.ParseClock(m.game.Tag("TimeControl"))
	_, timed := m.tree.End().Clock()
	return control.Left[side], err == nil && timed && !hasMoved
}

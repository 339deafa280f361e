package alphabeta

import (
	"context"
	"math"
	"time"

	"puzzle-arena/solver/duel"
)

// A Meter counts nodes, and stops a search at its limits.
type Meter struct {
	Nodes   int
	Stopped bool

	ctx        context.Context
	maxNodes   int
	started    time.Time
	soft, hard time.Duration // to start no further depth, and to stop; zero is never
}

func (m *Meter) start(ctx context.Context, limits duel.Limits, turn duel.Side) {
	*m = Meter{ctx: ctx, maxNodes: math.MaxInt, started: time.Now(), hard: limits.MoveTime}
	if limits.Nodes > 0 {
		m.maxNodes = limits.Nodes
	}
	if !limits.Clock.Set() {
		return
	}
	// The reserve pays for the delays of a busy machine, which no search can foresee.
	const reserve, usualMovesToGo = 100 * time.Millisecond, 24
	left := limits.Clock.Left[turn]
	left = max(left-reserve, left/4, 1)
	movesToGo := usualMovesToGo
	if limits.MovesToGo > 0 {
		movesToGo = min(limits.MovesToGo, movesToGo)
	}
	share := left/time.Duration(movesToGo) + limits.Clock.Increment*3/4
	hard := max(min(3*share, left/2), 1)
	if m.hard == 0 || hard < m.hard {
		m.hard = hard
	}
	m.soft = max(min(share*6/10, m.hard), 1)
}

// Timed reports whether the search runs against time, not only nodes or depth.
func (m *Meter) Timed() bool { return m.hard > 0 }

// Visit counts a move about to be tried, and reports whether the limits allow it.
func (m *Meter) Visit() bool {
	if m.Nodes >= m.maxNodes || m.Nodes%256 == 255 && m.expired() {
		m.Stopped = true
	}
	if m.Stopped {
		return false
	}
	m.Nodes++
	return true
}

func (m *Meter) expired() bool {
	return m.ctx.Err() != nil || m.hard > 0 && time.Since(m.started) >= m.hard
}

// enough reports whether another depth is not worth its time. It is sooner so when the best
// move took most of the nodes, which means the others were soon refuted, and later when the score fell.
func (m *Meter) enough(effort float64, drop int) bool {
	scale := (1.9 - 1.2*effort) * (1 + float64(min(max(drop, 0), 60))/100)
	return m.soft > 0 && time.Since(m.started) >= time.Duration(float64(m.soft)*scale)
}

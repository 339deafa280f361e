package alphabeta

import (
	"context"
	"math"
	"time"

	"puzzle-arena/solver/duel"
)

// Time management.
const (
	// timeReserve pays for the delays of a busy machine, which no search can foresee.
	timeReserve = 100 * time.Millisecond
	// usualMovesToGo spreads the time left. It is spread again at each move, so it never runs out.
	usualMovesToGo = 24
	// incrementQuarters of the increment are spent, so that a low clock recovers.
	incrementQuarters = 3
	// softTenths of a move's share are the soft limit: an iteration begun later would end far beyond the share.
	softTenths = 6
	// hardShares lets a difficult move take the time of several.
	hardShares = 3
	// pollInterval is the nodes between looks at the clock and the context, too slow to make at every node.
	pollInterval = 256
)

// The scale of the soft limit after an iteration.
const (
	// The scale falls from 1.9 to 0.7 as the best move's share of the nodes grows: the others were soon refuted.
	longestScale    = 1.9
	nodeShareWeight = 1.2
	// Each point that the score has dropped adds a percent, up to this many, to look for a way out.
	maxScoreDrop = 60
)

// A Budget counts nodes, and stops a search at its limits.
type Budget struct {
	Nodes   int
	Stopped bool

	ctx       context.Context
	maxNodes  int
	started   time.Time
	softLimit time.Duration // after which no iteration starts; zero is never
	hardLimit time.Duration // at which the search stops; zero is never
}

func (b *Budget) start(ctx context.Context, limits duel.Limits, turn duel.Side) {
	*b = Budget{ctx: ctx, maxNodes: math.MaxInt, started: time.Now(), hardLimit: limits.MoveTime}
	if limits.Nodes > 0 {
		b.maxNodes = limits.Nodes
	}
	if limits.Clock.Set() {
		b.allotTime(limits, turn)
	}
}

// allotTime gives this move its share of the clock. No limit may come out as zero, which means never.
func (b *Budget) allotTime(limits duel.Limits, turn duel.Side) {
	left := limits.Clock.Left[turn]
	left = max(left-timeReserve, left/4, 1) // a clock below the reserve still gets a search
	movesToGo := usualMovesToGo
	if limits.MovesToGo > 0 {
		movesToGo = min(limits.MovesToGo, movesToGo)
	}
	share := left/time.Duration(movesToGo) + limits.Clock.Increment*incrementQuarters/4

	hardLimit := max(min(hardShares*share, left/2), 1)
	if b.hardLimit == 0 || hardLimit < b.hardLimit {
		b.hardLimit = hardLimit
	}
	b.softLimit = max(min(share*softTenths/10, b.hardLimit), 1)
}

// Timed reports whether the search runs against time, not only nodes or depth.
func (b *Budget) Timed() bool { return b.hardLimit > 0 }

// CountNode counts a move about to be tried, and reports whether the limits allow it.
func (b *Budget) CountNode() bool {
	if b.Nodes >= b.maxNodes || b.Nodes%pollInterval == pollInterval-1 && b.expired() {
		b.Stopped = true
	}
	if b.Stopped {
		return false
	}
	b.Nodes++
	return true
}

func (b *Budget) expired() bool {
	return b.ctx.Err() != nil || b.Timed() && time.Since(b.started) >= b.hardLimit
}

// pastSoftLimit reports whether another iteration is not worth its time, given the last one's results.
func (b *Budget) pastSoftLimit(bestMoveNodeShare float64, scoreDrop int) bool {
	if b.softLimit == 0 {
		return false
	}
	scale := longestScale - nodeShareWeight*bestMoveNodeShare
	scale *= 1 + float64(min(max(scoreDrop, 0), maxScoreDrop))/100
	return time.Since(b.started) >= time.Duration(float64(b.softLimit)*scale)
}

// Package poll lets a tight search honour a context and its budget without paying for it at every move.
package poll

import (
	"cmp"
	"context"

	"puzzle-arena/solver"
)

const (
	// interval is the moves between two looks at the context, which cost more than a move does.
	interval = 256
	// mostShown bounds what a watcher costs: each move shown is a new fill.
	mostShown = 4000
)

// DefaultBudget ends an exact search that was given no budget. Real puzzles take a tiny
// part of it, and a 12×12 Zip, whose states cost most, spends it in about seven seconds.
const DefaultBudget = 1_000_000

// Bounded gives a context the default budget, unless it has one.
func Bounded(ctx context.Context) context.Context {
	return solver.WithBudget(ctx, cmp.Or(solver.Budget(ctx), DefaultBudget))
}

// A Counter counts the moves of one search, and looks at its context now and then.
type Counter struct {
	ctx    context.Context
	budget int
	watch  solver.Watcher
	Moves  int
	Err    error // the context's error once it has been seen, or solver.ErrBudget
}

// New returns a counter that has looked at ctx once.
func New(ctx context.Context) Counter {
	return Counter{ctx: ctx, budget: solver.Budget(ctx), watch: solver.WatcherOf(ctx), Err: ctx.Err()}
}

// Move counts a move and reports whether the search may go on.
func (c *Counter) Move() bool {
	switch {
	case c.Err != nil:
	case c.Moves == c.budget && c.budget > 0:
		c.Err = solver.ErrBudget
	default:
		c.Moves++
		if c.Moves%interval == 0 {
			c.Err = c.ctx.Err()
		}
	}
	return c.Err == nil
}

// Watched reports whether it is worth making a fill to Show.
func (c *Counter) Watched() bool { return c.watch != nil && c.Moves <= mostShown }

// Show hands the board to the context's watcher. Call it only if Watched.
func (c *Counter) Show(fill solver.Fill) { c.watch(fill, c.Moves) }

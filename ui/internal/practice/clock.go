package practice

import "time"

// A clock adds up the time for which it runs. The zero value stands at nothing.
type clock struct {
	before time.Duration
	since  time.Time // zero while it stands
}

func (c clock) running() bool { return !c.since.IsZero() }

func (c clock) elapsed() time.Duration {
	if !c.running() {
		return c.before
	}
	return c.before + time.Since(c.since)
}

func (c *clock) run(on bool) {
	c.before = c.elapsed()
	c.since = time.Time{}
	if on {
		c.since = time.Now()
	}
}

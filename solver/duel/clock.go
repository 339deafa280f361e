package duel

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Clock holds the time that each side has left. It does not tick: its owner
// measures each turn and calls Spend. The zero value is a game without a clock.
type Clock struct {
	Left      [2]time.Duration `json:"left_ns"`
	Increment time.Duration    `json:"increment_ns"`
}

// NewClock gives each side the same time.
func NewClock(each, increment time.Duration) Clock {
	return Clock{Left: [2]time.Duration{each, each}, Increment: increment}
}

// ParseClock reads seconds, and seconds added per move: "60", "10+0.1".
func ParseClock(text string) (Clock, error) {
	eachText, incrementText, found := strings.Cut(text, "+")
	if !found {
		incrementText = "0"
	}
	each, eachOK := parseSeconds(eachText)
	increment, incrementOK := parseSeconds(incrementText)
	if !eachOK || !incrementOK || each <= 0 {
		const form = "a time control is seconds, then seconds added per move, such as 10+0.1"
		return Clock{}, fmt.Errorf("%s; not %.20q", form, text)
	}
	return NewClock(each, increment), nil
}

// parseSeconds takes up to a day, far short of where a duration overflows.
func parseSeconds(text string) (time.Duration, bool) {
	const day = 24 * 60 * 60
	seconds, err := strconv.ParseFloat(text, 64)
	valid := err == nil && seconds >= 0 && seconds <= day
	return time.Duration(seconds * float64(time.Second)), valid
}

// Set reports whether the game has a clock.
func (c Clock) Set() bool { return c != Clock{} }

// Spend charges a side for one move and adds the increment. It reports false if the time ran out first.
func (c Clock) Spend(side Side, elapsed time.Duration) (Clock, bool) {
	if !c.Set() {
		return c, true
	}
	if elapsed >= c.Left[side] {
		c.Left[side] = 0
		return c, false
	}
	c.Left[side] += c.Increment - elapsed
	return c, true
}

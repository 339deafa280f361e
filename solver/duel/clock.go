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
	return Clock{[2]time.Duration{each, each}, increment}
}

// ParseClock reads seconds, and seconds added per move: "60", "10+0.1".
func ParseClock(text string) (Clock, error) {
	const day = 24 * 60 * 60
	each, increment, found := strings.Cut(text, "+")
	if !found {
		increment = "0"
	}
	var times [2]time.Duration
	for i, field := range []string{each, increment} {
		seconds, err := strconv.ParseFloat(field, 64)
		times[i] = time.Duration(seconds * float64(time.Second))
		if inRange := seconds >= 0 && seconds <= day; err != nil || !inRange || times[0] <= 0 {
			return Clock{}, fmt.Errorf("a time control is seconds, then seconds added per move, such as 10+0.1; not %.20q", text)
		}
	}
	return NewClock(times[0], times[1]), nil
}

// Set reports whether the game has a clock.
func (c Clock) Set() bool { return c != Clock{} }

// Spend charges a side for one move and adds the increment. It reports false if the time ran out first.
func (c Clock) Spend(side Side, thought time.Duration) (Clock, bool) {
	if !c.Set() {
		return c, true
	}
	if thought >= c.Left[side] {
		c.Left[side] = 0
		return c, false
	}
	c.Left[side] += c.Increment - thought
	return c, true
}

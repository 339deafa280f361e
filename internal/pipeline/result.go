// Package pipeline takes bytes to a result. It is the one caller of both the
// reader and the solvers, for the window and the commands alike.
package pipeline

import (
	"image"
	"time"

	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// A Status says how a puzzle fared.
type Status string

// The statuses, as docs/command-line.md defines them.
const (
	Solved     Status = "solved"
	Ambiguous  Status = "ambiguous"
	Answered   Status = "answered"
	Unsolved   Status = "unsolved"
	Unsolvable Status = "unsolvable"
	Over       Status = "over"
	Unreadable Status = "unreadable"
	Invalid    Status = "invalid"
)

// A Result is what became of one puzzle.
type Result struct {
	Input  string // the file, with the line where it holds several puzzles
	Status Status
	Err    error // the cause, for a status without an answer; a *solver.Clash names cells
	Notes  []string

	Board   solver.Board  // nil if nothing was read, and for Pinpoint
	Fills   []solver.Fill // a grid game's verified solutions, the answer first
	Entries solver.Fill   // what the player had entered

	Method  string
	States  int
	Elapsed time.Duration

	Picture *Picture // nil for typed puzzles
}

// A Picture is the source of a result that was read rather than typed.
type Picture struct {
	Image       *image.RGBA  // the whole of it; set even when it is unreadable
	Frame       vision.Frame // zero when it is unreadable
	Look        vision.Look
	Odds        solver.Odds
	Corrections []solver.Change // what the rule check changed in the reading
	Uncertain   []solver.Slot   // worth comparing with the picture
}

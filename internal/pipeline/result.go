// Package pipeline takes bytes to a result. It is the one caller of both the
// reader and the solvers, for the window and the commands alike.
package pipeline

import (
	"image"
	"time"

	"puzzle-arena/pinpoint"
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

// HasAnswer reports whether a result of this status answers its puzzle.
func (s Status) HasAnswer() bool { return s == Solved || s == Ambiguous || s == Answered }

// A Result is what became of one puzzle. Its Status is "" while it is read but not yet solved.
type Result struct {
	Input  string // the file, with the line where it holds several puzzles
	Status Status
	Err    error    // the cause, for a status without an answer; a *solver.Clash names cells
	Notes  []string // what reading had to assume or drop

	Board   solver.Board  // nil if nothing was read, and for Pinpoint
	Fills   []solver.Fill // a grid game's verified solutions, the answer first
	Entries solver.Fill   // what the player had entered

	Game string // the PGN or PDN of the game that ends in Board
	Line *Line  // the answer in chess and checkers

	Clues   *pinpoint.Puzzle
	Guesses []pinpoint.Guess // best first

	Method  Method
	States  int
	Elapsed time.Duration
	Remark  string // what the player should know about the answer; unlike Notes, it goes with it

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

// A Line is the best play found in a position.
type Line struct {
	Moves []string `json:"-"`     // as the answer's JSON has them: "e2e4", "22x15x6"
	Text  string   `json:"text"`  // for people: "1. e4 e5 2. Nf3"
	Score string   `json:"score"` // for people: "+0.31", "White mates in 3"
	Depth int      `json:"depth"`
	// Arrow holds the cells of Board, as seen, that the first move goes through.
	Arrow []solver.Cell `json:"arrow"`
}

// Kind returns the game, or "" if nothing was read.
func (r Result) Kind() solver.Kind {
	switch {
	case r.Board != nil:
		return r.Board.Kind()
	case r.Clues != nil:
		return pinpoint.Kind
	}
	return ""
}

// Fill returns what to draw on the board: a grid game's answer, or the best move as a path.
func (r Result) Fill() solver.Fill {
	switch {
	case len(r.Fills) > 0:
		return r.Fills[0]
	case r.Line != nil && len(r.Line.Arrow) > 0:
		return solver.Fill{Paths: [][]solver.Cell{r.Line.Arrow}}
	}
	return solver.Fill{}
}

// Reading returns the board as it lies in the result's picture, which it must have.
func (r Result) Reading() vision.Reading {
	return vision.Reading{Board: r.Board, Odds: r.Picture.Odds, Entries: r.Entries, Frame: r.Picture.Frame, Look: r.Picture.Look}
}

// Overlay returns the whole picture with the answer drawn on it, or nil if no board was read from a picture.
func (r Result) Overlay() *image.RGBA {
	if r.Picture == nil || r.Board == nil {
		return nil
	}
	return vision.WithWordList(vision.Overlay(r.Picture.Image, r.Reading(), r.Fill()), r.Reading(), r.Fill())
}

func (r Result) failed(status Status, err error) Result {
	r.Status, r.Err = status, err
	return r
}

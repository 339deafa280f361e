package labelled

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
)

// A Result is a line of `solve --json`.
type Result struct {
	Status      string
	Puzzle      Puzzle
	Answer      json.RawMessage
	Board       [4]int
	Entries     json.RawMessage
	Corrections []Correction
	Uncertain   []json.RawMessage
	Notes       []string
	OtherBoards [][4]int `json:"other_boards"`
	Error       string
}

// A Correction is a change that the rule check made to a reading.
type Correction struct {
	At       []int // a cell or an edge
	From, To string
}

// ReadResults reads the output of `solve --json`.
func ReadResults(r io.Reader) ([]Result, error) { return decodeLines[Result](r) }

// Warns reports whether the user is given any reason to check the reading.
func (r Result) Warns() bool {
	failed := slices.Contains([]string{"unreadable", "unsolvable", "invalid"}, r.Status)
	several := r.Status == "ambiguous" && slices.ContainsFunc(r.Notes, func(note string) bool {
		return strings.Contains(note, "may be a variant")
	})
	return failed || several || len(r.Corrections) > 0 || len(r.Uncertain) > 0
}

// AssumesTurn reports whether the user is told that the picture does not show the side to move.
func (r Result) AssumesTurn() bool {
	return slices.ContainsFunc(r.Notes, func(note string) bool { return strings.Contains(note, "to move was assumed") })
}

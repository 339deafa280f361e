package boardtest

import (
	"encoding/json"
	"io"
	"slices"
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
	return failed || len(r.Corrections) > 0 || len(r.Uncertain) > 0
}

package games

import (
	"context"
	"encoding/json"

	"puzzle-arena/solver"
)

// A Problem is one puzzle or position of any game, as it was read or typed. It is a value.
type Problem interface {
	Kind() solver.Kind
	// Title names it for people: "Queens 9×9".
	Title() string
	// Check returns an error if it breaks a rule on its face, with no search.
	Check() error
	// Solve answers a problem that has passed Check.
	Solve(context.Context, Options) Outcome
	// Draw lays it out for a terminal, with its answer, which may be nil.
	Draw(Answer) string

	JSON() ProblemJSON
	// Restore is called on the problem that the JSON's Puzzle holds, and reads the rest back.
	// The answer is nil if there was none.
	Restore(ProblemJSON, AnswerJSON) (Problem, Answer, error)
}

// An Answer is what solving a problem found.
type Answer interface {
	JSON() AnswerJSON
}

// ProblemJSON is what a report and the history hold of a problem.
type ProblemJSON struct {
	Puzzle  json.RawMessage // the givens, as Game.ParseJSON reads them
	Entries json.RawMessage // the player's progress, if any
	Record  string          // the moves that led to it, if any, in the game's notation
}

// AnswerJSON is what a report and the history hold of an answer.
type AnswerJSON struct {
	Answer       json.RawMessage
	Alternatives []json.RawMessage // further solutions, if any
	Line         json.RawMessage   // a search's account of its best line, if any
}

// A Status says how a problem has fared.
type Status string

// Pending is the status of a problem that has been read, and is still to be solved. It is never printed or stored.
const Pending Status = ""

// The final statuses, as docs/command-line.md defines them.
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

// HasAnswer reports whether an outcome of this status answers its problem.
func (s Status) HasAnswer() bool { return s == Solved || s == Ambiguous || s == Answered }

// An Outcome is what came of solving. The zero value is Pending.
type Outcome struct {
	Status Status
	Answer Answer // nil if there is none
	Err    error  // why there is none; a *solver.Clash names cells

	Method Method
	States int
	Remark string // what the player should know about the answer
}

// Failure returns an outcome without an answer.
func Failure(status Status, err error) Outcome { return Outcome{}.failed(status, err) }

// failed keeps the account of the work that was done.
func (o Outcome) failed(status Status, err error) Outcome {
	o.Status = status
	o.Err = err
	return o
}

// encode is for boards, clues, moves and guesses: strings and finite numbers, which always encode.
func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

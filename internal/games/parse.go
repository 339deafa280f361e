package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"puzzle-arena/solver"
)

// Parsed is one problem of a text, or the reason why that part of the text is none.
type Parsed struct {
	Line    int      // where it starts, counted from 1; 0 if unknown
	Problem Problem  // nil if Err is set
	Notes   []string // what had to be assumed or dropped
	Err     error
}

// A TextForm is a notation with a look of its own. Several games may share one.
type TextForm struct {
	Name string // as something to give: "a Sudoku"
	// Looseness orders the trial of the forms: the more texts a form would claim, the later it is asked.
	Looseness Looseness
	// Resembles reports whether a text that starts with head is meant as this
	// form, even if it has a fault that Read will name.
	Resembles func(head string) bool
	// Read streams the problems of a text. A bad one fails alone.
	Read func(io.Reader) iter.Seq[Parsed]
}

// Looseness says how readily a text form claims a text.
type Looseness int

// The degrees of looseness.
const (
	OwnMarks  Looseness = iota // it claims only what no other game writes
	AnyHeader                  // it claims any game record that does not name another game
	AnyDigits                  // it claims a text with enough digits and blanks
)

// FreeText is a way to give one problem in plain words.
type FreeText struct {
	Name string // as something to give: "one to five clues"
	// Parse reads a whole, short text.
	Parse func(text string) (Problem, error)
	// ErrOther is what Parse wraps for a text that was never meant as this game.
	ErrOther error
}

// ErrNoKind is the error of JSON that does not say which game it is of.
var ErrNoKind = errors.New(`a puzzle is a JSON object whose "kind" names its game`)

// ParseJSON reads the JSON of a problem of any game.
func ParseJSON(data []byte) Parsed {
	var named struct{ Kind solver.Kind }
	err := json.Unmarshal(data, &named)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Parsed{Err: fmt.Errorf("the JSON is broken: %w", err)}
	}
	if err != nil || named.Kind == "" {
		return Parsed{Err: ErrNoKind}
	}
	return ParseKind(data, named.Kind)
}

// ParseKind reads JSON whose "kind" is known already.
func ParseKind(data []byte, kind solver.Kind) Parsed {
	game, err := Lookup(kind)
	if err != nil {
		return Parsed{Err: err}
	}
	return game.ParseJSON(data)
}

// Restore reads back what a problem and its answer wrote. The answer is nil if there was none.
func Restore(problem ProblemJSON, answer AnswerJSON) (Problem, Answer, error) {
	parsed := ParseJSON(problem.Puzzle)
	if parsed.Err != nil {
		return nil, nil, parsed.Err
	}
	return parsed.Problem.Restore(problem, answer)
}

// Parse reads the JSON of a puzzle of any grid game.
func Parse(data []byte) (solver.Puzzle, error) {
	parsed := ParseJSON(data)
	if parsed.Err != nil {
		return nil, parsed.Err
	}
	puzzle, isGrid := PuzzleOf(parsed.Problem)
	if !isGrid {
		return nil, errors.New("this is no puzzle of a grid game")
	}
	return puzzle, nil
}

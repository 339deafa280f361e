// Package pinpoint guesses what links up to five clues, and says why.
//
// [Parse] and [ParseJSON] read a puzzle and [Solve] answers it, from embedded
// tables that the package builder makes out of dictionaries and Wikipedia.
package pinpoint

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzle-arena/internal/words/english"
)

const (
	// Kind is the "kind" field of a puzzle's JSON.
	Kind = "pinpoint"
	// MaxClues is how many clues the game shows in the end.
	MaxClues = 5

	// maxClueLength, in characters, is far more than any clue needs.
	maxClueLength = 200
)

// A Puzzle is the clues that have been shown so far.
type Puzzle struct {
	Clues []string
}

// NewPuzzle tidies the clues, drops the blank and the repeated ones, and
// checks that one to five are left.
func NewPuzzle(clues ...string) (Puzzle, error) {
	var puzzle Puzzle
	seen := map[string]bool{"": true}
	for i, clue := range clues {
		clue = strings.Join(strings.FieldsFunc(english.Uncoloured(clue), isBlank), " ")
		length := utf8.RuneCountInString(clue)
		if length > maxClueLength {
			return Puzzle{}, fmt.Errorf("clue %d has %d characters; a clue has at most %d", i+1, length, maxClueLength)
		}
		key := identity(clue)
		if !seen[key] {
			seen[key] = true
			puzzle.Clues = append(puzzle.Clues, clue)
		}
	}
	if err := checkCount(len(puzzle.Clues)); err != nil {
		return Puzzle{}, err
	}
	return puzzle, nil
}

func checkCount(clues int) error {
	if clues == 0 || clues > MaxClues {
		return fmt.Errorf("a Pinpoint has one to five clues, not %d", clues)
	}
	return nil
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF' || r == '\u200B'
}

// identity is the same for two spellings of one clue. A clue of emoji alone is itself.
func identity(clue string) string {
	if term := english.Term(clue); term != "" {
		return term
	}
	return clue
}

type puzzleJSON struct {
	Kind  string   `json:"kind"`
	Clues []string `json:"clues"`
}

// MarshalJSON writes the form of docs/formats.md, "kind" included.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	return json.Marshal(puzzleJSON{Kind: Kind, Clues: p.Clues})
}

// ParseJSON reads what MarshalJSON writes.
func ParseJSON(data []byte) (Puzzle, error) {
	var form puzzleJSON
	if err := json.Unmarshal(data, &form); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field == "clues" {
			return Puzzle{}, errors.New(`"clues" must be a list of one to five strings`)
		}
		return Puzzle{}, fmt.Errorf("not a Pinpoint puzzle: %w", err)
	}
	if form.Kind != Kind {
		return Puzzle{}, fmt.Errorf("the kind is %q, not %q", form.Kind, Kind)
	}
	return NewPuzzle(form.Clues...)
}

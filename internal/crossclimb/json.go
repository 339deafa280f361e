package crossclimb

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

type puzzleJSON struct {
	Kind      string     `json:"kind"`
	Length    int        `json:"length"`
	Clues     []string   `json:"clues"`
	Ends      string     `json:"ends,omitempty"`
	Known     []string   `json:"known,omitempty"`
	Wrong     [][]string `json:"wrong,omitempty"`
	KnownEnds []string   `json:"known_ends,omitempty"`
	WrongEnds []string   `json:"wrong_ends,omitempty"`
}

// MarshalJSON writes the form of docs/formats.md, "kind" included.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	form := puzzleJSON{Kind: Kind, Length: p.Length, Ends: p.Ends, WrongEnds: p.WrongEnds}
	for _, row := range p.Rows {
		form.Clues = append(form.Clues, row.Clue)
	}
	form.Known, form.Wrong = marksOf(p.Rows)
	if p.Top != "" || p.Bottom != "" {
		form.KnownEnds = []string{string(p.Top), string(p.Bottom)}
	}
	return json.Marshal(form)
}

// marksOf lists the rows' letters and struck words. A list that would hold nothing is nil.
func marksOf(rows []Row) (known []string, wrong [][]string) {
	var anyKnown, anyWrong bool
	for _, row := range rows {
		known = append(known, string(row.Known))
		wrong = append(wrong, append([]string{}, row.Wrong...))
		anyKnown = anyKnown || row.Known != ""
		anyWrong = anyWrong || len(row.Wrong) > 0
	}
	if !anyKnown {
		known = nil
	}
	if !anyWrong {
		wrong = nil
	}
	return known, wrong
}

var fieldTypes = map[string]string{
	"length":     "a whole number",
	"clues":      "a list of one to five strings",
	"ends":       "a string",
	"known":      "a list of strings",
	"known_ends": "a list of two strings",
	"wrong":      "a list of lists of words",
	"wrong_ends": "a list of words",
}

// longestJSON, in bytes, has room for over 100,000 struck words.
const longestJSON = 1 << 20

// ParseJSON reads what MarshalJSON writes, and checks it.
func ParseJSON(data []byte) (Puzzle, error) {
	if len(data) > longestJSON {
		return Puzzle{}, fmt.Errorf("the JSON is over %d MB, the limit for a Crossclimb", longestJSON>>20)
	}
	var form puzzleJSON
	err := json.Unmarshal(data, &form)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && fieldTypes[wrong.Field] != "" {
		return Puzzle{}, fmt.Errorf("%q must be %s", wrong.Field, fieldTypes[wrong.Field])
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("not a Crossclimb puzzle: %w", err)
	}
	if form.Length == 0 {
		return Puzzle{}, errors.New(`a Crossclimb needs "length", the number of letters in a word`)
	}
	p := Puzzle{Length: form.Length, Ends: Tidy(form.Ends)}
	for _, clue := range form.Clues {
		p.Rows = append(p.Rows, Row{Clue: Tidy(clue)})
	}
	if err := mark(p.Rows, form.Known, form.Wrong); err != nil {
		return Puzzle{}, fmt.Errorf(`"known" and "wrong" have an entry for each clue: %w`, err)
	}
	ends := make([]Row, 2)
	if err := mark(ends, form.KnownEnds, nil); err != nil {
		return Puzzle{}, fmt.Errorf(`"known_ends" has an entry for each end: %w`, err)
	}
	p.Top = ends[0].Known
	p.Bottom = ends[1].Known
	p.WrongEnds = capitals(form.WrongEnds)
	return p, p.Check()
}

func mark(rows []Row, known []string, wrong [][]string) error {
	for _, count := range []int{len(known), len(wrong)} {
		if count != 0 && count != len(rows) {
			return fmt.Errorf("%d, not %d", len(rows), count)
		}
	}
	for i, letters := range known {
		rows[i].Known = NewPattern(letters)
	}
	for i, words := range wrong {
		rows[i].Wrong = capitals(words)
	}
	return nil
}

func capitals(words []string) (upper []string) {
	for _, word := range words {
		upper = append(upper, strings.ToUpper(word))
	}
	return upper
}

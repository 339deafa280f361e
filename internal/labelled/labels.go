// Package labelled holds the labels that say what a picture shows, and compares the output of
// `solve --json` with them. Its own tests take the pictures in testdata from bytes to answer.
package labelled

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"puzzle-arena/solver"
)

// LabelsFile lists the pictures of its folder, one Label a line.
const LabelsFile = "labels.jsonl"

// A Label says what one picture shows, in the forms of docs/formats.md.
type Label struct {
	File    string          `json:"file"`
	Puzzle  Puzzle          `json:"puzzle"`
	Entries json.RawMessage `json:"entries,omitempty"`
	Board   [4]int          `json:"board"` // x, y, width and height of the cells
	Tags    []string        `json:"tags"`
}

// A Puzzle has the JSON fields of every game. It shares no code with the games' own formats.
type Puzzle struct {
	Kind     solver.Kind   `json:"kind"`
	Grid     Grid          `json:"grid,omitempty"`
	Rows     int           `json:"rows,omitempty"`
	Cols     int           `json:"cols,omitempty"`
	Equal    []solver.Edge `json:"equal,omitempty"`
	Opposite []solver.Edge `json:"opposite,omitempty"`
	Numbers  []solver.Cell `json:"numbers,omitempty"`
	Labels   []int         `json:"labels,omitempty"`
	Walls    []solver.Edge `json:"walls,omitempty"`
	Clues    []Clue        `json:"clues,omitempty"`
	Ends     string        `json:"ends,omitempty"`
	Lengths  []int         `json:"lengths,omitempty"`
	FEN      string        `json:"fen,omitempty"`
}

// A Clue asks for a rectangle of a shape and, unless it is 0, an area. That of a word game has only a Text.
type Clue struct {
	At    solver.Cell `json:"at"`
	Area  int         `json:"area,omitempty"`
	Shape string      `json:"shape"`
	Text  string      `json:"-"`
}

// UnmarshalJSON reads either kind of clue.
func (c *Clue) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.Text) == nil {
		return nil
	}
	type fields Clue
	return json.Unmarshal(data, (*fields)(c))
}

// At returns the grid's character in a cell.
func (p Puzzle) At(c solver.Cell) byte { return p.Grid[c.Row][c.Col] }

// WriteLabels writes a folder's LabelsFile.
func WriteLabels(folder string, labels []Label) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, label := range labels {
		if err := encoder.Encode(label); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, LabelsFile), lines.Bytes(), 0o644)
}

// ReadLabels reads a folder's LabelsFile.
func ReadLabels(folder string) ([]Label, error) {
	file, err := os.Open(filepath.Join(folder, LabelsFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return decodeLines[Label](file)
}

func decodeLines[T any](r io.Reader) (values []T, err error) {
	decoder := json.NewDecoder(r)
	for decoder.More() {
		var value T
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

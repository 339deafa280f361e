package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"puzzle-arena/solver"
)

const labelsFile = "labels.jsonl"

// A label says what one picture shows, in the forms of docs/formats.md.
type label struct {
	File    string          `json:"file"`
	Puzzle  puzzle          `json:"puzzle"`
	Entries json.RawMessage `json:"entries,omitempty"`
	Board   [4]int          `json:"board"` // x, y, width and height of the cells
	Tags    []string        `json:"tags"`
}

// A puzzle has the JSON fields of every game.
type puzzle struct {
	Kind     solver.Kind   `json:"kind"`
	Grid     []string      `json:"grid,omitempty"`
	Rows     int           `json:"rows,omitempty"`
	Cols     int           `json:"cols,omitempty"`
	Equal    []solver.Edge `json:"equal,omitempty"`
	Opposite []solver.Edge `json:"opposite,omitempty"`
	Numbers  []solver.Cell `json:"numbers,omitempty"`
	Labels   []int         `json:"labels,omitempty"`
	Walls    []solver.Edge `json:"walls,omitempty"`
	Clues    []clue        `json:"clues,omitempty"`
	Lengths  []int         `json:"lengths,omitempty"`
	FEN      string        `json:"fen,omitempty"`
}

type clue struct {
	At    solver.Cell `json:"at"`
	Area  int         `json:"area,omitempty"`
	Shape string      `json:"shape"`
}

// at returns the grid's character in a cell.
func (p puzzle) at(c solver.Cell) byte { return p.Grid[c.Row][c.Col] }

func writeLabels(folder string, labels []label) error {
	var lines bytes.Buffer
	for _, l := range labels {
		if err := json.NewEncoder(&lines).Encode(l); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, labelsFile), lines.Bytes(), 0o644)
}

func readLabels(folder string) ([]label, error) {
	file, err := os.Open(filepath.Join(folder, labelsFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return decodeLines[label](file)
}

func decodeLines[T any](r io.Reader) (values []T, err error) {
	for decoder := json.NewDecoder(r); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

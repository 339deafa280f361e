package sumbreak

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// MarshalJSON writes the puzzle's JSON form.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	grid := make([][]string, p.rows)
	for _, c := range p.cells() {
		grid[c.Row] = append(grid[c.Row], p.Tile(c).text())
	}
	return json.Marshal(struct {
		Kind solver.Kind `json:"kind"`
		Grid [][]string  `json:"grid"`
	}{Kind, grid})
}

// Parse reads a puzzle's JSON. A number may stand without its quotes.
func Parse(data []byte) (Puzzle, error) {
	var form struct {
		Kind solver.Kind
		Grid [][]json.RawMessage
	}
	if err := json.Unmarshal(data, &form); err != nil || len(form.Grid) == 0 {
		return Puzzle{}, errors.New(`a Sumbreak puzzle needs "grid": a list of rows, each like ["16", "x2", "."]`)
	}
	if form.Kind != "" && form.Kind != Kind {
		return Puzzle{}, fmt.Errorf("the puzzle's kind is %.40q, not %q", form.Kind, Kind)
	}
	p, err := Blank(len(form.Grid), len(form.Grid[0]))
	if err != nil {
		return Puzzle{}, err
	}
	for row, line := range form.Grid {
		if len(line) != p.cols {
			return Puzzle{}, fmt.Errorf("row %d has %s, and row 1 has %d", row+1, say.Count(len(line), "cell"), p.cols)
		}
		for col, raw := range line {
			text := string(raw)
			_ = json.Unmarshal(raw, &text) // what is no string stands as it was written
			p.tiles[row][col], err = parseTile(text)
			if err != nil {
				return Puzzle{}, fmt.Errorf("%s %w", solver.Cell{Row: row, Col: col}, err)
			}
		}
	}
	return p, nil
}

// Answer writes the moves in order, each as [row, col, row, col], from and to.
func (p Puzzle) Answer(f solver.Fill) json.RawMessage { return p.Entries(f) }

// ParseAnswer reads a list of moves.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes the moves so far, as Answer does.
func (Puzzle) Entries(f solver.Fill) json.RawMessage {
	moves := make([][]int, len(f.Paths))
	for i, path := range f.Paths {
		for _, c := range path {
			moves[i] = append(moves[i], c.Row, c.Col)
		}
	}
	data, _ := json.Marshal(moves) // numbers always encode
	return data
}

// ParseEntries reads a list of moves. It leaves the rules to Verify and Clashes.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	var moves [][]*int // pointers, since JSON's null would pass for a 0
	if err := json.Unmarshal(data, &moves); err != nil {
		return solver.Fill{}, errors.New("the moves are a list, each like [row, col, row, col]")
	}
	var fill solver.Fill
	for i, m := range moves {
		if len(m) != 4 || slices.Contains(m, nil) {
			return solver.Fill{}, fmt.Errorf("move %d is not [row, col, row, col]", i+1)
		}
		from := solver.Cell{Row: *m[0], Col: *m[1]}
		to := solver.Cell{Row: *m[2], Col: *m[3]}
		if !from.In(p.rows, p.cols) || !to.In(p.rows, p.cols) {
			return solver.Fill{}, fmt.Errorf("move %d leaves the board", i+1)
		}
		fill.Paths = append(fill.Paths, []solver.Cell{from, to})
	}
	return fill, nil
}

package queens

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

const (
	letters      grid.Alphabet = "ABCDEFGHIJKLMNOPQRST"
	markAlphabet grid.Alphabet = ".Qx"
)

type form struct {
	Kind solver.Kind `json:"kind"`
	Grid []string    `json:"grid"`
}

// MarshalJSON writes the kind and the grid, with regions lettered in order of first appearance.
func (p Puzzle) MarshalJSON() ([]byte, error) { return json.Marshal(form{Kind: Kind, Grid: p.lines()}) }

func (p *Puzzle) lines() []string {
	ranks := p.ranks()
	return letters.Write(p.side, p.side, func(c solver.Cell) int { return ranks[p.region(c)] })
}

// parse takes any letters or digits as the names of regions.
func parse(data []byte) (solver.Puzzle, error) {
	f, err := grid.Decode[form](data, Kind)
	if err != nil {
		return nil, err
	}
	p := Puzzle{side: len(f.Grid)}
	if err := checkSize(grid.Size(f.Grid)); err != nil {
		return nil, err
	}
	if err := grid.CheckShape(f.Grid, p.side, p.side); err != nil {
		return nil, err
	}
	var names []rune
	for row, line := range f.Grid {
		for col, name := range []rune(line) {
			if !unicode.IsLetter(name) && !unicode.IsDigit(name) {
				cell := solver.Cell{Row: row, Col: col}
				return nil, fmt.Errorf("%v holds %q, which is not a region's letter", cell, name)
			}
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
			p.regions[row][col] = uint8(slices.Index(names, name))
		}
	}
	if len(names) > p.side {
		return nil, p.wrongRegionCount(len(names))
	}
	return p, nil
}

// Answer writes the queen's column in each row, -1 for a row that has none.
func (p Puzzle) Answer(fill solver.Fill) json.RawMessage {
	columns := slices.Repeat([]int{-1}, p.side)
	for _, c := range p.marked(fill, Queen) {
		columns[c.Row] = c.Col
	}
	return grid.JSON(columns)
}

// ParseAnswer reads a column for each row.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) {
	var columns []*int // pointers, since JSON's null would pass for a 0
	if json.Unmarshal(data, &columns) != nil || len(columns) != p.side {
		return solver.Fill{}, fmt.Errorf("an answer is a list of %d columns, not %.40s", p.side, data)
	}
	var queens placement
	for row, col := range columns {
		if col == nil || *col < 0 || *col >= p.side {
			return solver.Fill{}, fmt.Errorf("the queen of row %d is not on the board", row+1)
		}
		queens[row] = uint8(*col)
	}
	return queens.fill(p.side), nil
}

// Entries writes a grid with Q for a queen and x for a cross.
func (p Puzzle) Entries(fill solver.Fill) json.RawMessage {
	return markAlphabet.WriteMarks(p.side, fill)
}

// ParseEntries reads what Entries writes.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	return markAlphabet.ReadMarks(data, p.side, func(solver.Cell) int { return 0 })
}

// Draw outlines the regions. A cell without a mark shows its region's letter in lower case.
func (p Puzzle) Draw(fill solver.Fill) string {
	lines := p.lines()
	cell := func(c solver.Cell) string {
		switch fill.Marks[c] {
		case Queen:
			return "♛"
		case Cross:
			return "×"
		}
		return strings.ToLower(lines[c.Row][c.Col : c.Col+1])
	}
	border := func(e solver.Edge) rune {
		if p.region(e.A) != p.region(e.B) {
			return grid.Line
		}
		return ' '
	}
	return grid.Draw(p.side, p.side, cell, border)
}

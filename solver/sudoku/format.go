package sudoku

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// MarshalJSON writes the kind and the grid, a string a row.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind solver.Kind `json:"kind"`
		Grid []string    `json:"grid"`
	}{Kind: p.Kind(), Grid: p.lines(solver.Fill{})})
}

func (p Puzzle) lines(fill solver.Fill) []string {
	s := p.shape()
	return s.alphabet().Write(s.side, s.side, p.shown(fill))
}

// Answer writes the whole grid, givens included.
func (p Puzzle) Answer(fill solver.Fill) json.RawMessage { return grid.JSON(p.lines(fill)) }

// ParseAnswer reads what Answer writes.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes a grid of the player's digits alone.
func (p Puzzle) Entries(fill solver.Fill) json.RawMessage {
	return p.shape().alphabet().WriteMarks(p.shape().side, fill)
}

// ParseEntries reads what Entries writes. The grid may repeat the givens.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	return p.shape().alphabet().ReadMarks(data, p.shape().side, p.given)
}

// Draw lays the digits out in their boxes.
func (p Puzzle) Draw(fill solver.Fill) string {
	s := p.shape()
	lines := p.lines(fill)
	digit := func(c solver.Cell) string { return lines[c.Row][c.Col : c.Col+1] }
	boxBorder := func(e solver.Edge) rune {
		if s.unitsOf[s.index(e.A)][boxes] != s.unitsOf[s.index(e.B)][boxes] {
			return grid.Line
		}
		return 0
	}
	return grid.Draw(s.side, s.side, digit, boxBorder)
}

func (s *shape) parse(data []byte) (solver.Puzzle, error) {
	form, err := grid.Decode[struct{ Grid json.RawMessage }](data, s.kind)
	if err != nil {
		return nil, err
	}
	lines, err := s.gridLines(form.Grid)
	if err != nil {
		return nil, err
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, "0", ".")
	}
	givens, err := s.alphabet().Read(lines, s.side, s.side)
	if err != nil {
		return nil, err
	}
	p := s.blank()
	p.digits = p.entered(solver.Fill{Marks: givens})
	return p, nil
}

// gridLines brings each form of the "grid" field to a string a row: strings,
// rows of numbers, one flat list of numbers, or one string.
func (s *shape) gridLines(data json.RawMessage) ([]string, error) {
	if lines, ok := decoded[[]string](data); ok && !slices.Contains(lines, "") {
		return lines, nil
	}
	if text, ok := decoded[string](data); ok {
		rows, err := split([]rune(text), s.side)
		var lines []string
		for _, row := range rows {
			lines = append(lines, string(row))
		}
		return lines, err
	}
	if numbers, ok := decoded[[]int](data); ok {
		rows, err := split(numbers, s.side)
		if err != nil {
			return nil, err
		}
		return s.numberLines(rows)
	}
	if rows, ok := decoded[[][]int](data); ok {
		return s.numberLines(rows)
	}
	return nil, errors.New(`the field "grid" must hold a string for each row, or a number for each cell`)
}

func decoded[T any](data json.RawMessage) (value T, ok bool) {
	err := json.Unmarshal(data, &value)
	return value, err == nil
}

func split[T any](cells []T, side int) ([][]T, error) {
	if len(cells) != side*side {
		return nil, fmt.Errorf("%s, %d needed", say.Count(len(cells), "cell"), side*side)
	}
	return slices.Collect(slices.Chunk(cells, side)), nil
}

// numberLines writes rows of numbers as a string a row.
func (s *shape) numberLines(rows [][]int) ([]string, error) {
	lines := make([]string, len(rows))
	for row, numbers := range rows {
		line := make([]byte, len(numbers))
		for col, number := range numbers {
			if number < 0 || number > s.side {
				cell := solver.Cell{Row: row, Col: col}
				return nil, fmt.Errorf("%v holds %d; a cell is 1 to %d, or 0 for a blank", cell, number, s.side)
			}
			line[col] = s.alphabet()[number]
		}
		lines[row] = string(line)
	}
	return lines, nil
}

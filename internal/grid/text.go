// Package grid holds what the grid games share in reading, writing and drawing a board.
package grid

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// An Alphabet spells cell values: its i-th byte stands for the value i.
type Alphabet string

// Write spells a board as one string a row. A value outside the alphabet becomes '?'.
func (a Alphabet) Write(rows, cols int, value func(solver.Cell) int) []string {
	lines := make([]string, rows)
	line := make([]byte, cols)
	for row := range lines {
		for col := range line {
			line[col] = '?'
			if v := value(solver.Cell{Row: row, Col: col}); v >= 0 && v < len(a) {
				line[col] = a[v]
			}
		}
		lines[row] = string(line)
	}
	return lines
}

// Read is the inverse of Write. It leaves out the cells whose value is 0.
func (a Alphabet) Read(lines []string, rows, cols int) (map[solver.Cell]int, error) {
	if err := CheckShape(lines, rows, cols); err != nil {
		return nil, err
	}
	values := make(map[solver.Cell]int)
	for row, line := range lines {
		for col, char := range []rune(line) {
			cell := solver.Cell{Row: row, Col: col}
			switch value := strings.IndexRune(string(a), char); {
			case value < 0:
				return nil, fmt.Errorf("%v holds %q, which is not one of %q", cell, char, a)
			case value > 0:
				values[cell] = value
			}
		}
	}
	return values, nil
}

// WriteMarks writes a fill's marks as a JSON list of rows.
func (a Alphabet) WriteMarks(side int, fill solver.Fill) json.RawMessage {
	return JSON(a.Write(side, side, func(c solver.Cell) int { return fill.Marks[c] }))
}

// ReadMarks reads a JSON list of rows as the marks on a board. It drops a mark
// that repeats what given returns for its cell, and refuses one that differs.
func (a Alphabet) ReadMarks(data json.RawMessage, side int, given func(solver.Cell) int) (solver.Fill, error) {
	var lines []string
	if json.Unmarshal(data, &lines) != nil {
		return solver.Fill{}, fmt.Errorf("expected a list of %d strings, not %.40s", side, data)
	}
	marks, err := a.Read(lines, side, side)
	if err != nil {
		return solver.Fill{}, err
	}
	for _, cell := range solver.Cells(side, side) {
		if value := given(cell); value != 0 {
			if mark := marks[cell]; mark != 0 && mark != value {
				return solver.Fill{}, fmt.Errorf("%v is given as %c, not %c", cell, a[value], a[mark])
			}
			delete(marks, cell)
		}
	}
	return solver.Fill{Marks: marks}, nil
}

// CheckShape returns an error unless there are rows lines of cols characters.
func CheckShape(lines []string, rows, cols int) error {
	if len(lines) != rows {
		return fmt.Errorf("the grid has %s, %d needed", say.Count(len(lines), "row"), rows)
	}
	for row, line := range lines {
		if n := utf8.RuneCountInString(line); n != cols {
			return fmt.Errorf("row %d has %s, %d needed", row+1, say.Count(n, "cell"), cols)
		}
	}
	return nil
}

// Size returns the number of lines and the length of the first.
func Size(lines []string) (rows, cols int) {
	if len(lines) == 0 {
		return 0, 0
	}
	return len(lines), utf8.RuneCountInString(lines[0])
}

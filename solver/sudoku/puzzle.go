// Package sudoku is Sudoku in two sizes: 9×9, and the 6×6 Mini Sudoku with boxes of 2 rows by 3 columns.
package sudoku

import (
	"fmt"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// The kinds of the two sizes.
const (
	Kind     solver.Kind = "sudoku"
	MiniKind solver.Kind = "minisudoku"
)

var (
	// Game is the 9×9 Sudoku.
	Game = classic.game()
	// Mini is the 6×6 Sudoku.
	Mini = mini.game()
)

// A Puzzle is a Sudoku's givens. Each cell is a slot whose value is its digit,
// or 0. The zero Puzzle is an empty 9×9 board.
type Puzzle struct {
	mini   bool
	digits digits
}

// digits holds a board's cells row by row, 0 for a blank. A Mini Sudoku uses the first 36.
type digits [maxCells]uint8

func (s *shape) game() solver.Game {
	return solver.Game{
		Kind:     s.kind,
		Name:     s.name,
		Sizes:    []int{s.side},
		Levels:   s.levels(),
		Parse:    s.parse,
		Generate: s.generate,
		Blank: func(rows, cols int) (solver.Puzzle, error) {
			if rows != s.side || cols != s.side {
				return nil, fmt.Errorf("size not supported: %s is %d×%d, not %d×%d", s.name, s.side, s.side, rows, cols)
			}
			return s.blank(), nil
		},
	}
}

// levels lists those on offer. Mini Sudoku is too small to need expert deductions but by rare chance.
func (s *shape) levels() []solver.Level {
	if s.kind == MiniKind {
		return solver.Levels
	}
	return []solver.Level{solver.Easy, solver.Medium, solver.Hard, solver.Expert}
}

func (p Puzzle) shape() *shape {
	if p.mini {
		return mini
	}
	return classic
}

// Kind returns Kind or MiniKind.
func (p Puzzle) Kind() solver.Kind { return p.shape().kind }

// Size returns 9 by 9, or 6 by 6.
func (p Puzzle) Size() (rows, cols int) { return p.shape().side, p.shape().side }

// BoxSize returns the rows and columns of one box.
func (p Puzzle) BoxSize() (rows, cols int) { return p.shape().side / boxCols, boxCols }

// Slots lists the cells.
func (p Puzzle) Slots() []solver.Slot {
	rows, cols := p.Size()
	return grid.Slots(rows, cols, solver.Content)
}

// Values counts the digits and the blank.
func (p Puzzle) Values(slot solver.Slot) int {
	if slot.Part != solver.Content || !slot.Cell.In(p.Size()) {
		return 0
	}
	return p.shape().side + 1
}

// Value returns a cell's given digit, or 0.
func (p Puzzle) Value(slot solver.Slot) int {
	if p.Values(slot) == 0 {
		return 0
	}
	return p.given(slot.Cell)
}

// With returns the puzzle with one given changed.
func (p Puzzle) With(slot solver.Slot, value int) solver.Board {
	if value >= 0 && value < p.Values(slot) {
		p.digits[p.shape().index(slot.Cell)] = uint8(value)
	}
	return p
}

// Label names a digit.
func (p Puzzle) Label(_ solver.Slot, value int) string {
	if value == 0 {
		return "empty"
	}
	return strconv.Itoa(value)
}

func (p Puzzle) given(c solver.Cell) int { return int(p.digits[p.shape().index(c)]) }

// shown returns what each cell shows: its given, or else the fill's mark.
func (p Puzzle) shown(fill solver.Fill) func(solver.Cell) int {
	return func(c solver.Cell) int {
		if digit := p.given(c); digit != 0 {
			return digit
		}
		return fill.Marks[c]
	}
}

// fill returns the digits of a fuller board that are not givens.
func (p Puzzle) fill(full *digits) solver.Fill {
	s := p.shape()
	marks := make(map[solver.Cell]int, len(s.cells)-s.fewestGivens)
	for i, cell := range s.cells {
		if p.digits[i] == 0 && full[i] != 0 {
			marks[cell] = int(full[i])
		}
	}
	return solver.Fill{Marks: marks}
}

// entered returns the givens with a player's entries, less any that fit no open cell.
func (p Puzzle) entered(entries solver.Fill) digits {
	s := p.shape()
	for cell, digit := range entries.Marks {
		if cell.In(p.Size()) && p.given(cell) == 0 && digit > 0 && digit <= s.side {
			p.digits[s.index(cell)] = uint8(digit)
		}
	}
	return p.digits
}

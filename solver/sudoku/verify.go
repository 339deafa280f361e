package sudoku

import (
	"fmt"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill puts a digit in every open cell, and each digit
// stands once in every row, column and box.
func (p Puzzle) Verify(fill solver.Fill) error {
	side, _ := p.Size()
	boxHeight, boxWidth := p.BoxSize()
	var inRow, inColumn [maxSide][maxSide + 1]bool
	var inBox [maxSide][maxSide][maxSide + 1]bool
	open := 0
	for i := range side * side {
		cell := solver.Cell{Row: i / side, Col: i % side}
		digit := p.given(cell)
		if digit == 0 {
			digit = fill.Marks[cell]
			open++
		}
		if digit < 1 || digit > side {
			return fmt.Errorf("%v holds no digit from 1 to %d", cell, side)
		}
		row := &inRow[cell.Row]
		column := &inColumn[cell.Col]
		box := &inBox[cell.Row/boxHeight][cell.Col/boxWidth]
		if row[digit] || column[digit] || box[digit] {
			return fmt.Errorf("the %d in %v is repeated in its row, column or box", digit, cell)
		}
		row[digit] = true
		column[digit] = true
		box[digit] = true
	}
	if len(fill.Marks) != open {
		return fmt.Errorf("the answer has %d digits for %d open cells", len(fill.Marks), open)
	}
	return nil
}

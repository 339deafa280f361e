package queens

import (
	"fmt"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill has one queen in every row, column and region,
// and no two touch. Crosses are a player's notes, and are ignored.
func (p Puzzle) Verify(fill solver.Fill) error {
	var rows, columns, regions [maxSide]int
	for c, mark := range fill.Marks {
		if !c.In(p.side, p.side) || mark != Queen && mark != Cross {
			return fmt.Errorf("the mark in %v does not belong on the board", c)
		}
		if mark != Queen {
			continue
		}
		rows[c.Row]++
		columns[c.Col]++
		regions[p.region(c)]++
		for _, col := range []int{c.Col - 1, c.Col + 1} {
			if fill.Marks[solver.Cell{Row: c.Row + 1, Col: col}] == Queen {
				return fmt.Errorf("the queen in %v touches another", c)
			}
		}
	}
	for i := range p.side {
		switch {
		case rows[i] != 1:
			return fmt.Errorf("row %d has %d queens", i+1, rows[i])
		case columns[i] != 1:
			return fmt.Errorf("column %d has %d queens", i+1, columns[i])
		case regions[i] != 1:
			return fmt.Errorf("%s has %d queens", p.Label(solver.At(solver.Cell{}), i), regions[i])
		}
	}
	return nil
}

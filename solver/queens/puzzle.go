// Package queens is LinkedIn's Queens: one queen in every row, column and
// region, and no two touching, not even at a corner.
package queens

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// Kind names the game.
const Kind solver.Kind = "queens"

// The marks of a fill. An answer holds queens only; a cross is a player's note that a cell has none.
const (
	Queen = 1
	Cross = 2
)

const (
	minSide = 4
	maxSide = 20
)

// Game makes Queens puzzles.
var Game = solver.Game{
	Kind:     Kind,
	Name:     "Queens",
	Sizes:    sizes,
	Levels:   solver.Levels,
	Parse:    parse,
	Generate: generate,
	Blank: func(rows, cols int) (solver.Puzzle, error) {
		if err := checkSize(rows, cols); err != nil {
			return nil, err
		}
		return Puzzle{side: rows}, nil
	},
}

// A Puzzle is a board divided into regions. Each cell is a slot whose value is
// its region, from 0 to one less than the side, in any numbering.
type Puzzle struct {
	side    int
	regions [maxSide][maxSide]uint8
}

func checkSize(rows, cols int) error {
	if rows != cols || rows < minSide || rows > maxSide {
		return fmt.Errorf("size not supported: Queens is square, from %d×%[1]d to %d×%[2]d, not %d×%d",
			minSide, maxSide, rows, cols)
	}
	return nil
}

// Kind returns Kind.
func (p Puzzle) Kind() solver.Kind { return Kind }

// Size returns the board's side twice.
func (p Puzzle) Size() (rows, cols int) { return p.side, p.side }

// Slots lists the cells.
func (p Puzzle) Slots() []solver.Slot { return grid.Slots(p.side, p.side, solver.Content) }

// Values counts the regions that a board of this size has.
func (p Puzzle) Values(slot solver.Slot) int {
	if slot.Part != solver.Content || !slot.Cell.In(p.side, p.side) {
		return 0
	}
	return p.side
}

// Value returns a cell's region.
func (p Puzzle) Value(slot solver.Slot) int {
	if p.Values(slot) == 0 {
		return 0
	}
	return p.region(slot.Cell)
}

// With returns the puzzle with one cell moved to another region.
func (p Puzzle) With(slot solver.Slot, value int) solver.Board {
	if value >= 0 && value < p.Values(slot) {
		p.regions[slot.Cell.Row][slot.Cell.Col] = uint8(value)
	}
	return p
}

// Label names a region by the letter that it has in the puzzle's JSON.
func (p Puzzle) Label(slot solver.Slot, value int) string {
	if value < 0 || value >= p.Values(slot) {
		return ""
	}
	return "region " + string(letters[p.ranks()[value]])
}

func (p *Puzzle) region(c solver.Cell) int { return int(p.regions[c.Row][c.Col]) }

// ranks numbers the regions in order of first appearance; those without cells come last.
func (p *Puzzle) ranks() (ranks [maxSide]int) {
	var seen uint32
	next := 0
	meet := func(region int) {
		if seen&(1<<region) == 0 {
			seen |= 1 << region
			ranks[region] = next
			next++
		}
	}
	for _, row := range p.regions[:p.side] {
		for _, region := range row[:p.side] {
			meet(int(region))
		}
	}
	for region := range p.side {
		meet(region)
	}
	return ranks
}

// A placement holds the column of the queen in each row.
type placement [maxSide]uint8

func (q *placement) fill(side int) solver.Fill {
	marks := make(map[solver.Cell]int, side)
	for row, col := range q[:side] {
		marks[solver.Cell{Row: row, Col: int(col)}] = Queen
	}
	return solver.Fill{Marks: marks}
}

// marked lists the cells of the board that bear a mark, row by row.
func (p *Puzzle) marked(fill solver.Fill, mark int) []solver.Cell {
	var cells []solver.Cell
	for _, c := range solver.Cells(p.side, p.side) {
		if fill.Marks[c] == mark {
			cells = append(cells, c)
		}
	}
	return cells
}

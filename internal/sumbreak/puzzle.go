// Package sumbreak holds LinkedIn's merging puzzle: its rules, solver, verifier, generator and hints.
//
// A move takes a tile onto a side neighbour. Equal numbers add up, and a ×N or +N acts on any number.
// Nothing slides, and one number must be left. A fill's Paths are the moves in order, each from one cell to another.
package sumbreak

import (
	"fmt"

	"puzzle-arena/solver"
)

// Kind names the game.
const Kind solver.Kind = "sumbreak"

// maxSide is the most rows or columns that a board has.
const maxSide = 5

// A Puzzle is a board of tiles. It is a solver.Tutor.
type Puzzle struct {
	rows, cols int
	tiles      [maxSide][maxSide]Tile
}

// Blank returns a board without tiles.
func Blank(rows, cols int) (Puzzle, error) {
	if min(rows, cols) < 1 || max(rows, cols) > maxSide {
		return Puzzle{}, fmt.Errorf("a Sumbreak board has 1 to %d rows and columns, not %d×%d", maxSide, rows, cols)
	}
	return Puzzle{rows: rows, cols: cols}, nil
}

// Kind implements solver.Board.
func (Puzzle) Kind() solver.Kind { return Kind }

// Size implements solver.Board.
func (p Puzzle) Size() (rows, cols int) { return p.rows, p.cols }

// Tile returns what a cell holds. Off the board there is none.
func (p Puzzle) Tile(c solver.Cell) Tile {
	if !c.In(p.rows, p.cols) {
		return Tile{}
	}
	return p.tiles[c.Row][c.Col]
}

func (p Puzzle) cells() []solver.Cell { return solver.Cells(p.rows, p.cols) }

// Slots lists the cells.
func (p Puzzle) Slots() []solver.Slot {
	var slots []solver.Slot
	for _, c := range p.cells() {
		slots = append(slots, solver.At(c))
	}
	return slots
}

// Values implements solver.Board. TileOf says what each stands for.
func (p Puzzle) Values(slot solver.Slot) int {
	if slot.Part != solver.Content || !slot.Cell.In(p.rows, p.cols) {
		return 0
	}
	return valueCount
}

// Value implements solver.Board.
func (p Puzzle) Value(slot solver.Slot) int {
	if p.Values(slot) == 0 {
		return 0
	}
	value, _ := p.Tile(slot.Cell).Value()
	return value
}

// With implements solver.Board.
func (p Puzzle) With(slot solver.Slot, value int) solver.Board {
	if value >= 0 && value < p.Values(slot) {
		p.tiles[slot.Cell.Row][slot.Cell.Col] = TileOf(value)
	}
	return p
}

// Label implements solver.Board.
func (Puzzle) Label(_ solver.Slot, value int) string { return TileOf(value).String() }

// Check refuses a board that the game could not show. One that is merely lost passes.
func (p Puzzle) Check() error {
	const maxResult = 1e18 // fits an int64
	sum, product := 0.0, 1.0
	for _, c := range p.cells() {
		switch tile := p.Tile(c); {
		case tile == Tile{Sign: Times, N: 1}:
			return &solver.Clash{Reason: fmt.Sprintf("%s holds ×1; a factor is 2 or more", c), Cells: []solver.Cell{c}}
		case tile.Sign == Times:
			product *= float64(tile.N)
		default:
			sum += float64(tile.N)
		}
	}
	switch {
	case p == Puzzle{rows: p.rows, cols: p.cols}:
		return &solver.Clash{Reason: "the board has no tile"}
	case sum*product > maxResult:
		return &solver.Clash{Reason: "the tiles could make a number of more than 18 digits, which is too large"}
	}
	return nil
}

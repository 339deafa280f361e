// Package tango is LinkedIn's Tango: fill the board with suns and moons, as many of each in
// every line and never three alike side by side, obeying the = and × signs between cells.
package tango

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// Kind names the game.
const Kind solver.Kind = "tango"

// The values of a cell, as a given or as a mark.
const (
	Sun  = 1
	Moon = 2
)

// The values of an edge.
const (
	Equal    = 1
	Opposite = 2
)

const (
	minSide = 4
	maxSide = 10
)

// Game makes Tango puzzles.
var Game = solver.Game{
	Kind:     Kind,
	Name:     "Tango",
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

// A Puzzle is a Tango's given symbols and signs. Its slots are the cells and the edges between them.
type Puzzle struct {
	side                  int
	symbols, right, below layer
}

// A layer holds a small value for each cell.
type layer [maxSide][maxSide]uint8

func (l *layer) at(c solver.Cell) int { return int(l[c.Row][c.Col]) }

func checkSize(rows, cols int) error {
	if rows != cols || rows < minSide || rows > maxSide || rows%2 != 0 {
		return fmt.Errorf("size not supported: Tango is 4×4, 6×6, 8×8 or 10×10, not %d×%d", rows, cols)
	}
	return nil
}

// Kind returns Kind.
func (p Puzzle) Kind() solver.Kind { return Kind }

// Size returns the board's side twice.
func (p Puzzle) Size() (rows, cols int) { return p.side, p.side }

// Slots lists the cells, then the edges.
func (p Puzzle) Slots() []solver.Slot {
	return grid.Slots(p.side, p.side, solver.Content, solver.RightEdge, solver.LowerEdge)
}

// place returns where a slot's value is kept, or nil if there is no such slot.
func (p *Puzzle) place(slot solver.Slot) *uint8 {
	if !grid.Holds(p.side, p.side, slot) {
		return nil
	}
	switch c := slot.Cell; slot.Part {
	case solver.Content:
		return &p.symbols[c.Row][c.Col]
	case solver.RightEdge:
		return &p.right[c.Row][c.Col]
	case solver.LowerEdge:
		return &p.below[c.Row][c.Col]
	}
	return nil
}

// Values is 3 for every slot: nothing, or one of two symbols or signs.
func (p Puzzle) Values(slot solver.Slot) int {
	if p.place(slot) == nil {
		return 0
	}
	return 3
}

// Value returns a cell's given symbol or an edge's sign, or 0.
func (p Puzzle) Value(slot solver.Slot) int {
	if place := p.place(slot); place != nil {
		return int(*place)
	}
	return 0
}

// With returns the puzzle with one symbol or sign changed.
func (p Puzzle) With(slot solver.Slot, value int) solver.Board {
	if value >= 0 && value < p.Values(slot) {
		*p.place(slot) = uint8(value)
	}
	return p
}

var symbolNames = [...]string{"empty", Sun: "sun", Moon: "moon"}

// Label names a symbol or sign.
func (p Puzzle) Label(slot solver.Slot, value int) string {
	switch {
	case value < 0 || value >= p.Values(slot):
		return ""
	case slot.Part == solver.Content:
		return symbolNames[value]
	}
	return [...]string{"no sign", Equal: "equal", Opposite: "opposite"}[value]
}

// sign returns what stands between two neighbouring cells.
func (p *Puzzle) sign(e solver.Edge) int {
	if e.A.Row == e.B.Row {
		return p.right.at(e.A)
	}
	return p.below.at(e.A)
}

// edges lists the edges that bear a sign, in the order of their first cells.
func (p *Puzzle) edges(sign int) []solver.Edge {
	edges := []solver.Edge{}
	for _, c := range solver.Cells(p.side, p.side) {
		for _, e := range []solver.Edge{{A: c, B: c.Right()}, {A: c, B: c.Below()}} {
			if p.sign(e) == sign {
				edges = append(edges, e)
			}
		}
	}
	return edges
}

// entered returns the givens with a player's entries, less any that fit no open cell.
func (p *Puzzle) entered(entries solver.Fill) layer {
	board := p.symbols
	for c, symbol := range entries.Marks {
		if c.In(p.side, p.side) && board.at(c) == 0 && (symbol == Sun || symbol == Moon) {
			board[c.Row][c.Col] = uint8(symbol)
		}
	}
	return board
}

// fill returns the symbols of a fuller board that are not givens.
func (p *Puzzle) fill(board *layer) solver.Fill {
	marks := make(map[solver.Cell]int, p.side*p.side)
	for _, c := range solver.Cells(p.side, p.side) {
		if p.symbols.at(c) == 0 && board.at(c) != 0 {
			marks[c] = board.at(c)
		}
	}
	return solver.Fill{Marks: marks}
}

// A line is a row, numbered from 0, or a column, numbered on from the last row.
// cell returns the cell at a place along one.
func (p *Puzzle) cell(line, place int) solver.Cell {
	if line < p.side {
		return solver.Cell{Row: line, Col: place}
	}
	return solver.Cell{Row: place, Col: line - p.side}
}

// signAfter returns the sign between a place of a line and the next.
func (p *Puzzle) signAfter(line, place int) int {
	if line < p.side {
		return int(p.right[line][place])
	}
	return int(p.below[place][line-p.side])
}

func (p *Puzzle) lineCells(line int) []solver.Cell {
	if line < p.side {
		return grid.Row(line, p.side)
	}
	return grid.Column(line-p.side, p.side)
}

func (p *Puzzle) lineName(line int) string {
	if line < p.side {
		return fmt.Sprintf("row %d", line+1)
	}
	return fmt.Sprintf("column %d", line-p.side+1)
}

// Package zip is the game of Zip: one path through every cell, which starts on
// 1, meets the numbers in order, ends on the highest and crosses no wall.
package zip

import (
	"fmt"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// Kind names the game in JSON.
const Kind solver.Kind = "zip"

// Wall is the value of an edge that the path may not cross.
const Wall = 1

const (
	name     = "Zip"
	minSide  = 2
	maxSide  = 12
	maxCells = maxSide * maxSide
)

// Game makes Zip puzzles.
var Game = solver.Game{
	Kind:     Kind,
	Name:     name,
	Sizes:    sizes,
	Levels:   solver.Levels,
	Blank:    func(rows, cols int) (solver.Puzzle, error) { return grid.OrNil(blank(rows, cols)) },
	Parse:    func(data []byte) (solver.Puzzle, error) { return grid.OrNil(parse(data)) },
	Generate: generate,
}

// A Puzzle is a board of numbers and walls.
type Puzzle struct {
	rows, cols int
	numbers    [maxCells]uint8
	rightWalls [maxCells]uint8
	lowerWalls [maxCells]uint8
}

func blank(rows, cols int) (Puzzle, error) {
	if min(rows, cols) < minSide || max(rows, cols) > maxSide {
		return Puzzle{}, fmt.Errorf("a Zip board has %d to %d rows and columns, not %d×%d",
			minSide, maxSide, rows, cols)
	}
	return Puzzle{rows: rows, cols: cols}, nil
}

func (p *Puzzle) index(c solver.Cell) int { return c.Row*p.cols + c.Col }
func (p *Puzzle) cell(i int) solver.Cell  { return solver.Cell{Row: i / p.cols, Col: i % p.cols} }

// Kind returns [Kind].
func (Puzzle) Kind() solver.Kind { return Kind }

// Size returns the board's rows and columns.
func (p Puzzle) Size() (rows, cols int) { return p.rows, p.cols }

// Slots lists each cell's number and the inner edges on its right and under it.
func (p Puzzle) Slots() []solver.Slot {
	var slots []solver.Slot
	for _, cell := range solver.Cells(p.rows, p.cols) {
		for _, part := range []solver.Part{solver.Content, solver.RightEdge, solver.LowerEdge} {
			slot := solver.Slot{Part: part, Cell: cell}
			if p.store(slot) != nil {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// store returns where a slot's value is kept, or nil if there is no such slot.
func (p *Puzzle) store(s solver.Slot) *uint8 {
	switch {
	case !s.Cell.In(p.rows, p.cols):
		return nil
	case s.Part == solver.Content:
		return &p.numbers[p.index(s.Cell)]
	case s.Part == solver.RightEdge && s.Cell.Col+1 < p.cols:
		return &p.rightWalls[p.index(s.Cell)]
	case s.Part == solver.LowerEdge && s.Cell.Row+1 < p.rows:
		return &p.lowerWalls[p.index(s.Cell)]
	}
	return nil
}

// Values returns how many values a slot can take.
func (p Puzzle) Values(s solver.Slot) int {
	switch {
	case p.store(s) == nil:
		return 0
	case s.Part == solver.Content:
		return p.rows*p.cols + 1
	}
	return Wall + 1
}

// Value returns a cell's number, or Wall for an edge that has one; otherwise 0.
func (p Puzzle) Value(s solver.Slot) int {
	if value := p.store(s); value != nil {
		return int(*value)
	}
	return 0
}

// With returns the puzzle with one slot changed.
func (p Puzzle) With(s solver.Slot, value int) solver.Board {
	if value >= 0 && value < p.Values(s) {
		*p.store(s) = uint8(value)
	}
	return p
}

// Label names a slot's value for people.
func (Puzzle) Label(s solver.Slot, value int) string {
	switch {
	case s.Part == solver.Content && value == 0:
		return "empty"
	case s.Part == solver.Content:
		return strconv.Itoa(value)
	case value == Wall:
		return "wall"
	}
	return "no wall"
}

// Check reports numbers that do not run 1, 2, 3, … with none missing or repeated.
func (p Puzzle) Check() error {
	cells := p.numberedCells()
	for i, cell := range cells {
		switch number := p.number(cell); {
		case number == i:
			return &solver.Clash{Reason: fmt.Sprintf("two cells hold the number %d", number), Cells: cells[i-1 : i+1]}
		case number > i+1:
			return &solver.Clash{Reason: fmt.Sprintf("there is a %d but no %d", number, i+1), Cells: cells[i : i+1]}
		}
	}
	if len(cells) < 2 {
		return &solver.Clash{Reason: "the path needs a 1 to start on and a higher number to end on", Cells: cells}
	}
	return nil
}

func (p *Puzzle) number(c solver.Cell) int { return int(p.numbers[p.index(c)]) }

// passable reports whether a and b are neighbours on the board with no wall between them.
func (p *Puzzle) passable(a, b solver.Cell) bool {
	h, adjacent := headingTo(a, b)
	return adjacent && a.In(p.rows, p.cols) && p.exits(a).has(h)
}

// exits returns the ways out of a cell that no wall or rim bars.
func (p *Puzzle) exits(c solver.Cell) exits {
	var open exits
	i := p.index(c)
	for h, free := range [...]bool{
		up:    c.Row > 0 && p.lowerWalls[i-p.cols] != Wall,
		right: c.Col < p.cols-1 && p.rightWalls[i] != Wall,
		down:  c.Row < p.rows-1 && p.lowerWalls[i] != Wall,
		left:  c.Col > 0 && p.rightWalls[i-1] != Wall,
	} {
		if free {
			open |= 1 << h
		}
	}
	return open
}

func (p *Puzzle) fill(path []int) solver.Fill {
	cells := make([]solver.Cell, len(path))
	for i, cell := range path {
		cells[i] = p.cell(cell)
	}
	return fillOf(cells)
}

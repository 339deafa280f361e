// Package patches is the game of Patches: rectangles tile the board, each
// holding exactly one clue and agreeing with its shape and area.
package patches

import (
	"fmt"
	"slices"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Kind names the game in JSON.
const Kind solver.Kind = "patches"

// The shapes of a clue, which are the values of a cell's content.
const (
	Square = 1 + iota
	Wide   // strictly wider than tall
	Tall   // strictly taller than wide
	Any
)

// Area is the part that holds a clue's number, or 0 if it shows none.
// It is ignored at a cell without a clue.
const Area solver.Part = "area"

const (
	name     = "Patches"
	minSide  = 2
	maxSide  = 12
	maxCells = maxSide * maxSide
)

var shapeNames = []string{"empty", Square: "square", Wide: "wide", Tall: "tall", Any: "any"}

// Game makes Patches puzzles.
var Game = solver.Game{
	Kind:     Kind,
	Name:     name,
	Sizes:    sizes,
	Levels:   solver.Levels,
	Blank:    func(rows, cols int) (solver.Puzzle, error) { return grid.OrNil(blank(rows, cols)) },
	Parse:    func(data []byte) (solver.Puzzle, error) { return grid.OrNil(parse(data)) },
	Generate: generate,
}

// A Puzzle is a board of clues.
type Puzzle struct {
	rows, cols    int
	shapes, areas [maxCells]uint8
	// ranks keeps the order of clues that were not listed row by row, since an answer follows it.
	ranks [maxCells]uint8
}

type clue struct {
	at          solver.Cell
	shape, area int
}

func blank(rows, cols int) (Puzzle, error) {
	if min(rows, cols) < minSide || max(rows, cols) > maxSide {
		return Puzzle{}, fmt.Errorf("a Patches board has %d to %d rows and columns, not %d×%d",
			minSide, maxSide, rows, cols)
	}
	return Puzzle{rows: rows, cols: cols}, nil
}

func (p *Puzzle) index(c solver.Cell) int { return c.Row*p.cols + c.Col }
func (p *Puzzle) cell(i int) solver.Cell  { return solver.Cell{Row: i / p.cols, Col: i % p.cols} }

// clues lists the clues in the order that an answer follows.
func (p *Puzzle) clues() []clue {
	var clues []clue
	for i, shape := range p.shapes {
		if shape != 0 {
			clues = append(clues, clue{at: p.cell(i), shape: int(shape), area: int(p.areas[i])})
		}
	}
	rank := func(c clue) int { return int(p.ranks[p.index(c.at)]) }
	slices.SortStableFunc(clues, func(a, b clue) int { return rank(a) - rank(b) })
	return clues
}

// Kind returns [Kind].
func (Puzzle) Kind() solver.Kind { return Kind }

// Size returns the board's rows and columns.
func (p Puzzle) Size() (rows, cols int) { return p.rows, p.cols }

// Slots lists each cell's shape and area.
func (p Puzzle) Slots() []solver.Slot {
	var slots []solver.Slot
	for _, cell := range solver.Cells(p.rows, p.cols) {
		slots = append(slots, solver.At(cell), solver.Slot{Part: Area, Cell: cell})
	}
	return slots
}

// store returns where a slot's value is kept and how many values it can take.
func (p *Puzzle) store(s solver.Slot) (value *uint8, values int) {
	switch {
	case !s.Cell.In(p.rows, p.cols):
	case s.Part == solver.Content:
		return &p.shapes[p.index(s.Cell)], Any + 1
	case s.Part == Area:
		return &p.areas[p.index(s.Cell)], p.rows*p.cols + 1
	}
	return nil, 0
}

// Values returns how many values a slot can take.
func (p Puzzle) Values(s solver.Slot) int {
	_, values := p.store(s)
	return values
}

// Value returns a clue's shape or area, or 0 where there is none.
func (p Puzzle) Value(s solver.Slot) int {
	if value, _ := p.store(s); value != nil {
		return int(*value)
	}
	return 0
}

// With returns the puzzle with one slot changed.
func (p Puzzle) With(s solver.Slot, value int) solver.Board {
	if stored, values := p.store(s); value >= 0 && value < values {
		*stored = uint8(value)
	}
	return p
}

// Label names a slot's value for people.
func (Puzzle) Label(s solver.Slot, value int) string {
	switch {
	case s.Part == Area && value == 0:
		return "no number"
	case s.Part == Area || value < 0 || value > Any:
		return strconv.Itoa(value)
	case value == Any:
		return "any shape"
	}
	return shapeNames[value]
}

// Check reports a board without clues, a clue that no rectangle on the board can
// satisfy, and areas that cannot add up to the board's.
func (p Puzzle) Check() error {
	clues := p.clues()
	if len(clues) == 0 {
		return &solver.Clash{Reason: "the board has no clues"}
	}
	total := 0
	exact := true
	for _, c := range clues {
		total += max(c.area, 1)
		exact = exact && c.area != 0
		if !Possible(c.shape, c.area, p.rows, p.cols) {
			reason := fmt.Sprintf("no %s fits a %d×%d board, as the clue in %s asks", c.wants(), p.rows, p.cols, c.at)
			return &solver.Clash{Reason: reason, Cells: []solver.Cell{c.at}}
		}
	}
	if size := p.rows * p.cols; total > size || exact && total < size {
		return p.areaClash(clues, total, exact)
	}
	return nil
}

func (p *Puzzle) areaClash(clues []clue, total int, exact bool) error {
	var numbered []solver.Cell
	for _, c := range clues {
		if c.area != 0 {
			numbered = append(numbered, c.at)
		}
	}
	if exact {
		return grid.Clash(numbered, "the areas add up to %d, but the board has %d cells", total, p.rows*p.cols)
	}
	return grid.Clash(numbered, "the clues need at least %d cells, but the board has %d", total, p.rows*p.cols)
}

// Possible reports whether a board of the given size has room for a rectangle
// of this shape and area. An area of 0 stands for any.
func Possible(shape, area, rows, cols int) bool {
	c := clue{shape: shape, area: area}
	for height := 1; height <= rows; height++ {
		for width := 1; width <= cols; width++ {
			if c.allows(height, width) {
				return true
			}
		}
	}
	return false
}

func (c clue) allows(height, width int) bool {
	return (c.area == 0 || c.area == height*width) && (c.shape == Any || c.shape == shapeOf(height, width))
}

func shapeOf(height, width int) int {
	switch {
	case width > height:
		return Wide
	case width < height:
		return Tall
	}
	return Square
}

// wants describes the clue's patch: "wide rectangle of 6 cells".
func (c clue) wants() string {
	noun := [...]string{Square: "square", Wide: "wide rectangle", Tall: "tall rectangle", Any: "rectangle"}[c.shape]
	if c.area == 0 {
		return noun
	}
	return noun + " of " + say.Count(c.area, "cell")
}

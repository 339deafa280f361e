// Package wend is the game of Wend: words of three letters or more, each along
// orthogonal steps, use every open cell once.
package wend

import (
	"fmt"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// Kind names the game in JSON.
const Kind solver.Kind = "wend"

// Blocked is the content of a cell that no word enters. The letters A to Z are 1 to 26.
const Blocked = 27

// Length is the part that holds the i-th word length, at Cell{Row: i}; 0 stands for none.
const Length solver.Part = "length"

const (
	name      = "Wend"
	minSide   = 2
	maxSide   = 8 // so a set of cells is one uint64
	maxCells  = maxSide * maxSide
	minLength = 3
	maxWords  = maxCells / minLength
)

// symbols spells the values of a cell's content.
const symbols = ".ABCDEFGHIJKLMNOPQRSTUVWXYZ#"

// Game makes Wend puzzles.
var Game = solver.Game{
	Kind:     Kind,
	Name:     name,
	Sizes:    sizes,
	Levels:   solver.Levels,
	Blank:    func(rows, cols int) (solver.Puzzle, error) { return grid.OrNil(blank(rows, cols)) },
	Parse:    func(data []byte) (solver.Puzzle, error) { return grid.OrNil(parse(data)) },
	Generate: generate,
}

// A Puzzle is a board of letters, with the lengths of its words where they are known.
type Puzzle struct {
	rows, cols int
	cells      [maxCells]uint8
	lengths    [maxWords]uint8
	// The player's amendments to the dictionary: sorted, in capitals, never changed in place.
	added, ruledOut []string
}

func blank(rows, cols int) (Puzzle, error) {
	if min(rows, cols) < minSide || max(rows, cols) > maxSide {
		return Puzzle{}, fmt.Errorf("a Wend board has %d to %d rows and columns, not %d×%d",
			minSide, maxSide, rows, cols)
	}
	return Puzzle{rows: rows, cols: cols}, nil
}

func (p *Puzzle) index(c solver.Cell) int { return c.Row*p.cols + c.Col }
func (p *Puzzle) cell(i int) solver.Cell  { return solver.Cell{Row: i / p.cols, Col: i % p.cols} }
func (p *Puzzle) lengthSlots() int        { return p.rows * p.cols / minLength }

// Kind returns [Kind].
func (Puzzle) Kind() solver.Kind { return Kind }

// Size returns the board's rows and columns.
func (p Puzzle) Size() (rows, cols int) { return p.rows, p.cols }

// Slots lists the cells, then a length for each word that the board has room for.
func (p Puzzle) Slots() []solver.Slot {
	var slots []solver.Slot
	for _, cell := range solver.Cells(p.rows, p.cols) {
		slots = append(slots, solver.At(cell))
	}
	for i := range p.lengthSlots() {
		slots = append(slots, solver.Slot{Part: Length, Cell: solver.Cell{Row: i}})
	}
	return slots
}

// store returns where a slot's value is kept and how many values it can take.
func (p *Puzzle) store(s solver.Slot) (value *uint8, values int) {
	switch {
	case s.Part == solver.Content && s.Cell.In(p.rows, p.cols):
		return &p.cells[p.index(s.Cell)], Blocked + 1
	case s.Part == Length && s.Cell.In(p.lengthSlots(), 1):
		return &p.lengths[s.Cell.Row], p.rows*p.cols + 1
	}
	return nil, 0
}

// Values returns how many values a slot can take.
func (p Puzzle) Values(s solver.Slot) int {
	_, values := p.store(s)
	return values
}

// Value returns a cell's letter, Blocked or a word length; 0 where there is none.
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
	case s.Part == Length && value == 0:
		return "no word"
	case s.Part == Length || value < 0 || value > Blocked:
		return strconv.Itoa(value)
	case value == 0:
		return "empty"
	case value == Blocked:
		return "blocked"
	}
	return symbols[value : value+1]
}

// Lengths lists the word lengths, and is empty if they are unknown.
func (p Puzzle) Lengths() []int {
	var lengths []int
	for _, length := range p.lengths {
		if length != 0 {
			lengths = append(lengths, int(length))
		}
	}
	return lengths
}

// LacksGivens reports whether the word lengths are unknown.
func (p Puzzle) LacksGivens() bool { return len(p.Lengths()) == 0 }

// Word spells the letters along a path, in capitals.
func (p Puzzle) Word(path []solver.Cell) string {
	word := make([]byte, len(path))
	for i, cell := range path {
		word[i] = symbols[p.Value(solver.At(cell))]
	}
	return string(word)
}

// Check reports cells without a letter, and lengths that cannot be those of the board's words.
func (p Puzzle) Check() error {
	var empty []solver.Cell
	letters := 0
	for i, value := range p.cells[:p.rows*p.cols] {
		if value == 0 {
			empty = append(empty, p.cell(i))
		} else if value != Blocked {
			letters++
		}
	}
	if len(empty) > 0 {
		return &solver.Clash{Reason: fmt.Sprintf("%s has no letter and is not blocked", empty[0]), Cells: empty}
	}
	if letters < minLength {
		return &solver.Clash{Reason: "the board has too few letters for a word"}
	}
	total := 0
	for _, length := range p.Lengths() {
		total += length
		if length < minLength {
			return &solver.Clash{Reason: fmt.Sprintf("a word has at least %d letters, not %d", minLength, length)}
		}
	}
	if total != 0 && total != letters {
		return grid.Clash(nil, "the word lengths add up to %d, but the board has %d letters", total, letters)
	}
	return nil
}

package tango

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A state is a board part-way through. An option is a symbol in a cell; to drop one is to take the other.
type state struct {
	*Puzzle
	board layer
	lines [2 * maxSide]line
}

// A line is a row or column as masks of its places.
type line struct {
	number int
	holds  [3]uint32 // the empty places, the suns, the moons
	signs  [3]uint32 // by sign, the places that have one between them and the next
}

func (l *line) empty() uint32 { return l.holds[0] }

func other(symbol int) int { return Sun + Moon - symbol }

func (p *Puzzle) newState() *state {
	s := &state{Puzzle: p, board: p.symbols}
	for number := range 2 * p.side {
		l := &s.lines[number]
		l.number = number
		for place := range p.side {
			l.holds[p.symbols.at(p.cell(number, place))] |= 1 << place
			l.signs[p.signAfter(number, place)] |= 1 << place
		}
	}
	return s
}

func (s *state) option(c solver.Cell, symbol int) int { return (c.Row*s.side+c.Col)*2 + symbol - Sun }

func (s *state) meaning(option int) (c solver.Cell, symbol int) {
	return solver.Cell{Row: option / 2 / s.side, Col: option / 2 % s.side}, Sun + option%2
}

func (s *state) Options() int         { return 2 * s.side * s.side }
func (s *state) Drop(option int)      { s.Take(option ^ 1) }
func (s *state) Entries() solver.Fill { return s.fill(&s.board) }

func (s *state) Clone() *state {
	clone := *s
	return &clone
}

func (s *state) Open(option int) bool {
	c, _ := s.meaning(option)
	return s.board.at(c) == 0
}

func (s *state) Take(option int) {
	c, symbol := s.meaning(option)
	s.board[c.Row][c.Col] = uint8(symbol)
	s.lines[c.Row].put(c.Col, symbol)
	s.lines[s.side+c.Col].put(c.Row, symbol)
}

func (l *line) put(place, symbol int) {
	l.holds[0] &^= 1 << place
	l.holds[symbol] |= 1 << place
}

func (s *state) Solved() bool {
	for _, row := range s.lines[:s.side] {
		if row.empty() != 0 {
			return false
		}
	}
	return true
}

func (s *state) Broken() *solver.Clash {
	for number := range 2 * s.side {
		if !s.patterns(&s.board, number).empty() {
			continue // a quick way past most lines
		}
		if clashes := s.lineClashes(&s.board, number); len(clashes) > 0 {
			return &clashes[0]
		}
	}
	return nil
}

func (s *state) Chosen(solution solver.Fill) []int {
	var options []int
	for _, c := range solver.Cells(s.side, s.side) {
		if symbol := solution.Marks[c]; symbol != 0 {
			options = append(options, s.option(c, symbol))
		}
	}
	return options
}

func (s *state) Name(option int) ladder.Name {
	c, symbol := s.meaning(option)
	cells := []solver.Cell{c}
	return ladder.Name{
		Noun:  fmt.Sprintf("a %s in %v", symbolNames[symbol], c),
		Take:  putting(symbol, cells),
		Drop:  putting(other(symbol), cells),
		Cells: cells,
	}
}

func (s *state) at(l *line, places uint32) []solver.Cell {
	var cells []solver.Cell
	for place := range grid.Bits(places) {
		cells = append(cells, s.cell(l.number, place))
	}
	return cells
}

// Known is empty, as all that is proved in Tango is an entry.
func (s *state) Known() solver.Layer { return solver.Layer{} }

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	c, symbol := s.meaning(option)
	if !taken {
		symbol = other(symbol)
	}
	layer.Marks = append(layer.Marks, solver.Mark{Cell: c, Value: symbol})
}

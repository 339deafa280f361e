package queens

import (
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// A cellSet has a bit for each column of each row.
type cellSet [maxSide]uint32

func (p *Puzzle) everyCell() (all cellSet) {
	for row := range p.side {
		all[row] = 1<<p.side - 1
	}
	return all
}

func (s *cellSet) has(c solver.Cell) bool { return c.In(maxSide, maxSide) && s[c.Row]>>c.Col&1 != 0 }
func (s *cellSet) add(c solver.Cell)      { s[c.Row] |= 1 << c.Col }
func (s *cellSet) remove(c solver.Cell)   { s[c.Row] &^= 1 << c.Col }

func (s cellSet) and(t *cellSet) cellSet {
	for row := range s {
		s[row] &= t[row]
	}
	return s
}

func (s cellSet) without(t *cellSet) cellSet {
	for row := range s {
		s[row] &^= t[row]
	}
	return s
}

// spread returns the cells and their neighbours along rows and columns.
func (s *cellSet) spread(side int) (wider cellSet) {
	for row, cols := range s[:side] {
		across := cols<<1 | cols | cols>>1
		upAndDown := s[max(row-1, 0)] | s[min(row+1, side-1)]
		wider[row] = (across | upAndDown) & (1<<side - 1)
	}
	return wider
}

// joinedTo returns the part of the set that can be reached from one of its cells.
func (s *cellSet) joinedTo(c solver.Cell, side int) (joined cellSet) {
	var before cellSet
	joined.add(c)
	for joined != before {
		before = joined
		joined = joined.spread(side).and(s)
	}
	return joined
}

func (s cellSet) cells() []solver.Cell {
	var cells []solver.Cell
	for row, cols := range s {
		for col := range grid.Bits(cols) {
			cells = append(cells, solver.Cell{Row: row, Col: col})
		}
	}
	return cells
}

func (s cellSet) or(t *cellSet) cellSet {
	for row := range s {
		s[row] |= t[row]
	}
	return s
}

// withSides returns the bits of a column and of those on either side of it.
func withSides(col int) uint32 { return 0b111 << col >> 1 }

func (s *cellSet) count() (count int) {
	for _, cols := range s {
		count += bits.OnesCount32(cols)
	}
	return count
}

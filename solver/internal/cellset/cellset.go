// Package cellset holds sets of the cells of a board up to 12×12, numbered row by row.
package cellset

import (
	"iter"
	"math/bits"

	"puzzle-arena/solver"
)

// A Set is a value. It is a struct, not an array, so that it stays in registers.
// Its words hold the cells from 0, from 64 and from 128.
type Set struct{ low, mid, high uint64 }

// Of returns the set of one cell.
func Of(cell int) Set {
	at := uint(cell)
	return Set{1 << at, 1 << (at - 64), 1 << (at - 128)}
}

// Below returns the cells from 0 to n-1.
func Below(n int) Set {
	return Set{1<<uint(n) - 1, 1<<uint(max(n-64, 0)) - 1, 1<<uint(max(n-128, 0)) - 1}
}

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.mid | t.mid, s.high | t.high} }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.mid & t.mid, s.high & t.high} }

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.mid &^ t.mid, s.high &^ t.high} }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.low|s.mid|s.high == 0 }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return s.low&t.low|s.mid&t.mid|s.high&t.high != 0 }

// Covers reports whether every cell of t is in s.
func (s Set) Covers(t Set) bool { return t.Minus(s).Empty() }

// Has reports whether a cell is in s.
func (s Set) Has(cell int) bool { return s.Meets(Of(cell)) }

// Len returns the number of cells.
func (s Set) Len() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.mid) + bits.OnesCount64(s.high)
}

// First returns the lowest cell of a set that is not empty.
func (s Set) First() int {
	switch {
	case s.low != 0:
		return bits.TrailingZeros64(s.low)
	case s.mid != 0:
		return 64 + bits.TrailingZeros64(s.mid)
	}
	return 128 + bits.TrailingZeros64(s.high)
}

// Plus adds n, from 1 to 63, to every cell.
func (s Set) Plus(n int) Set {
	by, carry := uint(n)&63, uint(-n)&63
	return Set{s.low << by, s.mid<<by | s.low>>carry, s.high<<by | s.mid>>carry}
}

// Less subtracts n, from 1 to 63, from every cell, and drops those that fall below 0.
func (s Set) Less(n int) Set {
	by, carry := uint(n)&63, uint(-n)&63
	return Set{s.low>>by | s.mid<<carry, s.mid>>by | s.high<<carry, s.high >> by}
}

// All yields the cells, lowest first.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.low, s.mid, s.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Cells lists the cells as places on a board with the given number of columns.
func (s Set) Cells(cols int) []solver.Cell {
	cells := make([]solver.Cell, 0, s.Len())
	for i := range s.All() {
		cells = append(cells, solver.Cell{Row: i / cols, Col: i % cols})
	}
	return cells
}

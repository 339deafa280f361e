package grid

import (
	"slices"

	"puzzle-arena/solver"
)

// Slots lists the slots of the given parts, part by part and then row by row.
// Edges lie between cells only, never on the board's rim.
func Slots(rows, cols int, parts ...solver.Part) []solver.Slot {
	slots := make([]solver.Slot, 0, rows*cols*len(parts))
	for _, part := range parts {
		for _, cell := range solver.Cells(rows, cols) {
			slot := solver.Slot{Part: part, Cell: cell}
			if Holds(rows, cols, slot) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// Holds reports whether a slot's cell, or both cells of its edge, lie on the board.
func Holds(rows, cols int, slot solver.Slot) bool {
	if edge, ok := slot.Edge(); ok && !edge.B.In(rows, cols) {
		return false
	}
	return slot.Cell.In(rows, cols)
}

// Row lists the cells of one row.
func Row(row, cols int) []solver.Cell { return solver.Box{Top: row, Height: 1, Width: cols}.Cells() }

// Column lists the cells of one column.
func Column(col, rows int) []solver.Cell {
	return solver.Box{Left: col, Height: rows, Width: 1}.Cells()
}

// Union lists the cells of several lists once each, in the order met.
func Union(lists ...[]solver.Cell) []solver.Cell {
	var cells []solver.Cell
	for _, cell := range slices.Concat(lists...) {
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

package gesture

import (
	"maps"

	"puzzle-arena/solver"
)

// A State is what gestures change. It is a value: a change returns a new one, so the old one serves for undo.
type State struct {
	Board solver.Board
	Fill  solver.Fill
	Notes map[solver.Cell]uint16 // pencil marks: bit d stands for the digit d
}

// Given returns what the board itself holds in a cell.
func (s State) Given(cell solver.Cell) int { return s.Board.Value(solver.At(cell)) }

// With returns the state with one given changed.
func (s State) With(slot solver.Slot, value int) State {
	s.Board = s.Board.With(slot, value)
	return s
}

// WithMark returns the state with a player's mark in a cell, or with 0 without one.
func (s State) WithMark(cell solver.Cell, mark int) State {
	s.Fill = s.Fill.Clone()
	s.Fill.Marks[cell] = mark
	if mark == 0 {
		delete(s.Fill.Marks, cell)
	}
	return s
}

// WithNotes returns the state with a cell's pencil marks replaced.
func (s State) WithNotes(cell solver.Cell, digits uint16) State {
	notes := map[solver.Cell]uint16{}
	maps.Copy(notes, s.Notes)
	notes[cell] = digits
	if digits == 0 {
		delete(notes, cell)
	}
	s.Notes = notes
	return s
}

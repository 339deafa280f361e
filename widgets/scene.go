// Package widgets draws the board of each game and reports the gestures made on it.
package widgets

import (
	"image/color"
	"maps"

	"puzzle-arena/solver"
)

// A Mode says what gestures on a board mean.
type Mode int

// The modes.
const (
	Watch   Mode = iota // gestures do nothing
	Correct             // gestures change the givens
	Play                // gestures change the player's entries
)

// Notes holds a player's pencil marks: bit d of a cell's value stands for the digit d.
type Notes map[solver.Cell]uint16

// A Scene is all that a Board draws. Only Board is required.
type Scene struct {
	Board solver.Board
	// Fill is an answer, or the player's entries. On a chess board each path is a move's arrow.
	Fill  solver.Fill
	Notes Notes

	Colors []color.RGBA // the cells' own colours in a picture, row by row
	Odds   solver.Odds  // the order in which a correction offers values

	Doubts      []solver.Slot // dashed outline and a question mark
	Clashes     []solver.Cell // red stripes
	Differences []solver.Cell // where solutions differ: a corner flag
	Look        []solver.Cell // a hint's "where": every other cell is dimmed
	Lit         []solver.Cell // a hint's "why": outlined
	Heat        []float32     // 0 to 1 for each cell, row by row
}

func (s Scene) given(cell solver.Cell) int { return s.Board.Value(solver.At(cell)) }

// with returns the scene with one given changed.
func (s Scene) with(slot solver.Slot, value int) Scene {
	s.Board = s.Board.With(slot, value)
	return s
}

// withMark returns the scene with a player's mark in a cell, or with 0 without one.
func (s Scene) withMark(cell solver.Cell, mark int) Scene {
	s.Fill = s.Fill.Clone()
	if s.Fill.Marks[cell] = mark; mark == 0 {
		delete(s.Fill.Marks, cell)
	}
	return s
}

// withNotes returns the scene with a cell's pencil marks replaced.
func (s Scene) withNotes(cell solver.Cell, digits uint16) Scene {
	notes := Notes{}
	maps.Copy(notes, s.Notes)
	if notes[cell] = digits; digits == 0 {
		delete(notes, cell)
	}
	s.Notes = notes
	return s
}

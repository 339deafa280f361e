// Package widgets draws the board of each game and reports the gestures made on it.
package widgets

import (
	"image"
	"image/color"
	"slices"

	"puzzle-arena/internal/marks/gesture"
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
	// Fill is an answer, or the player's entries. In a two-player game each path is a move's arrow.
	Fill  solver.Fill
	Notes Notes

	Colors []color.RGBA        // the cells' own colours in a picture, row by row
	Icons  map[int]*image.RGBA // the picture's own symbols, by the values that they stand for
	Odds   solver.Odds         // the order in which a correction offers values

	Doubts      []solver.Slot // dashed outline and a question mark
	Clashes     []solver.Cell // red stripes
	Differences []solver.Cell // where solutions differ: a corner flag
	Look        []solver.Cell // a hint's "where": every other cell is dimmed
	Lit         []solver.Cell // a hint's "why": outlined
	Heat        []float32     // 0 to 1 for each cell, row by row

	// Diagram is a step of a hint, of which the Entries are not drawn. Its known candidates take the place of Notes.
	Diagram solver.Diagram
	// Numbered shows the numbers of the rows and columns, on a Board that has RoomForNumbers.
	Numbered bool
}

// hinted lists the cells that a hint points at, as far as is needed to tell that it has moved on.
func (s Scene) hinted() []solver.Cell {
	cells := slices.Concat(s.Look, s.Lit, s.Diagram.Cause.Cells)
	for _, area := range s.Diagram.Cause.Areas {
		cells = append(cells, area.Cells...)
	}
	for _, mark := range s.Diagram.Cause.Candidates {
		cells = append(cells, mark.Cell)
	}
	return slices.Concat(cells, slices.Concat(s.Diagram.Cause.Paths...))
}

// state returns the part of the scene that gestures change.
func (s Scene) state() gesture.State {
	return gesture.State{Board: s.Board, Fill: s.Fill, Notes: s.Notes}
}

// with returns the scene as a gesture has left it.
func (s Scene) with(state gesture.State) Scene {
	s.Board = state.Board
	s.Fill = state.Fill
	s.Notes = state.Notes
	return s
}

// Package marks holds each game's look: how its board and answers are drawn, for the widgets,
// the overlay and thumbnails alike, and what gestures on it do. It needs no window.
//
// Lengths are in cells, from the board's top left corner.
package marks

import (
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A look is the drawing and the gestures of one game.
type look struct {
	// ground draws the cells and the lines between them.
	ground func(*Sheet)
	// figures draws the givens and a fill on the ground.
	figures func(*Sheet, solver.Fill)
	// swatch draws one of a slot's values in its cell, as a picker offers it.
	swatch func(s *Sheet, slot solver.Slot, value int)
	// overlay draws an answer on a picture, which shows the givens already.
	overlay func(*photo, solver.Fill)

	gestures gesture.Set

	// The rest is for the games that need it.

	// mark draws one of a fill's marks.
	mark func(s *Sheet, cell solver.Cell, value int)
	// move draws a path that is one move, in a game where its direction matters.
	move func(s *Sheet, path []solver.Cell, color paint.Color)
	// cellColors gives the colours by which a player tells regions or clues apart, for each cell that has one.
	cellColors func(*Sheet) map[solver.Cell]paint.Color
	// spot replaces the box with which a hint brings out a cell that holds a mark, or 0.
	spot func(cell solver.Cell, mark int) paint.Shape
	// sign draws a given that lies on an edge.
	sign func(s *Sheet, edge solver.Edge, value int)
	// cursorAid draws, under the figures, what helps a player at the cursor.
	cursorAid func(s *Sheet, fill solver.Fill, cursor solver.Cell)
	// trailAid draws, over the figures, what helps a player during a drag.
	trailAid func(s *Sheet, trail []solver.Cell)
	// words lists what a fill spells.
	words func(solver.Board, solver.Fill) []string
	// pieces are those of a two-player game.
	pieces Pieces
}

// GesturesOf returns what clicks, drags and keys do on a game's board.
func GesturesOf(kind solver.Kind) gesture.Set { return looks[kind].gestures }

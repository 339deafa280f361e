// Package marks draws boards and answers, for the widgets, the overlay and thumbnails alike.
// Lengths are in cells, from the board's top left corner.
package marks

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// A drawing is the look of one game.
type drawing interface {
	// ground draws the cells and the lines between them.
	ground(*Sheet)
	// figures draws the givens and a fill on the ground.
	figures(*Sheet, solver.Fill)
	// swatch draws one of a slot's values in its cell, as a picker offers it.
	swatch(*Sheet, solver.Slot, int)
	// overlay draws an answer on a picture, which shows the givens already.
	overlay(*photo, solver.Fill)
}

// A signer is the drawing of a game that has givens on its edges.
type signer interface {
	sign(*Sheet, solver.Edge, int)
}

var drawings = map[solver.Kind]drawing{
	queens.Kind:     queensDrawing{},
	tango.Kind:      tangoDrawing{},
	zip.Kind:        zipDrawing{},
	patches.Kind:    patchesDrawing{},
	wend.Kind:       wendDrawing{},
	sudoku.MiniKind: sudokuDrawing{},
	sudoku.Kind:     sudokuDrawing{},
	chess.Kind:      chessDrawing{},
	checkers.Kind:   checkersDrawing{},
}

// Package vision finds a puzzle in a picture, reads it, and draws answers on it.
package vision

import (
	"image"
	"image/color"

	"puzzle-arena/solver"
)

// A Reading is one way to read a picture.
type Reading struct {
	Board   solver.Board // the likeliest value of every slot
	Odds    solver.Odds
	Entries solver.Fill // what the player had entered
	Frame   Frame
	Look    Look
	Notes   []string          // what had to be assumed
	Unseen  []solver.Cell     // hidden, as by glare: doubts, whatever the rules say
	Others  []image.Rectangle // the picture's further boards, the largest first
}

// A Look holds a picture's own colours, so that a drawing of its reading can wear them.
type Look struct {
	Cells []color.RGBA `json:"cells"` // each cell's background, or its clue where that is coloured, row by row
	// Icons says which cell shows each value's symbol, in a picture that has other symbols than the game's usual ones.
	Icons map[int]solver.Cell `json:"icons,omitempty"`
}

// A Point is a place in a picture, in pixels; the top left pixel's centre is at (0.5, 0.5).
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// A Frame says where a board's cells lie in a picture.
type Frame struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// Corners are those of the grid of cells: top left, top right, bottom right, bottom left.
	Corners [4]Point `json:"corners"`
}

// FrameIn returns the frame of an upright board that fills box.
func FrameIn(box image.Rectangle, rows, cols int) Frame {
	from := Point{X: float64(box.Min.X), Y: float64(box.Min.Y)}
	to := Point{X: float64(box.Max.X), Y: float64(box.Max.Y)}
	return uprightFrame(from, to, rows, cols)
}

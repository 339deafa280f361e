package vision

import (
	"image"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/readers"
)

// Reads reports whether a game has a reader, and so whether Render can draw it.
func Reads(kind solver.Kind) bool { return readers.Index(kind) >= 0 }

// Render draws a grid puzzle, and a player's entries, as a screenshot of its game would show them.
func Render(puzzle solver.Puzzle, entries solver.Fill, dark bool) *image.RGBA {
	return readers.Painter(puzzle.Kind()).Plain(puzzle, entries, dark).Image
}

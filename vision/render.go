package vision

import (
	"image"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
)

// Render draws a grid puzzle, and a player's entries, as a screenshot of its game would show them.
func Render(puzzle solver.Puzzle, entries solver.Fill, dark bool) *image.RGBA {
	return render.Plain(puzzle, entries, dark).Image
}

package patches

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

var badges = [...]string{"·", Square: "□", Wide: "▭", Tall: "▯", Any: "+"}

// Draw shows each clue's shape and area, and outlines the patches.
func (p Puzzle) Draw(f solver.Fill) string {
	cell := func(c solver.Cell) string {
		shape := p.shapes[p.index(c)]
		area := int(p.areas[p.index(c)])
		if shape == 0 || area == 0 {
			return badges[shape]
		}
		return badges[shape] + strconv.Itoa(area)
	}
	outline := func(e solver.Edge) rune {
		parts := func(b solver.Box) bool { return b.Contains(e.A) != b.Contains(e.B) }
		if slices.ContainsFunc(f.Boxes, parts) {
			return grid.Line
		}
		return 0
	}
	return grid.Draw(p.rows, p.cols, cell, outline)
}

package zip

import (
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

var arrows = [...]string{up: "↑", right: "→", down: "↓", left: "←"}

// Draw shows the numbers and walls, and in each cell of the path an arrow to the next.
func (p Puzzle) Draw(f solver.Fill) string {
	onward := make(map[solver.Cell]string)
	for path := pathOf(f); len(path) > 1; path = path[1:] {
		if h, ok := headingTo(path[0], path[1]); ok {
			onward[path[0]] = arrows[h]
		}
	}
	cell := func(c solver.Cell) string {
		switch {
		case p.number(c) != 0:
			return strconv.Itoa(p.number(c)) + onward[c]
		case onward[c] != "":
			return onward[c]
		}
		return "·"
	}
	wall := func(e solver.Edge) rune {
		if p.passable(e.A, e.B) {
			return 0
		}
		return grid.Line
	}
	return grid.Draw(p.rows, p.cols, cell, wall)
}

// headingTo reports false if the cells are not neighbours.
func headingTo(from, to solver.Cell) (heading, bool) {
	for h, neighbour := range from.Neighbours() {
		if neighbour == to {
			return h, true
		}
	}
	return 0, false
}

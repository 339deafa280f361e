package render

import (
	"slices"

	"puzzle-arena/solver"
)

func blank(game solver.Game, rows, cols int) solver.Board {
	board, err := game.Blank(rows, cols)
	if err != nil {
		panic(err) // the sizes are constants of this package
	}
	return board
}

// boardSize returns a board's size, which is mostly square.
func (d sampler) boardSize(low, usual, high int) (rows, cols int) {
	rows = int(d.about(float64(low), float64(usual)+0.5, float64(high)+0.99))
	if d.chance(0.12) {
		return rows, d.count(low, high)
	}
	return rows, rows
}

// randomPath returns a random path through every cell.
func (d sampler) randomPath(rows, cols int) []solver.Cell {
	path := solver.Cells(rows, cols)
	for row := 1; row < rows; row += 2 {
		slices.Reverse(path[row*cols:][:cols])
	}
	for range 8 * len(path) { // an end joins a neighbour, and the loop so made is opened again
		if d.chance(0.5) {
			slices.Reverse(path)
		}
		neighbour := path[0].Neighbours()[d.IntN(4)]
		if at := slices.Index(path, neighbour); at > 0 {
			slices.Reverse(path[:at])
		}
	}
	return path
}

// tiling cuts a board into rectangles.
func (d sampler) tiling(rows, cols int) []solver.Box {
	var boxes []solver.Box
	longest := d.count(2, 6)
	shortest := oneOf(d, 1, 1, min(3, longest)) // only a large patch has cells that show no outline
	covered := func(c solver.Cell) bool {
		return !c.In(rows, cols) || slices.ContainsFunc(boxes, func(b solver.Box) bool { return b.Contains(c) })
	}
	for _, c := range solver.Cells(rows, cols) {
		if covered(c) {
			continue
		}
		box := solver.Box{Top: c.Row, Left: c.Col}
		box.Height = min(d.count(shortest, longest), rows-c.Row)
		box.Width = d.count(shortest, longest)
		for slices.ContainsFunc(box.Cells(), covered) {
			box.Width--
		}
		boxes = append(boxes, box)
	}
	return boxes
}

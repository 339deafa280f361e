package marks

import (
	"image"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

const (
	// Margin is the room that a board's frame needs on each side.
	Margin       = 0.08
	cornerRadius = 0.16
	swatchRadius = 1.0 / 6
)

// Center returns the middle of a cell.
func Center(cell solver.Cell) paint.Point {
	return paint.Pt(float64(cell.Col)+0.5, float64(cell.Row)+0.5)
}

// CellAt returns the cell that holds a point, on the board or not.
func CellAt(p paint.Point) solver.Cell {
	return solver.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
}

// Place returns the room that a slot takes: its cell, or a patch across its edge.
func Place(slot solver.Slot) paint.Rect {
	const along, across = 0.7, 0.4
	edge, onEdge := slot.Edge()
	switch {
	case !onEdge:
		return square(slot.Cell)
	case slot.Part == solver.RightEdge:
		return paint.Around(middle(edge), across, along)
	}
	return paint.Around(middle(edge), along, across)
}

// Fit returns the largest whole pitch at which a board fits some pixels, and the
// origin that centres it. Whole pixels keep the lines of a grid alike.
func Fit(room image.Point, rows, cols int) (origin paint.Point, pitch float64) {
	width := float64(room.X)
	height := float64(room.Y)
	pitch = min(width/(float64(cols)+2*Margin), height/(float64(rows)+2*Margin))
	pitch = max(math.Floor(pitch), 1)
	origin.X = math.Floor((width - pitch*float64(cols)) / 2)
	origin.Y = math.Floor((height - pitch*float64(rows)) / 2)
	return origin, pitch
}

func square(cell solver.Cell) paint.Rect { return paint.Around(Center(cell), 1, 1) }

func swatchTile(cell solver.Cell) paint.Shape { return square(cell).Rounded(swatchRadius) }

func rectOf(box solver.Box) paint.Rect {
	return paint.RectAt(float64(box.Left), float64(box.Top), float64(box.Width), float64(box.Height))
}

func middle(edge solver.Edge) paint.Point { return Center(edge.A).Towards(Center(edge.B), 0.5) }

// border returns the line that an edge runs along.
func border(edge solver.Edge) paint.Line {
	half := Center(edge.B).Sub(Center(edge.A)).Left().Mul(0.5)
	return paint.Line{middle(edge).Sub(half), middle(edge).Add(half)}
}

func centers(cells []solver.Cell) paint.Line {
	line := make(paint.Line, len(cells))
	for i, cell := range cells {
		line[i] = Center(cell)
	}
	return line
}

// chevrons returns the lines of a small arrowhead on each edge that a path crosses, pointing onwards.
func chevrons(path []solver.Cell, size float64) paint.Shape {
	var lines paint.Shape
	for i := 1; i < len(path); i++ {
		from := Center(path[i-1])
		to := Center(path[i])
		on := to.Sub(from).Mul(size)
		tip := from.Towards(to, 0.5).Add(on.Mul(0.5))
		lines = append(lines, paint.Line{tip.Sub(on).Add(on.Left()), tip, tip.Sub(on).Sub(on.Left())})
	}
	return lines
}

package marks

import "puzzle-arena/internal/marks/paint"

// A figure is a small outlined picture, drawn in a square of 100 by 100.
type figure struct {
	parts   []paint.Shape // back to front
	details paint.Shape   // lines and dots on top
}

// A finish is the colouring of a figure, lit from the upper left.
type finish struct {
	lit, shaded     paint.Color
	outline, detail paint.Color
	halo            paint.Color // sets the figure off from any ground; may be left out
}

// draw draws the figure with its square centred on a point, and size wide.
func (f figure) draw(c paint.Canvas, at paint.Point, size float64, finish finish) {
	const pen = 3.2
	c = c.Placed(at.Sub(paint.Pt(size/2, size/2)), size/100)
	if finish.halo.A != 0 {
		var lines paint.Shape
		for _, part := range f.parts {
			lines = append(lines, part...)
		}
		c.Stroke(lines, 2.6*pen, finish.halo)
	}
	for _, part := range f.parts {
		c.Shade(part, paint.Pt(32, 30), paint.Pt(74, 62), finish.lit, finish.shaded)
		c.Stroke(part, pen, finish.outline)
	}
	c.Stroke(f.details, pen, finish.detail)
}

package marks

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
)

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

// The crown is for any game that has one.
var (
	crownFigure = figure{parts: []paint.Shape{
		paint.Path("M27 68L19 37L37 50L50 27L63 50L81 37L73 68Z"),
		paint.Path("M27 67H73V72C73 75 71 77 68 77H32C29 77 27 75 27 72Z"),
		ball(19, 35, 5.2), ball(50, 25, 5.6), ball(81, 35, 5.2),
	}}
	gold = finish{
		lit:     paint.Hex(0xFFE27A),
		shaded:  paint.Hex(0xF7AE14),
		outline: paint.Hex(0x3A2606),
		halo:    paint.White.Alpha(0.85),
	}
)

func ball(x, y, radius float64) paint.Shape { return paint.Circle(paint.Pt(x, y), radius) }

// draw draws the figure with its square centred on a point, and size wide.
func (f figure) draw(c paint.Canvas, at paint.Point, size float64, finish finish) {
	const pen = 3.2 // the outline's width
	c = c.Placed(at.Sub(paint.Pt(size/2, size/2)), size/100)
	if finish.halo.A != 0 {
		c.Stroke(slices.Concat(f.parts...), 2.6*pen, finish.halo)
	}
	for _, part := range f.parts {
		c.Shade(part, paint.Pt(32, 30), paint.Pt(74, 62), finish.lit, finish.shaded)
		c.Stroke(part, pen, finish.outline)
	}
	c.Stroke(f.details, pen, finish.detail)
}

package render

import (
	"image"
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
)

// paintDiagram draws a chess board as books print it: in black on white, in a frame.
func paintDiagram(s *scene) {
	s.setTheme(false)
	s.Printed = true
	s.pressed = s.chance(0.9)
	s.Photographed = s.chance(0.2)

	s.Box(s.grid().Outset(0.2), paint.White)
	screen := s.screen()
	for _, c := range s.cells() {
		if (c.Row+c.Col)%2 == 1 {
			s.FillWith(square(c).Rounded(0), screen)
		}
	}
	if s.chance(0.85) {
		s.Fill(s.grid().Outset(s.between(0.02, 0.1)).Border(0, s.between(0.02, 0.07)), paint.Black)
	}
	if s.chance(0.4) {
		s.coordinates([2]paint.Color{paint.White, paint.White}, true)
	}
	s.pieces(s.diagramSet(), true)
}

// screen returns the ink of a dark square's pixels: hatched, crossed, stippled or flat.
func (s *scene) screen() func(x, y int) paint.Color {
	period := max(2.5, s.Pitch*s.between(0.09, 0.22)) // pixels
	share := s.between(0.24, 0.52)
	slope := oneOf(s.sampler, 1, 1, 1, -1, s.between(0.7, 1.3))
	opacity := s.between(0.8, 1)
	lines := func(phase float64) float64 {
		return opacity * max(0, min((share-triangle(phase/period))*period/2+0.5, 1))
	}
	hatched := func(x, y float64) float64 { return lines(x + slope*y) }
	crossed := func(x, y float64) float64 { return min(lines(x+y), lines(x-y)) + share/2 }
	stippled := func(_, _ float64) float64 { return 2 * share * s.unit() }
	flat := func(_, _ float64) float64 { return share }
	ink := oneOf(s.sampler, hatched, hatched, hatched, hatched, crossed, stippled, stippled, flat)
	return func(x, y int) paint.Color { return paint.Black.Alpha(ink(float64(x), float64(y))) }
}

// diagramSet picks a set, most often one of a font that was made for books, and may give it another pawn.
func (s *scene) diagramSet() pieceSet {
	set := oneOf(s.sampler, s.kit.pieces...)
	if s.chance(0.55) {
		set = oneOf(s.sampler, s.kit.bookPieces...)
	}
	if s.chance(0.3) {
		pawn := s.madeUpPawn()
		height := set.tallest() * s.between(0.72, 0.92)
		set[0] = silhouette(pawn, height, paint.White)
		set[len(set)/2] = silhouette(pawn, height, paint.Black)
	}
	return set
}

// madeUpPawn returns a head, a collar, a stem and a foot, which are 1 high together.
func (s *scene) madeUpPawn() paint.Shape {
	head := s.between(0.1, 0.17)
	collarAt := 2*head - 0.5 + s.between(0.03, 0.1)
	collar := paint.Around(paint.Pt(0, collarAt), s.between(0.3, 0.6), s.between(0.09, 0.2))
	neck := s.between(0.06, 0.11)
	hip := neck + s.about(0, 0.03, 0.2)
	foot := s.between(0.28, 0.42)
	footAt := s.between(0.2, 0.36)
	stem := paint.Polygon(paint.Pt(-neck, head-0.5), paint.Pt(neck, head-0.5),
		paint.Pt(hip, 0.45), paint.Pt(-hip, 0.45))
	dome := paint.Polygon(paint.Arc(paint.Point{}, 1, math.Pi, 2*math.Pi)...).Stretched(foot, 0.5-footAt)
	return slices.Concat(paint.Circle(paint.Pt(0, head-0.5), head), collar.Rounded(0.08), stem, dome.Moved(0, 0.5))
}

// silhouette draws a shape that is 1 high at a height in pixels, inside a black outline.
func silhouette(shape paint.Shape, height float64, body paint.Color) *image.RGBA {
	const outline = 0.045
	side := int(1.2 * height)
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	canvas := paint.Upright(img, paint.Pt(float64(side)/2, float64(side)/2), height*(1-2*outline))
	canvas.Fill(shape.Stroke(2*outline), paint.Black)
	for _, part := range shape {
		canvas.Fill(paint.Shape{part}, body)
	}
	return trimmed(img)
}

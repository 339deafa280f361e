package marks

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

type queensDrawing struct{}

// regionColors differ in lightness and along the blue to yellow axis, which most colour-blind people see.
var regionColors = paint.Hexes(
	0x8FBAF5, 0xFFC78C, 0x63BFA9, 0xFAF5A8, 0x9A86DB, 0xE87F68, 0xD3F0FC, 0xB9BF4E, 0xEDB9D6, 0xEDE8E0,
	0x8590A6, 0xB98F55, 0xA9EBC4, 0xD66FA8, 0x4FA3D1, 0xF7D84A, 0xCFC6FA, 0x7FA862, 0x62E3E6, 0xC2B3A3)

func (queensDrawing) ground(s *Sheet) {
	s.frame, s.frameWidth = paint.Hex(0x23263A), Margin
	if s.dark {
		s.frame = paint.Hex(0x0B0C12)
	}
	colors := s.regionColors()
	for _, cell := range s.cells() {
		s.Block(square(cell), colors[s.given(cell)])
	}
	s.grid(1, 1, 0.018, s.frame.Alpha(0.28))
	s.borders(0.068, s.frame, func(a, b solver.Cell) bool { return s.given(a) != s.given(b) })
}

// regionColors gives each region the colour that most of its cells have in the picture.
// One that has none, or another's, takes the spare colour that is least like those in use.
func (s *Sheet) regionColors() []paint.Color {
	if s.colors == nil {
		return regionColors
	}
	const alike = 8
	seen := make([][]paint.Color, s.rows)
	for i, cell := range s.cells() {
		seen[s.given(cell)] = append(seen[s.given(cell)], s.colors[i])
	}
	colors := make([]paint.Color, s.rows)
	gap := func(c paint.Color) float64 {
		nearest := 1000.0
		for _, used := range colors {
			nearest = min(nearest, c.Distance(used))
		}
		return nearest
	}
	for region, own := range seen {
		if len(own) > 0 && gap(paint.Median(own)) > alike {
			colors[region] = paint.Median(own)
		}
	}
	for region, color := range colors {
		if color.A == 0 {
			colors[region] = slices.MaxFunc(regionColors, func(a, b paint.Color) int { return cmp.Compare(gap(a), gap(b)) })
		}
	}
	return colors
}

func (queensDrawing) figures(s *Sheet, fill solver.Fill) {
	for cell, mark := range fill.Marks {
		if mark == queens.Queen {
			crown(s.Canvas, cell)
		} else {
			s.Stroke(paint.Cross(Center(cell), 0.085), 0.04, darkInk.Alpha(0.65))
		}
	}
}

func (queensDrawing) swatch(s *Sheet, slot solver.Slot, region int) {
	s.Fill(square(slot.Cell).Rounded(1.0/6), s.regionColors()[region])
}

func (queensDrawing) overlay(p *photo, answer solver.Fill) {
	inside := func(cell solver.Cell) paint.Shape { return square(cell).Inset(0.12).Rounded(0.1) }
	for cell, mark := range p.entries.Marks {
		if mark == queens.Queen && answer.Marks[cell] == 0 {
			p.Fill(inside(cell), p.groundOf(cell).Alpha(0.7))
			p.Stroke(paint.Cross(Center(cell), 0.19), 0.14, paint.White)
			p.Stroke(paint.Cross(Center(cell), 0.19), 0.08, red)
		}
	}
	for cell := range answer.Marks {
		p.clear(cell, inside(cell))
		crown(p.Canvas, cell)
		p.flagIfWrong(cell, queens.Queen)
	}
}

var crownFigure = figure{parts: []paint.Shape{
	paint.Path("M27 68L19 37L37 50L50 27L63 50L81 37L73 68Z"),
	paint.Path("M27 67H73V72C73 75 71 77 68 77H32C29 77 27 75 27 72Z"),
	paint.Circle(paint.Pt(19, 35), 5.2), paint.Circle(paint.Pt(50, 25), 5.6), paint.Circle(paint.Pt(81, 35), 5.2),
}}

var gold = finish{lit: paint.Hex(0xFFE27A), shaded: paint.Hex(0xF7AE14), outline: paint.Hex(0x3A2606), halo: paint.White.Alpha(0.85)}

func crown(c paint.Canvas, cell solver.Cell) { crownFigure.draw(c, Center(cell), 1.04, gold) }

package marks

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

var queensLook = look{
	ground:     drawQueensGround,
	figures:    drawQueensFigures,
	swatch:     drawQueensSwatch,
	overlay:    overlayQueens,
	mark:       drawQueensMark,
	cellColors: queensCellColors,
	spot:       queensSpot,
	gestures:   queensGestures,
}

// regionColors differ in lightness and along the blue to yellow axis, which most colour-blind people see.
var regionColors = paint.Hexes(
	0x8FBAF5, 0xFFC78C, 0x63BFA9, 0xFAF5A8, 0x9A86DB, 0xE87F68, 0xD3F0FC, 0xB9BF4E, 0xEDB9D6, 0xEDE8E0,
	0x8590A6, 0xB98F55, 0xA9EBC4, 0xD66FA8, 0x4FA3D1, 0xF7D84A, 0xCFC6FA, 0x7FA862, 0x62E3E6, 0xC2B3A3)

func drawQueensGround(s *Sheet) {
	s.frame = paint.Hex(0x23263A)
	s.frameWidth = Margin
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
	const alike = 8 // in levels of 255: two regions this near could not be told apart
	seen := make([][]paint.Color, s.rows)
	for i, cell := range s.cells() {
		seen[s.given(cell)] = append(seen[s.given(cell)], s.colors[i])
	}
	colors := make([]paint.Color, s.rows)
	gap := func(c paint.Color) float64 {
		nearest := math.Inf(1)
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
	byGap := func(a, b paint.Color) int { return cmp.Compare(gap(a), gap(b)) }
	for region, color := range colors {
		if color.A == 0 {
			colors[region] = slices.MaxFunc(regionColors, byGap)
		}
	}
	return colors
}

func queensCellColors(s *Sheet) map[solver.Cell]paint.Color {
	regions := s.regionColors()
	colors := make(map[solver.Cell]paint.Color)
	for _, cell := range s.cells() {
		colors[cell] = regions[s.given(cell)]
	}
	return colors
}

func drawQueensFigures(s *Sheet, fill solver.Fill) {
	for cell, mark := range fill.Marks {
		drawQueensMark(s, cell, mark)
	}
}

func drawQueensMark(s *Sheet, cell solver.Cell, mark int) {
	if mark == queens.Queen {
		crown(s.Canvas, cell)
	} else {
		s.Stroke(paint.Cross(Center(cell), 0.085), 0.04, darkInk.Alpha(0.65))
	}
}

// queensSpot is a ring, since a box would be lost among the regions' borders.
func queensSpot(cell solver.Cell, mark int) paint.Shape {
	if mark == queens.Queen {
		return paint.Circle(Center(cell), 0.44)
	}
	return paint.Circle(Center(cell), 0.22)
}

func drawQueensSwatch(s *Sheet, slot solver.Slot, region int) {
	s.Fill(swatchTile(slot.Cell), s.regionColors()[region])
}

func overlayQueens(p *photo, answer solver.Fill) {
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

func crown(c paint.Canvas, cell solver.Cell) { crownFigure.draw(c, Center(cell), 1.04, gold) }

package marks

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

var zipLook = look{
	ground:   drawZipGround,
	figures:  drawZipFigures,
	swatch:   drawLabelSwatch,
	overlay:  overlayZip,
	sign:     drawWall,
	gestures: zipGestures,
}

const discRadius = 0.29

// pathColors are what a path runs through from its first cell to the board's last.
var pathColors = paint.Hexes(0x10B3A3, 0x2F8BF2, 0x7C5CF5, 0xDD3FA4, 0xF7603B)

func drawZipGround(s *Sheet) { s.grid(1, 1, 0.02, s.line) }

func drawZipFigures(s *Sheet, fill solver.Fill) {
	for _, path := range fill.Paths {
		s.zipPath(path, 0.44)
	}
	s.signs(s.cells())
	s.givens(func(cell solver.Cell, number int) {
		if number == 1 {
			s.Fill(paint.Circle(Center(cell), discRadius+0.1), pathColors[0])
		}
		s.Fill(paint.Circle(Center(cell), discRadius+0.03), s.paper)
		s.Fill(paint.Circle(Center(cell), discRadius), s.ink)
		s.Fill(paint.Text(strconv.Itoa(number), Center(cell), 0.26, paint.Bold), s.paper)
	})
}

func drawWall(s *Sheet, wall solver.Edge, _ int) {
	s.Stroke(paint.Shape{border(wall)}, 0.15, s.ink)
}

func overlayZip(p *photo, answer solver.Fill) {
	const shortOfWalls = 0.7 // the width that is cleared, which must spare the walls
	for _, path := range p.entries.Paths {
		p.Stroke(paint.Shape{centers(path)}, shortOfWalls, p.paper.Alpha(0.86))
	}
	for _, path := range answer.Paths {
		p.Stroke(paint.Shape{centers(path).Smoothed(pathBend)}, 0.42, p.paper)
		p.zipPath(path, 0.34)
	}
	numbered := slices.DeleteFunc(p.cells(), func(cell solver.Cell) bool { return p.given(cell) == 0 })
	radius := p.discRadius(numbered)
	for _, cell := range numbered {
		if p.given(cell) == 1 {
			p.Fill(paint.Circle(Center(cell), radius+0.07), pathColors[0])
		}
		p.restore(paint.Circle(Center(cell), radius))
	}
}

// discRadius measures the picture's discs, whose size against the cell differs from board to board.
func (p *photo) discRadius(numbered []solver.Cell) float64 {
	const (
		smallest = 0.23 // within any disc, and clear of most of its number
		largest  = 0.4
		step     = 0.005
		unlike   = 90 // in levels of 255: a ring that differs more has left the disc
	)
	if len(numbered) == 0 {
		return discRadius
	}
	colorAt := func(radius float64) paint.Color {
		var rings paint.Shape
		for _, cell := range numbered {
			rings = append(rings, paint.Circle(Center(cell), radius)...)
		}
		return p.colorAlong(rings)
	}
	disc := colorAt(smallest)
	for radius := smallest; radius < largest; radius += step {
		if colorAt(radius).Distance(disc) > unlike {
			return radius
		}
	}
	return discRadius
}

// pathBend is how far before a corner the path starts to turn.
const pathBend = 0.3

// zipPath draws a path whose colour drifts along it, with arrowheads that show the way.
func (s *Sheet) zipPath(path []solver.Cell, width float64) {
	colorAt := func(step float64) paint.Color {
		along := min(max(step/float64(s.rows*s.cols), 0), 0.999) * float64(len(pathColors)-1)
		return pathColors[int(along)].Mix(pathColors[int(along)+1], along-float64(int(along)))
	}
	line := centers(path)
	for i, center := range line {
		from := center.Towards(line[max(i-1, 0)], 0.5)
		to := center.Towards(line[min(i+1, len(line)-1)], 0.5)
		piece := slices.Compact(paint.Line{from, center, to}).Smoothed(pathBend)
		s.Shade(paint.Shape{piece}.Stroke(width), from, to, colorAt(float64(i)), colorAt(float64(i+1)))
	}
	s.Stroke(chevrons(path, 0.075), 0.042, paint.White.Alpha(0.92))
}

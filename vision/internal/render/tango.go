package render

import (
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

// Tango is the painter of Tango boards.
var Tango = Painter{randomBoard: randomTango, paint: paintTango}

func randomTango(d sampler) (solver.Board, solver.Fill) {
	side := oneOf(d, 6, 6, 6, 6, 6, 4, 8, 10)
	board := blank(tango.Game, side, side)
	entries := solver.Fill{}.Clone()
	givens := d.between(0.02, 0.4)
	played := oneOf(d, 0, 0, 0.5, 1)
	signs := d.between(0.05, 0.35)
	for _, c := range solver.Cells(side, side) {
		if d.chance(givens) {
			board = board.With(solver.At(c), d.count(tango.Sun, tango.Moon))
		} else if d.chance(played) {
			entries.Marks[c] = d.count(tango.Sun, tango.Moon)
		}
	}
	for _, e := range solver.Edges(side, side) {
		if d.chance(signs) {
			board = board.With(slotOf(e), d.count(tango.Equal, tango.Opposite))
		}
	}
	return board, entries
}

func paintTango(s *scene) {
	open := s.card.Mix(paint.White, s.about(0, 1, 1))
	if s.dark {
		open = s.card.Mix(paint.White, s.about(0, 0.012, 0.05))
	}
	shaded := open.Mix(s.themed(0xeeebe7, 0x383d40), s.about(0.7, 1, 1.6))
	line := open.Mix(s.themed(0xe8e1d7, 0x3f4d5a), oneOf(s.sampler, 1, s.between(0.4, 1.2), s.scale(0.5, 4)))
	s.Box(s.grid(), open)
	for _, c := range s.cells() {
		if s.given(c) != 0 {
			s.Box(square(c), shaded)
		}
	}
	if s.chance(0.12) {
		s.alarm()
	}
	width := s.about(0.012, 0.027, 0.045)
	s.gridLines(1, 1, width, line)
	s.frame(width, s.about(0, 0.08, 0.2), line)
	if s.chance(0.15) {
		s.selectCell()
	}
	s.sunsAndMoons()
	s.signs(open)
}

func (s *scene) sunsAndMoons() {
	shapes := [...]paint.Shape{tango.Sun: s.sun(), tango.Moon: s.moon()}
	fills := [...]paint.Color{tango.Sun: s.themed(0xffb31e, 0xffb31e), tango.Moon: s.themed(0x4c8ce6, 0x82afed)}
	rims := [...]paint.Color{tango.Sun: s.themed(0xcb6c2f, 0xffe3ad), tango.Moon: s.themed(0x1855aa, 0xc1d7f6)}
	holiday := s.chance(0.2)
	switch {
	case holiday: // on holidays the hues hold, and the shapes do not
		shapes[tango.Sun] = s.doodle()
		shapes[tango.Moon] = s.doodle()
	case s.chance(0.15): // other sites keep the shapes alone
		fills[tango.Moon] = oneOf(s.sampler, s.ink, paint.HSV(s.between(190, 290), s.unit(), 0.75), paint.Grey(140))
		fills[tango.Sun] = paint.HSV(s.between(20, 58), s.between(0.6, 1), 0.98)
	}
	size := s.about(0.15, 0.2, 0.36)
	rim := oneOf(s.sampler, 0.028, s.between(0.01, 0.04), 0)
	icons := [...]icon{
		tango.Sun:  rimmed(shapes[tango.Sun], size, rim),
		tango.Moon: rimmed(shapes[tango.Moon], size, rim),
	}
	for _, c := range s.cells() {
		if symbol := max(s.given(c), s.Entries.Marks[c]); symbol != 0 {
			s.drawIcon(icons[symbol], center(c), fills[symbol], rims[symbol])
			if holiday {
				emblem := s.doodle().Placed(center(c), size/2)
				s.Fill(emblem, oneOf(s.sampler, rims[symbol], fills[symbol].Mix(paint.White, 0.6)))
			}
		}
	}
}

func (s *scene) sun() paint.Shape {
	if s.chance(0.75) {
		return paint.Circle(paint.Point{}, 1)
	}
	rays := s.count(8, 12)
	sun := paint.Circle(paint.Point{}, 0.65)
	for i := range rays {
		angle := 2 * math.Pi * float64(i) / float64(rays)
		sun = append(sun, stroke(0.16, paint.Polar(0.9, angle), paint.Polar(1.15, angle))...)
	}
	return oneOf(s.sampler, sun, star(rays, 1.2, 0.8))
}

// moon returns a crescent, which opens to the upper left or any other way.
func (s *scene) moon() paint.Shape {
	const steps = 12
	horn := s.about(0.6, 1, 1.4)
	bite := s.about(-0.15, 0.1, 0.5)
	tip := paint.Polar(1, horn)
	var crescent []paint.Point
	for i := range steps + 1 {
		crescent = append(crescent, paint.Polar(1, horn+(2*math.Pi-2*horn)*float64(i)/steps))
	}
	for i := 1; i < steps; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		crescent = append(crescent, paint.Pt(tip.X-(tip.X+bite)*sin, -tip.Y*cos))
	}
	return paint.Polygon(crescent...).Turned(oneOf(s.sampler, -2.55, s.spread(math.Pi)))
}

// doodle returns some closed figure of about the size of a sun.
func (s *scene) doodle() paint.Shape {
	corners := s.count(3, 16)
	var polygon []paint.Point
	for i := range corners {
		polygon = append(polygon, paint.Polar(s.between(0.6, 1.35), 2*math.Pi*float64(i)/float64(corners)))
	}
	return paint.Polygon(polygon...).Turned(s.spread(math.Pi))
}

func (s *scene) signs(open paint.Color) {
	color := oneOf(s.sampler, s.themed(0x8c724c, 0xa7b6bf), s.themed(0x8c724c, 0xa7b6bf), s.against(open, 90))
	size := s.about(0.11, 0.15, 0.26)
	pen := size * s.about(0.1, 0.17, 0.25)
	gap := size * s.about(0.35, 0.46, 0.6)
	backing := oneOf(s.sampler, 1.9, s.between(1.3, 2.1), s.between(1.3, 2.1), 0) * size
	radius := s.about(0, 0.04, 0.2)
	typed := s.chance(0.15)
	upright := s.chance(0.08)
	right := s.spread(0.025)
	down := s.spread(0.025)
	line := paint.Around(paint.Point{}, size, pen).Rounded(0)
	bars := slices.Concat(line.Moved(0, -gap/2), line.Moved(0, gap/2))

	for _, e := range solver.Edges(s.rows, s.cols) {
		sign := s.Board.Value(slotOf(e))
		if sign == 0 {
			continue
		}
		at := middle(e).Moved(right, down)
		s.Fill(paint.Around(at, backing, backing).Rounded(radius), open)
		switch {
		case sign == tango.Opposite && typed:
			s.Fill(s.font.Text("x", at.Moved(0, -0.15*size), 1.2*size), color)
		case sign == tango.Opposite:
			s.Fill(paint.Cross(at, 0.375*size).Stroke(pen), color)
		case upright && e.A.Col == e.B.Col:
			s.Fill(bars.Turned(math.Pi/2).Moved(at.X, at.Y), color)
		default:
			s.Fill(bars.Moved(at.X, at.Y), color)
		}
	}
}

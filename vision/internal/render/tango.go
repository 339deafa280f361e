package render

import (
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
	"puzzle-arena/vision/internal/canvas"
)

// Tango is the painter of Tango boards.
var Tango = Painter{scatter: scatterTango, paint: paintTango}

func scatterTango(d dice) (solver.Board, solver.Fill) {
	side := oneOf(d, 6, 6, 6, 6, 6, 4, 8, 10)
	board, entries := blank(tango.Game, side, side), solver.Fill{}.Clone()
	givens, played, signs := d.between(0.02, 0.4), oneOf(d, 0, 0, 0.5, 1), d.between(0.05, 0.35)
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
	open := s.card.Toward(canvas.White, s.about(0, 1, 1))
	if s.dark {
		open = s.card.Toward(canvas.White, s.about(0, 0.012, 0.05))
	}
	shaded := open.Toward(s.themed(0xeeebe7, 0x383d40), s.about(0.7, 1, 1.6))
	line := open.Toward(s.themed(0xe8e1d7, 0x3f4d5a), oneOf(s.dice, 1, s.between(0.4, 1.2), s.scale(0.5, 4)))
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
	s.rule(1, 1, width, line)
	s.frame(width, s.about(0, 0.08, 0.2), line)
	if s.chance(0.15) {
		s.selectCell()
	}
	s.sunsAndMoons()
	s.signs(open)
}

func (s *scene) sunsAndMoons() {
	shapes := [...]canvas.Shape{tango.Sun: s.sun(), tango.Moon: s.moon()}
	fills := [...]canvas.Color{tango.Sun: s.themed(0xffb31e, 0xffb31e), tango.Moon: s.themed(0x4c8ce6, 0x82afed)}
	rims := [...]canvas.Color{tango.Sun: s.themed(0xcb6c2f, 0xffe3ad), tango.Moon: s.themed(0x1855aa, 0xc1d7f6)}
	themed := s.chance(0.2)
	switch {
	case themed: // on holidays the hues hold, and the shapes do not
		shapes[tango.Sun], shapes[tango.Moon] = s.doodle(), s.doodle()
	case s.chance(0.15): // other sites keep the shapes alone
		fills[tango.Moon] = oneOf(s.dice, s.ink, canvas.HSV(s.between(190, 290), s.unit(), 0.75), canvas.Grey(140))
		fills[tango.Sun] = canvas.HSV(s.between(20, 58), s.between(0.6, 1), 0.98)
	}
	size, rim := s.about(0.15, 0.2, 0.36), oneOf(s.dice, 0.028, s.between(0.01, 0.04), 0)
	for _, c := range s.cells() {
		if symbol := max(s.given(c), s.Entries.Marks[c]); symbol != 0 {
			s.rimmed(shapes[symbol].Placed(centre(c), size, size, 0), fills[symbol], rims[symbol], rim)
			if themed {
				s.Fill(s.doodle().Placed(centre(c), size/2, size/2, 0), oneOf(s.dice, rims[symbol], fills[symbol].Toward(canvas.White, 0.6)))
			}
		}
	}
}

func (s *scene) sun() canvas.Shape {
	if s.chance(0.75) {
		return canvas.Disc(canvas.Point{}, 1)
	}
	rays := s.count(8, 12)
	sun := canvas.Disc(canvas.Point{}, 0.65)
	for i := range rays {
		angle := 2 * math.Pi * float64(i) / float64(rays)
		sun = append(sun, canvas.Line(0.16, canvas.Point{}.Polar(0.9, angle), canvas.Point{}.Polar(1.15, angle))...)
	}
	return oneOf(s.dice, sun, canvas.Star(canvas.Point{}, rays, 1.2, 0.8))
}

// moon returns a crescent, which opens to the upper left or any other way.
func (s *scene) moon() canvas.Shape {
	const steps = 12
	horn, bite := s.about(0.6, 1, 1.4), s.about(-0.15, 0.1, 0.5)
	tip := canvas.Point{}.Polar(1, horn)
	var crescent []canvas.Point
	for i := range steps + 1 {
		crescent = append(crescent, canvas.Point{}.Polar(1, horn+(2*math.Pi-2*horn)*float64(i)/steps))
	}
	for i := 1; i < steps; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		crescent = append(crescent, canvas.Pt(tip.X-(tip.X+bite)*sin, -tip.Y*cos))
	}
	return canvas.Shape{crescent}.Placed(canvas.Point{}, 1, 1, oneOf(s.dice, -2.55, s.spread(math.Pi)))
}

// doodle returns some closed figure of about the size of a sun.
func (s *scene) doodle() canvas.Shape {
	corners := s.count(3, 16)
	var polygon []canvas.Point
	for i := range corners {
		polygon = append(polygon, canvas.Point{}.Polar(s.between(0.6, 1.35), 2*math.Pi*float64(i)/float64(corners)))
	}
	return canvas.Shape{polygon}.Placed(canvas.Point{}, 1, 1, s.spread(math.Pi))
}

func (s *scene) signs(open canvas.Color) {
	color := oneOf(s.dice, s.themed(0x8c724c, 0xa7b6bf), s.themed(0x8c724c, 0xa7b6bf), s.against(open, 90))
	size := s.about(0.11, 0.15, 0.26)
	stroke, gap := size*s.about(0.1, 0.17, 0.25), size*s.about(0.35, 0.46, 0.6)
	backing := oneOf(s.dice, 1.9, s.between(1.3, 2.1), s.between(1.3, 2.1), 0) * size
	radius, typed, upright := s.about(0, 0.04, 0.2), s.chance(0.15), s.chance(0.08)
	right, down := s.spread(0.025), s.spread(0.025)
	for _, e := range solver.Edges(s.rows, s.cols) {
		sign := s.Board.Value(slotOf(e))
		if sign == 0 {
			continue
		}
		at := middle(e).Plus(right, down)
		s.Fill(at.Around(backing, backing).Rounded(radius), open)
		bars := slices.Concat(canvas.Pt(0, -gap/2).Around(size, stroke).Rounded(0), canvas.Pt(0, gap/2).Around(size, stroke).Rounded(0))
		switch {
		case sign == tango.Opposite && typed:
			s.Fill(s.font.Text("x", at.Plus(0, -0.15*size), 1.2*size), color)
		case sign == tango.Opposite:
			s.Fill(cross(at, 0.75*size, stroke), color)
		case upright && e.A.Col == e.B.Col:
			s.Fill(bars.Placed(at, 1, 1, math.Pi/2), color)
		default:
			s.Fill(bars.Moved(at.X, at.Y), color)
		}
	}
}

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
	s.shadeTangoCells(shaded)
	if s.chance(0.12) {
		s.alarm()
	}
	if s.chance(0.16) {
		s.shimmer()
	}
	width := s.about(0.008, 0.027, 0.055)
	s.gridLines(1, 1, width, line)
	s.frame(width, s.about(0, 0.08, 0.2), line)
	if s.chance(0.15) {
		s.selectCell()
	}
	s.OwnIcons = s.chance(0.35)
	if s.OwnIcons {
		s.ownIcons()
	} else {
		s.sunsAndMoons()
	}
	s.signs(open)
}

// shadeTangoCells shades the givens. Other apps shade nothing, or every other cell, or pattern the givens.
func (s *scene) shadeTangoCells(shade paint.Color) {
	style := s.unit()
	tinted := shade.Mix(s.vivid(), s.between(0, 0.2))
	pattern := tinted.Mix(s.ink, s.between(0.03, 0.1))
	dots := s.count(3, 7)
	for _, c := range s.cells() {
		given := s.given(c) != 0
		switch {
		case style < 0.7 && given:
			s.Box(square(c), shade)
		case style > 0.95 && given:
			s.Box(square(c), tinted)
			s.stripe(square(c), 0.2, 0.4, pattern)
		case style > 0.88 && style <= 0.95 && given:
			s.Box(square(c), tinted)
			s.dot(square(c), dots, pattern)
		case style > 0.82 && style <= 0.88 && (c.Row+c.Col)%2 == 1:
			s.Box(square(c), shade.Alpha(0.5))
		}
	}
}

// dot covers a cell with so many rows of dots.
func (s *scene) dot(cell paint.Rect, rows int, color paint.Color) {
	var dots paint.Shape
	for _, c := range solver.Cells(rows, rows) {
		dots = append(dots, paint.Circle(center(c), 0.25)...)
	}
	s.Fill(dots.Placed(cell.Min, 1/float64(rows)), color)
}

// shimmer sends a band of light across each cell, with a sparkle, as when the board is won.
func (s *scene) shimmer() {
	light := paint.White.Alpha(s.between(0.04, 0.16))
	width := s.between(0.3, 1.1)
	for _, c := range s.cells() {
		band := paint.Around(paint.Point{}, width, 3).Rounded(0).Turned(-math.Pi / 4)
		for range s.count(1, 2) {
			s.FillWithin(square(c), band.Placed(center(c).Moved(s.spread(1), 0), 1), light)
		}
		s.Fill(star(4, 0.06, 0.02).Placed(center(c).Moved(0.24, -0.24), 1), s.vivid().Alpha(s.unit()))
	}
}

func (s *scene) sunsAndMoons() {
	shapes := [...]paint.Shape{tango.Sun: s.sun(), tango.Moon: s.moon()}
	fills := [...]paint.Color{tango.Sun: s.themed(0xffb31e, 0xffb31e), tango.Moon: s.themed(0x4c8ce6, 0x82afed)}
	rims := [...]paint.Color{tango.Sun: s.themed(0xcb6c2f, 0xffe3ad), tango.Moon: s.themed(0x1855aa, 0xc1d7f6)}
	if s.chance(0.25) { // other sites keep the shapes alone
		for symbol := tango.Sun; symbol <= tango.Moon; symbol++ {
			fills[symbol] = s.against(s.card, 40)
			rims[symbol] = fills[symbol].Mix(s.ink, s.unit())
		}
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
		}
	}
}

// ownIcons draws two made-up icons, as on holidays and for sponsors.
func (s *scene) ownIcons() {
	draw := [...]func(at paint.Point){tango.Sun: s.madeUpIcon(), tango.Moon: s.madeUpIcon()}
	for _, c := range s.cells() {
		if symbol := max(s.given(c), s.Entries.Marks[c]); symbol != 0 {
			draw[symbol](center(c))
		}
	}
}

// madeUpIcon returns what draws a figure of several blots and corners, filled or in outline, with a few details.
func (s *scene) madeUpIcon() func(at paint.Point) {
	size := s.about(0.16, 0.23, 0.36)
	fill := oneOf(s.sampler, s.vivid(), s.vivid(), s.against(s.card, 30), s.card)
	rim := s.against(s.card, 70)
	blots := slices.Concat(s.blot(0.55), s.blot(0.55), s.blot(0.4))
	body := oneOf(s.sampler, s.doodle(), s.doodle(), blots, blots).Stretched(s.about(0.5, 1, 1), 1)
	least := 0
	if s.chance(0.2) { // a ball or a fruit, which only its details tell from a sun
		body = paint.Circle(paint.Point{}, 1)
		least = 3
	}
	figure := rimmed(body, size, s.between(0.012, 0.035))

	var details paint.Shape
	for range s.count(least, 6) {
		details = append(details, s.blot(s.scale(0.08, 0.4))...)
	}
	detail := oneOf(s.sampler, rim, s.anyColor())
	return func(at paint.Point) {
		s.drawIcon(figure, at, fill, rim)
		s.Fill(details.Placed(at, size), detail)
	}
}

// blot returns a disc somewhere within a sun's outline.
func (s *scene) blot(radius float64) paint.Shape {
	return paint.Circle(paint.Polar(s.between(0.3, 0.65), s.spread(math.Pi)), radius)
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
	if s.chance(0.25) { // a new moon
		horn = s.between(1, 1.6)
		bite = s.between(0.35, 0.72)
	}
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
	corners := s.count(3, 12)
	var polygon []paint.Point
	for i := range corners {
		polygon = append(polygon, paint.Polar(s.between(0.45, 1.35), 2*math.Pi*float64(i)/float64(corners)))
	}
	return paint.Polygon(polygon...).Turned(s.spread(math.Pi))
}

func (s *scene) signs(open paint.Color) {
	color := oneOf(s.sampler, s.themed(0x8c724c, 0xa7b6bf), s.themed(0x8c724c, 0xa7b6bf), s.against(open, 90))
	size := s.about(0.09, 0.15, 0.3)
	pen := size * s.about(0.1, 0.17, 0.25)
	gap := size * s.about(0.35, 0.46, 0.6)
	backing := oneOf(s.sampler, 1.9, s.between(1.3, 2.1), s.between(1.3, 2.1), 0) * size
	radius := s.about(0, 0.04, 0.2)
	typed := s.chance(0.15)
	upright := s.chance(0.12)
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

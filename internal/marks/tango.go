package marks

import (
	"cmp"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

var tangoLook = look{
	ground:   drawTangoGround,
	figures:  drawTangoFigures,
	swatch:   drawTangoSwatch,
	overlay:  overlayTango,
	sign:     drawTangoSign,
	mark:     func(s *Sheet, cell solver.Cell, symbol int) { drawSymbol(s, cell, symbol, s.dark) },
	gestures: tangoGestures,
}

func drawTangoGround(s *Sheet) {
	s.givens(func(cell solver.Cell, _ int) { s.Block(square(cell), s.shade) })
	s.grid(1, 1, 0.02, s.line)
}

func drawTangoFigures(s *Sheet, fill solver.Fill) {
	for _, cell := range s.cells() {
		drawSymbol(s, cell, cmp.Or(s.given(cell), fill.Marks[cell]), s.dark)
	}
	s.signs(s.cells())
}

func drawTangoSwatch(s *Sheet, slot solver.Slot, symbol int) {
	drawSymbol(s, slot.Cell, symbol, s.dark)
}

func drawTangoSign(s *Sheet, edge solver.Edge, value int) {
	at := middle(edge)
	sign := paint.Cross(at, 0.062)
	if value == tango.Equal {
		sign = paint.Path("M-75 -42H75M-75 42H75").Placed(at, 0.001)
	}
	s.Fill(paint.Circle(at, 0.165), s.line)
	s.Fill(paint.Circle(at, 0.165-max(0.016, s.Pixel())), s.paper)
	s.Stroke(sign, 0.034, s.paper.Mix(s.ink, 0.85))
}

func overlayTango(p *photo, answer solver.Fill) {
	const shortOfSigns = 0.35 // the radius that is cleared, which must spare the signs on the edges
	for cell, symbol := range answer.Marks {
		ground := p.clear(cell, paint.Circle(Center(cell), shortOfSigns))
		drawSymbol(p.Sheet, cell, symbol, ground.IsDark())
		p.flagIfWrong(cell, symbol)
	}
}

var (
	sunFigure  = figure{parts: []paint.Shape{ball(50, 50, 18)}, details: rays(paint.Pt(50, 50), 24.5, 29.5)}
	moonFigure = figure{parts: []paint.Shape{crescent(paint.Pt(49, 49), 25, paint.Pt(-13, -10), 21)}}
)

func drawSymbol(s *Sheet, cell solver.Cell, symbol int, dark bool) {
	if s.drawOwnIcon(cell, symbol) {
		return
	}
	sun := finish{lit: paint.Hex(0xFFD24D), shaded: paint.Hex(0xFFA514), outline: paint.Hex(0xD0700C)}
	sun.detail = paint.Hex(0xEE9410)
	moon := finish{lit: paint.Hex(0x7FB0FA), shaded: paint.Hex(0x3F7FE6), outline: paint.Hex(0x1F55B0)}
	if dark {
		sun.outline = paint.Hex(0xFFDD94)
		sun.detail = paint.Hex(0xFFC247)
		moon.outline = paint.Hex(0xBFD8FF)
	}
	switch symbol {
	case tango.Sun:
		sunFigure.draw(s.Canvas, Center(cell), 1, sun)
	case tango.Moon:
		moonFigure.draw(s.Canvas, Center(cell), 1, moon)
	}
}

func rays(center paint.Point, from, to float64) paint.Shape {
	const count = 8
	var lines paint.Shape
	for i := range count {
		angle := 2 * math.Pi * (float64(i) + 0.5) / count // none points at a sign
		lines = append(lines, paint.Line{center.Add(paint.Polar(from, angle)), center.Add(paint.Polar(to, angle))})
	}
	return lines
}

// crescent returns a disc less the bite of another, whose centre is offset from it.
func crescent(center paint.Point, radius float64, offset paint.Point, bite float64) paint.Shape {
	apart := offset.Len()
	towards := offset.Angle()
	toHorn := func(near, far float64) float64 {
		return math.Acos((apart*apart + near*near - far*far) / (2 * apart * near))
	}
	outer := toHorn(radius, bite)
	inner := toHorn(bite, radius)
	back := paint.Arc(center, radius, towards+outer, towards+2*math.Pi-outer)
	hollow := paint.Arc(center.Add(offset), bite, towards+math.Pi+inner, towards+math.Pi-inner)
	return paint.Polygon(append(back, hollow[1:len(hollow)-1]...)...)
}

package render

import (
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
)

// Checkers is the painter of checkers boards. Its pieces are entries, since they may stand on either colour of square.
var Checkers = Painter{randomBoard: randomCheckers, paint: paintCheckers}

func randomCheckers(d sampler) (solver.Board, solver.Fill) {
	entries := solver.Fill{}.Clone()
	parity := oneOf(d, 1, 1, 0)
	crowd := oneOf(d, 0.2, 0.5, 0.75, 0.9)
	kings := oneOf(d, 0, 0.3, 0.5)
	for _, c := range solver.Cells(checkers.Setup{}.Size()) {
		if (c.Row+c.Col)%2 != parity || !d.chance(crowd) {
			continue
		}
		entries.Marks[c] = oneOf(d, checkers.BlackMan, checkers.WhiteMan)
		if d.chance(kings) {
			entries.Marks[c]++
		}
	}
	return checkers.Setup{}, entries
}

func paintCheckers(s *scene) {
	s.keepsColors = true
	colors := s.squareColors()
	if s.chance(0.4) {
		colors = s.loudSquares()
	}
	if s.chance(0.3) {
		s.Box(s.grid().Outset(s.between(0.02, 0.5)), oneOf(s.sampler, s.anyColor(), s.ink))
	}
	played := 1
	for c := range s.Entries.Marks {
		played = (c.Row + c.Col) % 2
	}
	if played == 0 && s.chance(0.8) {
		slices.Reverse(colors[:])
	}
	s.chequer(colors)
	if s.chance(0.25) {
		s.texture(s.grid(), s.between(0.1, 0.45))
	}
	for range oneOf(s.sampler, 0, 2, 5) {
		s.Box(square(s.anyCell()), s.vivid().Alpha(s.between(0.3, 1)))
		s.Fill(square(s.anyCell()).Inset(s.between(0, 0.2)).Border(0, s.between(0.02, 0.07)), s.vivid())
		s.Fill(paint.Circle(center(s.anyCell()), s.between(0.05, 0.15)), s.anyColor().Alpha(0.6))
	}
	if s.chance(0.2) {
		s.squareNumbers(played, colors[played])
	}
	s.checkers(colors[played])
}

func (s *scene) squareNumbers(parity int, ground paint.Color) {
	ink := s.against(ground, 50)
	height := s.between(0.12, 0.2)
	for _, c := range s.cells() {
		if (c.Row+c.Col)%2 == parity {
			s.Fill(s.font.Text(string(rune(s.count('1', '9'))), center(c).Moved(-0.35, -0.35), height), ink)
		}
	}
}

// A checkerStyle is how the pieces of both sides are made.
type checkerStyle struct {
	radius, rim, shadow, gloss float64
	grooves                    []float64 // radii, as shares of the piece's
	groove                     float64   // its opacity
	glint                      float64   // the opacity of the light on a groove's edge
	spot                       float64   // the opacity of a lamp's reflection
	ringed                     bool      // a line drawing: a small disc in a ring
	crown                      paint.Shape
	stacked                    bool // a king is two pieces high
}

func (s *scene) checkerStyle() checkerStyle {
	style := checkerStyle{
		radius: s.about(0.26, 0.39, 0.48),
		rim:    oneOf(s.sampler, 0, s.between(0.01, 0.05)),
		shadow: oneOf(s.sampler, 0, s.between(0.02, 0.08)),
		gloss:  oneOf(s.sampler, 0, s.between(0.1, 0.4)),
		groove: s.about(0.1, 0.3, 0.9),
		glint:  oneOf(s.sampler, 0, 0, s.between(0.3, 1)),
		spot:   oneOf(s.sampler, 0, 0, s.between(0.1, 0.6)),
		ringed: s.chance(0.2),
	}
	for range oneOf(s.sampler, 0, 0, 1, 2, 3) {
		style.grooves = append(style.grooves, s.between(0.3, 0.88))
	}
	ring := paint.Circle(paint.Point{}, s.between(0.4, 0.55))
	style.crown = oneOf(s.sampler, s.crown(), s.crown(), s.crown(),
		star(5, 0.55, 0.25).Turned(-math.Pi/2),
		s.font.Text("K", paint.Point{}, 0.75),
		ring.Without(ring.Placed(paint.Point{}, s.between(0.4, 0.7))))
	style.stacked = s.chance(0.1)
	return style
}

// sideColors returns two colours that can be told apart, each a common one or any.
func (s *scene) sideColors() [2]paint.Color {
	for {
		var sides [2]paint.Color
		for i := range sides {
			sides[i] = oneOf(s.sampler,
				paint.Grey(s.about(0, 25, 100)), s.near(paint.Hex(0xd02020), 60), s.near(paint.White, 40),
				s.near(paint.Hex(0xe0c8a0), 50), s.vivid(), s.anyColor())
		}
		if sides[0].Distance(sides[1]) > 80 {
			return sides
		}
	}
}

func (s *scene) checkers(ground paint.Color) {
	style := s.checkerStyle()
	sides := s.sideColors()
	if s.chance(0.15) && ground.Distance(sides[1]) > 80 { // black on black
		sides[0] = ground
	}
	gold := s.near(paint.Hex(0xffd21e), 50)
	s.Bodies = map[solver.Cell]paint.Color{}
	for _, c := range s.cells() {
		piece := s.Entries.Marks[c]
		if piece == 0 {
			continue
		}
		body := sides[(piece-checkers.BlackMan)/2]
		s.Bodies[c] = body
		at := center(c)
		king := piece == checkers.BlackKing || piece == checkers.WhiteKing
		if king && style.stacked {
			s.checker(style, at.Moved(0, 0.07), body.Mix(paint.Black, 0.25), ground)
			at = at.Moved(0, -0.07)
		}
		s.checker(style, at, body, ground)
		if s.chance(0.1) { // selected, or free to move
			ring := paint.Around(at, 2*style.radius+0.05, 2*style.radius+0.05)
			s.Fill(ring.Border(1, s.between(0.03, 0.07)), oneOf(s.sampler, paint.White, gold, s.vivid()))
		}
		if !king {
			continue
		}
		mark := gold
		if body.Distance(gold) < 130 || style.shadow > 0.06 {
			mark = body.Mix(opposite(body), 0.8)
		}
		s.Fill(style.crown.Placed(at, 1.25*style.radius), mark)
	}
}

func (s *scene) checker(style checkerStyle, at paint.Point, body, ground paint.Color) {
	ring := func(radius, width float64) paint.Shape {
		return paint.Circle(at, radius).Without(paint.Circle(at, radius-width))
	}
	if style.ringed {
		line := opposite(ground).Mix(ground, style.gloss)
		if s.chance(0.1) { // selected
			line = s.vivid()
		}
		s.Fill(ring(0.85*style.radius, 0.025), line)
		s.Fill(paint.Circle(at, 0.55*style.radius), line)
		s.Fill(paint.Circle(at, 0.55*style.radius-0.025), body)
		return
	}

	disc := paint.Circle(at, style.radius)
	s.Fill(disc.Moved(0, style.shadow), paint.Black.Alpha(5*style.shadow))
	top := at.Moved(-style.radius/2, -style.radius)
	foot := at.Moved(0, style.radius)
	s.Shade(disc, top, foot, body.Mix(paint.White, style.gloss), body.Mix(paint.Black, style.gloss))
	lamp := at.Moved(-0.3*style.radius, -0.35*style.radius)
	s.Fill(paint.Circle(lamp, (0.4-0.3*style.spot)*style.radius), paint.White.Alpha(style.spot))
	for _, share := range style.grooves {
		s.Fill(ring(share*style.radius, 0.025), opposite(body).Alpha(style.groove))
		for _, from := range []float64{0.3, 3.5} {
			lit := paint.Arc(at, share*style.radius, from, from+1.3)
			s.Fill(paint.Shape{lit}.Stroke(0.03), paint.White.Alpha(style.glint))
		}
	}
	switch {
	case body.Distance(ground) < 50: // it would not show without a rim
		s.Fill(ring(style.radius, max(style.rim, 0.025)), opposite(body).Alpha(0.15+style.groove))
	case style.rim > 0:
		s.Fill(ring(style.radius, style.rim), paint.Black.Alpha(0.3+style.groove))
	}
}

package render

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
)

// Hides reports whether something lies over a point of the board, given in cells.
func (p *Picture) Hides(at paint.Point) bool {
	return slices.ContainsFunc(p.covers, func(r paint.Rect) bool { return r.Contains(at) }) ||
		slices.ContainsFunc(p.glare, func(spot reflection) bool { return at.Sub(spot.at).Len() < spot.radius })
}

// Shows reports whether a point lies on the board, and not under a header, behind which anything might lie.
func (p *Picture) Shows(at paint.Point) bool { return p.shown.Contains(at) }

// cover now and then hides part of the board.
func (s *scene) cover() {
	switch draw := s.unit(); {
	case draw < 0.09:
		s.Photographed = true
		for range s.count(1, 2) {
			s.glare = append(s.glare, reflection{at: s.anyPoint(s.grid()), radius: s.between(0.4, 1.4)})
		}
	case draw < 0.16:
		s.popUp()
	case draw < 0.2:
		s.finger()
	case draw < 0.3:
		s.header()
	}
}

// popUp draws a message, a menu or a tip.
func (s *scene) popUp() {
	box := paint.Around(s.anyPoint(s.grid()), s.between(1.2, 4), s.between(1, 2.5))
	radius := s.about(0, 0.1, 0.3)
	s.Fill(box.Outset(0.04).Rounded(radius), paint.Black.Alpha(s.between(0, 0.3)))
	s.Fill(box.Rounded(radius), oneOf(s.sampler, s.card, s.near(s.card, 60), s.anyColor()))
	if s.chance(0.7) {
		s.prose(box.Inset(0.2), s.between(0.13, 0.3))
	}
	s.covers = append(s.covers, box)
}

// finger reaches in from below or from the right.
func (s *scene) finger() {
	tip := s.anyPoint(s.grid())
	width := s.between(1, 2)
	finger := oneOf(s.sampler, paint.RectAt(tip.X, tip.Y, width, 20), paint.RectAt(tip.X, tip.Y, 20, width))
	skin := paint.HSV(s.between(10, 30), s.between(0.25, 0.6), s.between(0.35, 0.95))
	s.Shade(finger.Rounded(width/2), tip, tip.Moved(width, width), skin, skin.Mix(paint.Black, 0.3))
	s.covers = append(s.covers, finger.Inset(0.08))
	s.Photographed = true
}

// header draws a bar that the board has scrolled under, at the top or at the bottom.
func (s *scene) header() {
	depth := oneOf(s.sampler, 1, s.between(0.4, 1.6))
	bar := s.page().Outset(0.1)
	if s.chance(0.7) {
		bar.Max.Y = depth
		s.shown.Min.Y = bar.Max.Y
	} else {
		bar.Min.Y = float64(s.rows) - depth
		s.shown.Max.Y = bar.Min.Y
	}
	s.Box(bar.Outset(s.about(0, 0.015, 0.04)), s.card.Mix(s.ink, s.between(0, 0.3)))
	s.Box(bar, oneOf(s.sampler, s.card, paint.White, s.anyColor()))
	if s.chance(0.4) {
		s.buttons(bar.Inset(0.2), s.count(2, 5), func(int) string { return s.words(1) })
	}
}

package render

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
)

// Zip is the painter of Zip boards.
var Zip = Painter{randomBoard: randomZip, paint: paintZip}

func randomZip(d sampler) (solver.Board, solver.Fill) {
	rows, cols := d.boardSize(4, 6, 12)
	tour := d.randomPath(rows, cols)
	board := blank(zip.Game, rows, cols).With(solver.At(tour[0]), 1)
	numbered := oneOf(d, d.between(0.03, 0.55), d.between(0.03, 0.55), d.between(0.02, 0.12))
	highest := min(len(tour), oneOf(d, 9, 20, 20, 30, 99))
	for _, c := range tour[1:] {
		if d.chance(numbered) {
			board = board.With(solver.At(c), d.count(1, highest))
		}
	}
	path := tour[:oneOf(d, 0, 0, d.count(2, len(tour)), d.count(2, len(tour)), len(tour))]
	walled := oneOf(d, 0, 0.1, 0.3, 0.45)
	for _, e := range solver.Edges(rows, cols) {
		a := slices.Index(path, e.A)
		b := slices.Index(path, e.B)
		crossed := min(a, b) >= 0 && (a-b == 1 || b-a == 1)
		if !crossed && d.chance(walled) {
			board = board.With(slotOf(e), zip.Wall)
		}
	}
	if len(path) == 0 {
		return board, solver.Fill{}
	}
	return board, solver.Fill{Paths: [][]solver.Cell{path}}
}

func paintZip(s *scene) {
	path := slices.Concat(s.Entries.Paths...)
	won := len(path) == s.rows*s.cols && s.chance(0.6)
	if len(path) == 0 && s.chance(0.85) {
		for _, c := range s.cells() {
			if s.given(c) == 1 {
				path = []solver.Cell{c}
			}
		}
	}

	s.Box(s.grid(), s.card.Mix(paint.White, s.about(0, 0, 0.05)))
	if s.chance(0.15) { // other apps tint the whole board
		s.Box(s.grid(), s.vivid().Alpha(s.between(0.1, 0.4)))
	}
	hue := s.between(0, 360) - 160
	drift := s.about(-90, 35, 90)
	saturation := s.about(0.55, 0.88, 1)
	colorAt := func(step int) paint.Color {
		return paint.HSV(hue+360+drift*float64(step)/float64(s.rows*s.cols), saturation, 0.92)
	}
	if !won {
		tint := oneOf(s.sampler, 0.28, s.between(0.1, 0.4), 0)
		for step, c := range path {
			s.Box(square(c), colorAt(step).Alpha(tint))
		}
		line := s.card.Mix(s.themed(0xa3a19c, 0xc2c7c1), s.about(0.25, 1, 1.5))
		width := s.about(0.008, 0.028, 0.045)
		s.gridLines(1, 1, width, line)
		s.frame(width*s.about(1, 1, 2), s.about(0, 0.4, 0.6), line)
	}
	width := s.about(0.25, 0.61, 0.85)
	for step, c := range path {
		s.Fill(stroke(width, center(path[max(step-1, 0)]), center(c)), colorAt(step))
	}

	ink := s.themed(0x070707, 0xebebeb)
	if s.chance(0.12) {
		ink = s.against(s.card, 100)
	}
	s.walls(oneOf(s.sampler, ink, ink, ink.Mix(s.card, s.between(0, 0.4))))
	if s.chance(0.1) {
		s.selectCell()
	}
	s.discs(ink)
	if won && s.chance(0.4) {
		s.sheen()
	}
}

// sheen draws the band of light that sweeps over a won board.
func (s *scene) sheen() {
	at := s.anyPoint(s.grid())
	light := paint.White.Alpha(s.between(0.3, 0.65))
	for _, width := range []float64{-s.between(0.3, 1), s.between(0.3, 1)} {
		band := paint.RectAt(min(at.X, at.X+width), 0, max(width, -width), float64(s.rows))
		s.Shade(band.Rounded(0), at, at.Moved(width, 0), light, light.Alpha(0))
	}
}

func (s *scene) walls(color paint.Color) {
	width := oneOf(s.sampler, s.about(0.08, 0.19, 0.27), s.between(0.04, 0.2), s.between(0.04, 0.09))
	radius := oneOf(s.sampler, 0, 0, 0.1)
	overshoot := oneOf(s.sampler, width/2, 0)
	for _, e := range solver.Edges(s.rows, s.cols) {
		if s.Board.Value(slotOf(e)) == zip.Wall {
			s.Fill(bar(e, width, overshoot).Rounded(radius), color)
		}
	}
}

func (s *scene) discs(color paint.Color) {
	across := s.about(0.48, 0.6, 0.82)
	write := s.lettering(across * s.about(0.33, 0.42, 0.54))
	digits := opposite(color)
	if s.chance(0.1) { // other sites draw the inverse
		color, digits = digits, color
	}
	rim := oneOf(s.sampler, 0, 0, 0, 0.025)
	for _, c := range s.cells() {
		if number := s.given(c); number != 0 {
			s.Fill(paint.Circle(center(c), across/2+rim), digits.Alpha(rim*40))
			s.Fill(paint.Circle(center(c), across/2), color)
			write(strconv.Itoa(number), center(c), digits)
		}
	}
}

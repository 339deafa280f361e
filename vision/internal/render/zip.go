package render

import (
	"slices"
	"strconv"

	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
	"puzzle-arena/vision/internal/canvas"
)

// Zip is the painter of Zip boards.
var Zip = Painter{scatter: scatterZip, paint: paintZip}

func scatterZip(d dice) (solver.Board, solver.Fill) {
	rows, cols := d.oblong(4, 6, 12)
	tour := d.tour(rows, cols)
	board := blank(zip.Game, rows, cols).With(solver.At(tour[0]), 1)
	numbered, highest := d.between(0.03, 0.55), min(len(tour), oneOf(d, 9, 20, 20, 30, 99))
	for _, c := range tour[1:] {
		if d.chance(numbered) {
			board = board.With(solver.At(c), d.count(1, highest))
		}
	}
	path := tour[:oneOf(d, 0, 0, d.count(2, len(tour)), d.count(2, len(tour)), len(tour))]
	walled := oneOf(d, 0, 0.1, 0.3, 0.45)
	for _, e := range solver.Edges(rows, cols) {
		a, b := slices.Index(path, e.A), slices.Index(path, e.B)
		if crossed := min(a, b) >= 0 && (a-b == 1 || b-a == 1); !crossed && d.chance(walled) {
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
	won := len(path) == s.rows*s.cols && s.chance(0.4)
	if len(path) == 0 && s.chance(0.85) {
		for _, c := range s.cells() {
			if s.given(c) == 1 {
				path = []solver.Cell{c}
			}
		}
	}
	s.Box(s.grid(), s.card.Toward(canvas.White, s.about(0, 0, 0.05)))
	hue, drift, saturation := s.between(0, 360)-160, s.about(-90, 35, 90), s.about(0.55, 0.88, 1)
	colorAt := func(step int) canvas.Color {
		return canvas.HSV(hue+360+drift*float64(step)/float64(s.rows*s.cols), saturation, 0.92)
	}
	if !won {
		tint := oneOf(s.dice, 0.28, s.between(0.1, 0.4), 0)
		for step, c := range path {
			s.Box(square(c), colorAt(step).Alpha(tint))
		}
		line, width := s.card.Toward(s.themed(0xa3a19c, 0xc2c7c1), s.about(0.25, 1, 1.5)), s.about(0.008, 0.028, 0.05)
		s.rule(1, 1, width, line)
		s.frame(width*s.about(1, 1, 2), s.about(0, 0.4, 0.6), line)
	}
	width := s.about(0.25, 0.61, 0.7)
	for step, c := range path {
		s.Fill(canvas.Line(width, centre(path[max(step-1, 0)]), centre(c)), colorAt(step))
	}
	ink := s.themed(0x070707, 0xebebeb)
	if s.chance(0.12) {
		ink = s.against(s.card, 100)
	}
	s.walls(oneOf(s.dice, ink, ink, ink.Toward(s.card, s.between(0, 0.4))))
	if s.chance(0.1) {
		s.selectCell()
	}
	s.discs(ink)
}

func (s *scene) walls(color canvas.Color) {
	width, radius := s.about(0.08, 0.19, 0.27), oneOf(s.dice, 0, 0, 0.1)
	overshoot := oneOf(s.dice, width/2, 0)
	for _, e := range solver.Edges(s.rows, s.cols) {
		if s.Board.Value(slotOf(e)) == zip.Wall {
			s.Fill(bar(e, width, overshoot).Rounded(radius), color)
		}
	}
}

func (s *scene) discs(color canvas.Color) {
	across := s.about(0.48, 0.6, 0.82)
	write, digits := s.lettering(across*s.about(0.33, 0.42, 0.54)), color.Opposite()
	if s.chance(0.1) { // other sites draw the inverse
		color, digits = digits, color
	}
	rim := oneOf(s.dice, 0, 0, 0, 0.025)
	for _, c := range s.cells() {
		if number := s.given(c); number != 0 {
			s.Fill(canvas.Disc(centre(c), across/2+rim), digits.Alpha(rim*40))
			s.Fill(canvas.Disc(centre(c), across/2), color)
			write(strconv.Itoa(number), centre(c), digits)
		}
	}
}

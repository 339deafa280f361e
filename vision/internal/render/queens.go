package render

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/vision/internal/canvas"
)

// Queens is the painter of Queens boards.
var Queens = Painter{scatter: scatterQueens, paint: paintQueens}

func scatterQueens(d dice) (solver.Board, solver.Fill) {
	side := int(d.about(4, 8.5, 14))
	cells := solver.Cells(side, side)
	regions := map[solver.Cell]int{}
	var grown []solver.Cell
	for region, i := range d.Perm(len(cells))[:side+d.count(0, 3)] {
		regions[cells[i]], grown = region%side, append(grown, cells[i])
	}
	for len(grown) < len(cells) {
		from := grown[len(grown)-1]
		if d.chance(0.5) {
			from = grown[d.IntN(len(grown))]
		}
		to := from.Neighbours()[d.IntN(4)]
		if _, taken := regions[to]; !taken && to.In(side, side) {
			regions[to], grown = regions[from], append(grown, to)
		}
	}
	board, entries := blank(queens.Game, side, side), solver.Fill{}.Clone()
	crowns, crosses := oneOf(d, 0, 0.1, 0.25), oneOf(d, 0, 0.3, 1)
	for _, c := range cells {
		board = board.With(solver.At(c), regions[c])
		if d.chance(crowns) {
			entries.Marks[c] = queens.Queen
		} else if d.chance(crosses) {
			entries.Marks[c] = queens.Cross
		}
	}
	return board, entries
}

func paintQueens(s *scene) {
	palette := s.regionColors()
	for _, c := range s.cells() {
		s.Box(square(c).Grown(0.01), palette[s.given(c)])
	}
	for range oneOf(s.dice, 0, 1, 4) {
		s.Box(square(s.anyCell()), canvas.Black.Alpha(s.about(0.1, 0.2, 0.28))) // hovered
	}
	if s.chance(0.12) {
		s.alarm()
	}
	line := canvas.Grey(s.about(0, 0, 70))
	if s.chance(0.06) {
		line = s.card
	}
	thin := s.about(0.006, 0.02, 0.05)
	thick := thin + s.about(0.015, 0.05, 0.1)
	s.rule(1, 1, thin, line.Alpha(oneOf(s.dice, 1, 1, s.between(0.2, 1))))
	if s.chance(0.85) {
		for _, e := range solver.Edges(s.rows, s.cols) {
			if s.given(e.A) != s.given(e.B) {
				s.Box(bar(e, thick, thick/2), line)
			}
		}
	}
	s.crownsAndCrosses()
	if s.chance(0.2) {
		s.dimForHint()
	}
	s.frame(s.about(0.02, 0.09, 0.15), s.about(0, 0.15, 0.25), line)
}

func (s *scene) regionColors() []canvas.Color {
	var palette []canvas.Color
	if s.chance(0.7) {
		for _, rgb := range []uint32{0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff7b60, 0xe6f388, 0xb9b29e, 0xdfa0bf, 0xa3d2d8, 0x62efea} {
			palette = append(palette, s.near(canvas.Hex(rgb), s.about(0, 0, 16)))
		}
	}
	saturation, value := s.between(0.35, 0.8), s.between(0.55, 0.85)
	for try := 0.0; len(palette) < s.rows; try++ {
		color := canvas.HSV(137.5*try+s.spread(60), s.between(0.08, saturation), s.between(value, 1))
		if !slices.ContainsFunc(palette, func(c canvas.Color) bool { return c.Distance(color) < 40-try/10 }) {
			palette = append(palette, color)
		}
	}
	return palette
}

func (s *scene) crownsAndCrosses() {
	crown, size := s.crown(), s.about(0.36, 0.54, 0.78)
	fill, rim, rimWidth := canvas.Grey(s.about(0, 10, 50)), canvas.Black, 0.0
	if s.chance(0.35) {
		fill = oneOf(s.dice, s.near(canvas.Hex(0xffc933), 40), s.near(canvas.Hex(0xffc933), 40), canvas.White, canvas.Hex(0xcb112d))
		rim, rimWidth = oneOf(s.dice, canvas.Hex(0xb67100), canvas.Hex(0x5b3a00)), s.between(0.01, 0.035)
	}
	crossSize, stroke, opacity := s.about(0.09, 0.13, 0.4), s.about(0.015, 0.028, 0.06), s.about(0.45, 0.7, 1)
	dots, down := s.chance(0.08), s.spread(0.04)
	for _, c := range s.cells() {
		switch at := centre(c).Plus(0, down); {
		case s.Entries.Marks[c] == queens.Queen:
			s.rimmed(crown.Placed(at, size, size, 0), fill, rim, rimWidth)
		case s.Entries.Marks[c] == queens.Cross && dots:
			s.Fill(canvas.Disc(at, 2*stroke+0.02), canvas.Black.Alpha(opacity))
		case s.Entries.Marks[c] == queens.Cross:
			s.Fill(cross(at, crossSize, stroke), canvas.Black.Alpha(opacity))
		}
	}
}

// crown returns a crown about 1 wide, centred on (0, 0).
func (s *scene) crown() canvas.Shape {
	points, foot, ball := oneOf(s.dice, 5, 5, 3), s.between(0.28, 0.42), s.about(0, 0.06, 0.09)
	top, valley, droop := s.between(-0.46, -0.3), s.between(-0.15, 0.08), s.between(0, 0.7)
	body := []canvas.Point{{X: foot, Y: 0.25}, {X: -foot, Y: 0.25}}
	var balls canvas.Shape
	for i := range points {
		x := 0.9*float64(i)/float64(points-1) - 0.45
		if i > 0 {
			body = append(body, canvas.Pt(0.85*(x-0.45/float64(points-1)), valley))
		}
		tip := canvas.Pt(x, top+droop*x*x)
		body, balls = append(body, tip), append(balls, canvas.Disc(tip, ball)...)
	}
	base := canvas.At(-foot, 0.25+s.about(0, 0.06, 0.08), 2*foot, 0.11).Rounded(0.03)
	return slices.Concat(canvas.Shape{body}, balls, base)
}

// dimForHint darkens all but a few cells, and stripes some of those.
func (s *scene) dimForHint() {
	shade, lit := canvas.Black.Alpha(s.about(0.4, 0.6, 0.68)), s.between(0.05, 0.3)
	period, pale := s.about(0.15, 0.25, 0.4), canvas.White.Alpha(s.between(0.35, 0.8))
	for _, c := range s.cells() {
		if !s.chance(lit) {
			s.Box(square(c), shade)
		} else if s.chance(0.6) {
			s.stripe(square(c).Grown(-0.03), period, s.between(0.25, 0.5), pale)
		}
	}
}

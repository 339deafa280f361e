package render

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

// Queens is the painter of Queens boards.
var Queens = Painter{randomBoard: randomQueens, paint: paintQueens}

// growRegions spreads regions over a board from a few random cells. A region may come in two pieces.
func (d sampler) growRegions(side int) map[solver.Cell]int {
	cells := solver.Cells(side, side)
	regions := map[solver.Cell]int{}
	var grown []solver.Cell
	order := d.Perm(len(cells))
	for region, i := range order[:side+d.count(0, 3)] {
		regions[cells[i]] = region % side
		grown = append(grown, cells[i])
	}
	for len(grown) < len(cells) {
		from := grown[len(grown)-1]
		if d.chance(0.5) {
			from = grown[d.IntN(len(grown))]
		}
		to := from.Neighbours()[d.IntN(4)]
		if _, taken := regions[to]; !taken && to.In(side, side) {
			regions[to] = regions[from]
			grown = append(grown, to)
		}
	}
	return regions
}

func randomQueens(d sampler) (solver.Board, solver.Fill) {
	side := int(d.about(4, 8.5, 14))
	regions := d.growRegions(side)
	board := blank(queens.Game, side, side)
	entries := solver.Fill{}.Clone()
	crowns := oneOf(d, 0, 0, 0.1, 0.25)
	crosses := oneOf(d, 0, 0, 0.3, 1)
	for _, c := range solver.Cells(side, side) {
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
	s.leansOnColor = true
	palette := s.regionColors()
	for _, c := range s.cells() {
		s.Box(square(c).Outset(0.01), palette[s.given(c)])
	}
	faded := s.chance(0.12) // other apps' dark and pale themes
	if faded {
		s.Box(s.grid(), s.card.Alpha(s.between(0.15, 0.5)))
	}
	if faded && s.dark {
		s.Box(s.grid(), paint.Black.Alpha(s.between(0.4, 0.75)))
	}
	for range oneOf(s.sampler, 0, 1, 4) {
		s.Box(square(s.anyCell()), paint.Black.Alpha(s.about(0.1, 0.2, 0.28))) // hovered
	}
	if s.chance(0.12) {
		s.alarm()
	}
	line := paint.Grey(s.about(0, 0, 70))
	if s.chance(0.08) || faded && s.chance(0.8) {
		line = oneOf(s.sampler, s.card, paint.Grey(s.between(110, 255)), paint.Grey(s.between(110, 200)))
	}
	thin := s.about(0.006, 0.03, 0.08)
	thick := thin + s.about(0.012, 0.035, 0.1)
	opacity := oneOf(s.sampler, 1, 1, s.between(0.2, 1))
	if faded {
		opacity = s.scale(0.12, 1)
	}
	s.gridLines(1, 1, thin, line.Alpha(opacity))
	if s.chance(0.85) && (!faded || s.chance(0.7)) {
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

var usualRegionColors = paint.Hexes(
	0xbba3e2, 0xffc992, 0x96beff, 0xb3dfa0, 0xdfdfdf, 0xff7b60, 0xe6f388, 0xb9b29e, 0xdfa0bf, 0xa3d2d8, 0x62efea)

func (s *scene) regionColors() []paint.Color {
	var palette []paint.Color
	if s.chance(0.7) {
		for _, color := range usualRegionColors {
			palette = append(palette, s.near(color, s.about(0, 0, 16)))
		}
	}
	const goldenAngle = 137.5 // steps of it spread any number of hues evenly
	saturation := s.between(0.35, 0.8)
	value := s.between(0.55, 0.85)
	for try := 0.0; len(palette) < s.rows; try++ {
		color := paint.HSV(goldenAngle*try+s.spread(60), s.between(0.08, saturation), s.between(value, 1))
		apart := 40 - try/10 // less is asked with each try, so that the search ends
		if !slices.ContainsFunc(palette, func(c paint.Color) bool { return c.Distance(color) < apart }) {
			palette = append(palette, color)
		}
	}
	return palette
}

func (s *scene) crownsAndCrosses() {
	crown := s.crown()
	size := s.about(0.36, 0.54, 0.78)
	fill := paint.Grey(s.about(0, 10, 50))
	rim := paint.Black
	rimWidth := 0.0
	if s.chance(0.35) {
		gold := paint.Hex(0xffc933)
		fill = oneOf(s.sampler, s.near(gold, 40), s.near(gold, 40), paint.White, paint.Hex(0xcb112d))
		rim = oneOf(s.sampler, paint.Hex(0xb67100), paint.Hex(0x5b3a00))
		rimWidth = s.between(0.01, 0.035)
	}
	crossSize := s.about(0.09, 0.13, 0.4)
	pen := s.about(0.015, 0.028, 0.06)
	opacity := s.about(0.45, 0.7, 1)
	dots := s.chance(0.08)
	down := s.spread(0.04)

	queen := rimmed(crown, size, rimWidth)
	cross := paint.Cross(paint.Point{}, crossSize/2).Stroke(pen)
	for _, c := range s.cells() {
		at := center(c).Moved(0, down)
		switch {
		case s.Entries.Marks[c] == queens.Queen:
			s.drawIcon(queen, at, fill, rim)
		case s.Entries.Marks[c] == queens.Cross && dots:
			s.Fill(paint.Circle(at, 2*pen+0.02), paint.Black.Alpha(opacity))
		case s.Entries.Marks[c] == queens.Cross:
			s.Placed(at, 1).Fill(cross, paint.Black.Alpha(opacity))
		}
	}
}

// crown returns a crown about 1 wide, centred on (0, 0).
func (s *scene) crown() paint.Shape {
	points := oneOf(s.sampler, 5, 5, 3)
	foot := s.between(0.28, 0.42)
	ball := s.about(0, 0.06, 0.09)
	top := s.between(-0.46, -0.3)
	valley := s.between(-0.15, 0.08)
	droop := s.between(0, 0.7)
	body := []paint.Point{{X: foot, Y: 0.25}, {X: -foot, Y: 0.25}}
	var balls paint.Shape
	for i := range points {
		x := 0.9*float64(i)/float64(points-1) - 0.45
		if i > 0 {
			body = append(body, paint.Pt(0.85*(x-0.45/float64(points-1)), valley))
		}
		tip := paint.Pt(x, top+droop*x*x)
		body = append(body, tip)
		balls = append(balls, paint.Circle(tip, ball)...)
	}
	base := paint.RectAt(-foot, 0.25+s.about(0, 0.06, 0.08), 2*foot, 0.11).Rounded(0.03)
	return slices.Concat(paint.Polygon(body...), balls, base)
}

// dimForHint darkens all but a few cells, and stripes some of those.
func (s *scene) dimForHint() {
	shade := paint.Black.Alpha(s.about(0.4, 0.6, 0.68))
	lit := s.between(0.05, 0.3)
	period := s.about(0.15, 0.25, 0.4)
	pale := paint.White.Alpha(s.between(0.35, 0.8))
	for _, c := range s.cells() {
		if !s.chance(lit) {
			s.Box(square(c), shade)
		} else if s.chance(0.6) {
			s.stripe(square(c).Inset(0.03), period, s.between(0.25, 0.5), pale)
		}
	}
}

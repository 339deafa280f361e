package render

import (
	"math"
	"strconv"

	"puzzle-arena/internal/marks/paint"
)

// paintPaperSudoku has none of an app's selections and pencil marks. The entries are in pen.
func paintPaperSudoku(s *scene) {
	s.setTheme(false)
	s.ink = s.ink.Mix(paint.Black, 0.5)
	s.Printed = true
	s.Photographed = s.chance(0.93)
	if s.chance(0.35) {
		s.overleaf()
	}
	shade := oneOf(s.sampler, s.ink, s.vivid()).Alpha(s.between(0.08, 0.3))
	boxRows := s.rows / 3
	shadedBoxes := s.chance(0.2)
	for _, c := range s.cells() {
		if shadedBoxes && (c.Row/boxRows+c.Col/3)%2 == 1 {
			s.Box(square(c), shade)
		}
	}
	for range oneOf(s.sampler, 0, 0, 0, 3) { // cells for a prize
		s.Box(square(s.anyCell()), s.vivid().Alpha(s.between(0.2, 0.5)))
	}

	colored := s.vivid().Mix(paint.Black, s.between(0, 0.3))
	if lightness(colored) > 110 {
		colored = paint.Hex(0xe03030)
	}
	line := oneOf(s.sampler, s.ink, s.ink, s.ink, s.ink, colored)
	thin := s.between(0.012, 0.04)
	thick := thin + s.between(0.01, 0.06)
	s.gridLines(1, 1, thin, line.Alpha(s.between(0.35, 1)))
	s.gridLines(boxRows, 3, thick, line)
	s.frame(thick, 0, line)

	s.printDigits(oneOf(s.sampler, s.ink, s.ink, s.ink, colored))
	s.writeDigits()
}

// overleaf lets the other side of the page show through.
func (s *scene) overleaf() {
	height := s.scale(0.15, 0.6)
	ink := s.ink.Alpha(s.between(0.03, 0.13))
	for range s.count(4, 12) {
		at := s.anyPoint(s.grid())
		s.Fill(s.font.Text(s.words(3), paint.Point{}, height).Stretched(-1, 1).Placed(at, 1), ink)
	}
	for range s.count(0, 3) {
		s.Box(paint.Around(s.anyPoint(s.grid()), s.scale(0.5, 5), s.scale(0.5, 5)), ink)
	}
}

func (s *scene) printDigits(ink paint.Color) {
	write := s.lettering(s.about(0.33, 0.48, 0.7))
	for _, c := range s.cells() {
		if digit := s.given(c); digit != 0 {
			write(strconv.Itoa(digit), center(c).Moved(s.spread(0.03), s.spread(0.03)), ink)
		}
	}
}

// penStrokes holds the ways to write each digit from 1, as paths that are 100 high, around the origin.
var penStrokes = [9][]string{
	{"M2 -50L-2 50", "M-25 -15L5 -50L0 50", "M-18 -30L3 -50L0 50M-22 50L22 50"},
	{"M-28 -28C-20 -60 35 -58 26 -18C20 5 -15 30 -30 48L32 46", "M-25 -35C30 -80 40 10 -20 48C-50 45 -20 10 32 48"},
	{"M-25 -40C30 -70 45 -10 -8 -3C50 -5 35 70 -28 40", "M-25 -48L25 -48L-8 -8C50 -10 35 70 -28 40"},
	{"M-15 -50L-30 12L32 10M14 -25L12 50", "M14 50L15 -50L-32 18L34 18", "M-25 -50L-27 0L22 0M22 -50L20 50"},
	{"M28 -50L-18 -48L-24 -5C45 -30 45 70 -28 42", "M-18 -48L-22 -8C45 -10 35 70 -28 38M-15 -42L32 -52"},
	{"M20 -50C-40 -30 -40 55 2 50C45 40 30 -20 -24 15", "M10 -52C-35 0 -35 50 0 50C40 40 25 -10 -12 40"},
	{"M-30 -48L28 -48L-8 50", "M-30 -48L26 -48L-4 50M-18 2L32 0", "M-28 -30L-28 -48L26 -48L5 50"},
	{"M22 -38C-10 -70 -50 -25 0 -3C55 25 10 70 -20 42C-40 15 25 -10 24 -42"},
	{"M24 -38C-20 -75 -55 5 0 -3C15 -8 22 -25 24 -42L16 50", "M24 -38C-20 -75 -55 15 22 -10C30 40 5 60 -26 42"},
}

// writeDigits enters the player's digits by hand: no two are alike.
func (s *scene) writeDigits() {
	ink := oneOf(s.sampler, s.near(paint.Hex(0x1c2f96), 50), s.ink, paint.Grey(s.between(40, 90)), paint.Hex(0xc02030))
	height := s.between(0.42, 0.72)
	pen := s.between(0.04, 0.07) // any finer would vanish out of focus
	slant := s.about(-0.15, 0.1, 0.35)
	for _, c := range s.cells() {
		digit := s.Entries.Marks[c]
		if digit == 0 {
			continue
		}
		strokes := s.wobbled(paint.Path(oneOf(s.sampler, penStrokes[digit-1]...)).Placed(paint.Point{}, 0.01), slant)
		strokes = strokes.Stretched(s.between(0.75, 1.25), 1).Turned(s.spread(0.12))
		at := center(c).Moved(s.spread(0.1), s.spread(0.08))
		s.Fill(strokes.Placed(at, height*s.between(0.85, 1.15)).Stroke(pen), ink)
	}
}

// wobbled slants a shape of about unit size, and bends it by two slow waves.
func (s *scene) wobbled(shape paint.Shape, slant float64) paint.Shape {
	acrossPhase := s.spread(math.Pi)
	downPhase := s.spread(math.Pi)
	depth := s.between(0.02, 0.07)
	for _, line := range shape {
		for i, p := range line {
			line[i] = p.Moved(depth*math.Sin(6*p.Y+acrossPhase)-slant*p.Y, depth*math.Sin(6*p.X+downPhase))
		}
	}
	return shape
}

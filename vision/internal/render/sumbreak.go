package render

import (
	"math"
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
)

// Sumbreak is the painter of Sumbreak boards, as squares and as circles. It works from
// descriptions of the game and not from pictures, so it strays far from what they say.
var Sumbreak = Painter{randomBoard: randomSumbreak, paint: paintSumbreak}

func randomSumbreak(d sampler) (solver.Board, solver.Fill) {
	side := oneOf(d, 3, 3, 4, 4, 5)
	empty, _ := sumbreak.Blank(side, side) // it has these sizes
	var board solver.Board = empty
	filled := oneOf(d, 1, 1, 0.9, d.between(0.4, 1), d.between(0.15, 0.8))
	special := oneOf(d, 0, 0.1, 0.2, 0.35)
	irregular := oneOf(d, 0, 0, 0.15, 0.8) // a +N or a ×3 leads to any number
	doublings := oneOf(d, 4, 7, 9, 10, 12)
	for _, c := range solver.Cells(side, side) {
		tile := sumbreak.Tile{Sign: sumbreak.Number, N: 1 << d.count(0, doublings)}
		switch {
		case !d.chance(filled):
			continue
		case d.chance(special):
			tile = d.specialTile()
		case d.chance(irregular):
			tile.N = int64(oneOf(d, d.count(1, 9), d.count(10, 99), d.count(10, 99), int(d.scale(100, 3000))))
		}
		value, _ := tile.Value()
		board = board.With(solver.At(c), value)
	}
	return board, solver.Fill{}
}

func (d sampler) specialTile() sumbreak.Tile {
	if d.chance(0.55) {
		return sumbreak.Tile{Sign: sumbreak.Times, N: int64(oneOf(d, 2, 2, 4, 4, 3, 8, d.count(2, 16)))}
	}
	return sumbreak.Tile{Sign: sumbreak.Plus, N: int64(oneOf(d, d.count(1, 4), d.count(1, 9), d.count(1, 64)))}
}

// tileColors are those of a tile and of its digits.
type tileColors struct{ fill, ink paint.Color }

// knownTileColors holds the colours that have been reported, by a number's doublings:
// fill and digits on a light page, and then on a dark one.
var knownTileColors = map[int][]paint.Color{
	0: paint.Hexes(0x98A4FF, 0x2C3689, 0x403899, 0xD4CCFF),
	1: paint.Hexes(0x67C3FF, 0x004D7F, 0x355181, 0xCBE6FF),
	2: paint.Hexes(0x36DBFF, 0x005D71, 0x406D7F, 0xC8F1FF),
	4: paint.Hexes(0xA3F19A, 0x127207, 0x4D7343, 0xD8F6D4),
	5: paint.Hexes(0xDAE471, 0x5F6600, 0x697136, 0xF0F7BF),
	6: paint.Hexes(0xF5D45F, 0x6E5C00, 0x796B2E, 0xFFF1B5),
	7: paint.Hexes(0xFFB561, 0x7C4200, 0x7E5F29, 0xFFE2B5),
}

// A sumbreakStyle holds the choices that all tiles of a board share.
type sumbreakStyle struct {
	*scene
	circles bool
	deep    bool // dark tiles with light digits
	numbers []tileColors
	special map[sumbreak.Sign]tileColors
	hollow  paint.Color // of an empty cell

	side, radius      float64 // of a square
	smallest, largest float64 // circles, across
	growth            float64 // of a circle, for each doubling
	dot               float64 // the radius of an empty cell among circles
	shadow            float64
	emblem            paint.Shape // behind a special tile's text
	scallops          int

	height, width float64 // of the digits
	swell         float64 // of their height, for each doubling
	bold, footed  bool
	offset        paint.Point
	signSize      float64 // against a digit
	signPen       float64
	letterX       bool
}

func paintSumbreak(s *scene) {
	style := sumbreakStyle{scene: s, circles: s.chance(0.5)}
	style.chooseColors()
	style.chooseShapes()
	style.chooseDigits()
	tiles, _ := s.Board.(sumbreak.Puzzle).After(s.Entries)
	for _, c := range s.cells() {
		style.drawTile(c, tiles[c])
	}
	if s.chance(0.2) {
		style.selectTile(s.anyCell())
	}
}

func (s *sumbreakStyle) chooseColors() {
	const doublings = 14
	s.deep = s.dark && s.chance(0.75) || s.chance(0.04)
	known := s.chance(0.7)
	stray := s.about(0, 0, 50)
	firstHue, hueStep := 233.0, -29.0
	if !known {
		firstHue = s.between(0, 360)
		hueStep = oneOf(s.sampler, -1.0, 1) * s.between(22, 70)
	}
	for i := range doublings {
		colors := s.colorsOfHue(firstHue + hueStep*float64(i) + s.spread(20))
		if reported := knownTileColors[i]; known && reported != nil {
			if s.deep {
				reported = reported[2:]
			}
			colors = tileColors{fill: s.near(reported[0], stray), ink: s.near(reported[1], stray)}
		}
		s.numbers = append(s.numbers, colors)
	}

	s.special = map[sumbreak.Sign]tileColors{}
	for _, sign := range []sumbreak.Sign{sumbreak.Times, sumbreak.Plus} {
		s.special[sign] = s.colorsOfHue(oneOf(s.sampler, 277, 277, s.between(0, 360)))
	}
	s.hollow = oneOf(s.sampler, s.themed(0xE9E2DC, 0x38434F), s.card.Mix(s.ink, s.between(0.05, 0.22)))
}

func (s *sumbreakStyle) colorsOfHue(hue float64) tileColors {
	hue = math.Mod(hue+3600, 360)
	if s.deep {
		fill := paint.HSV(hue, s.about(0.35, 0.55, 0.75), s.about(0.38, 0.5, 0.68))
		return tileColors{fill: fill, ink: paint.HSV(hue, s.about(0, 0.2, 0.3), 1)}
	}
	fill := paint.HSV(hue, s.about(0.28, 0.45, 0.75), s.about(0.86, 1, 1))
	return tileColors{fill: fill, ink: paint.HSV(hue, s.about(0.3, 0.8, 1), s.about(0.1, 0.4, 0.48))}
}

func (s *sumbreakStyle) chooseShapes() {
	s.side = s.about(0.8, 0.9, 0.96)
	s.radius = s.about(0.02, 0.07, 0.22)
	s.smallest = s.about(0.32, 0.4, 0.56)
	s.largest = s.about(0.8, 0.9, 0.98)
	s.growth = s.about(0.045, 0.075, 0.1)
	s.dot = s.about(0.04, 0.1, 0.17)
	s.shadow = oneOf(s.sampler, 0, 0, 0, s.between(0.01, 0.04))
	s.scallops = oneOf(s.sampler, 12, s.count(6, 18), s.count(6, 18))
	diamond := star(2, 1, 1)
	rounded := paint.Around(paint.Point{}, 1.55, 1.55).Rounded(0.25).Turned(math.Pi / 4)
	emblem := oneOf(s.sampler, diamond, rounded, rounded, star(s.count(4, 8), 1, 0.7), paint.Circle(paint.Point{}, 0.9))
	s.emblem = emblem.Placed(paint.Point{}, s.about(0.2, 0.34, 0.44))
}

func (s *sumbreakStyle) chooseDigits() {
	s.height = oneOf(s.sampler, 0.17, s.scale(0.095, 0.2), s.scale(0.095, 0.2), s.scale(0.13, 0.29))
	s.width = s.about(0.85, 1, 1.2)
	if s.circles && s.chance(0.2) {
		s.swell = s.between(0, 0.012)
	}
	s.bold = s.chance(0.25)
	s.footed = s.chance(0.25)
	s.offset = paint.Pt(s.about(-0.01, 0, 0.01), s.about(-0.025, 0, 0.03))
	s.signSize = s.about(0.45, 0.6, 0.9)
	s.signPen = s.about(0.08, 0.13, 0.2)
	s.letterX = s.chance(0.25)
}

func doublingsOf(tile sumbreak.Tile) float64 { return math.Log2(float64(tile.N)) }

// across returns the width of a tile.
func (s *sumbreakStyle) across(tile sumbreak.Tile) float64 {
	switch {
	case !s.circles:
		return s.side
	case tile.Sign == sumbreak.Empty:
		return 2 * s.dot
	case tile.IsSpecial():
		return s.smallest + 2*s.growth
	}
	return min(s.smallest+s.growth*doublingsOf(tile), s.largest)
}

// outline returns a tile's shape round the origin, grown by a margin.
func (s *sumbreakStyle) outline(tile sumbreak.Tile, margin float64) paint.Shape {
	across := s.across(tile) + 2*margin
	if !s.circles {
		return paint.Around(paint.Point{}, across, across).Rounded(s.radius + margin)
	}
	if !tile.IsSpecial() {
		return paint.Circle(paint.Point{}, across/2)
	}
	lobe := min(math.Pi/float64(s.scallops), 0.3) * across / 2
	disc := paint.Circle(paint.Point{}, across/2-lobe/2)
	for i := range s.scallops {
		angle := 2 * math.Pi * float64(i) / float64(s.scallops)
		disc = append(disc, paint.Circle(paint.Polar(across/2-lobe, angle), lobe)...)
	}
	return disc
}

func (s *sumbreakStyle) drawTile(c solver.Cell, tile sumbreak.Tile) {
	canvas := s.Placed(center(c), 1)
	outline := s.outline(tile, 0)
	if tile.Sign == sumbreak.Empty {
		canvas.Fill(outline, s.hollow)
		return
	}

	colors := s.special[tile.Sign]
	if !tile.IsSpecial() {
		colors = s.numbers[int(doublingsOf(tile))]
	}
	if s.shadow > 0 {
		canvas.Fill(outline.Moved(0, s.shadow), colors.fill.Mix(paint.Black, 0.4).Alpha(0.5))
	}
	canvas.Fill(outline, colors.fill)
	if tile.IsSpecial() && s.chance(0.85) && (!s.circles || s.chance(0.3)) {
		lighter := colors.fill.Mix(paint.White, 0.4)
		if s.deep {
			lighter = colors.fill.Mix(paint.White, 0.15)
		}
		canvas.Fill(s.emblem.Placed(paint.Point{}, s.across(tile)), lighter)
	}

	text := s.text(tile)
	height := s.height + s.swell*doublingsOf(tile)
	height = min(height, 0.78*s.across(tile)/text.Bounds().Width(), 0.55*s.across(tile))
	text = text.Placed(s.offset, height)
	canvas.Fill(text, colors.ink)
	if s.bold {
		canvas.Fill(text.Moved(0.06*height, 0.02*height), colors.ink)
	}
}

// text returns what is written on a tile, round the origin, in digits that are 1 high.
func (s *sumbreakStyle) text(tile sumbreak.Tile) paint.Shape {
	digits := strconv.FormatInt(tile.N, 10)
	shape := s.font.Text(digits, paint.Point{}, 1)
	if s.footed && digits == "1" { // which few of the fonts have
		shape = append(shape, s.font.Text("_", paint.Point{}, 1).Stretched(0.8, 1.4).Moved(0.04, -0.46)...)
	}
	shape = shape.Stretched(s.width, 1)
	if !tile.IsSpecial() {
		return shape
	}

	sign := paint.Cross(paint.Point{}, s.signSize/2).Stroke(s.signPen)
	switch {
	case tile.Sign == sumbreak.Plus && s.letterX:
		sign = s.font.Text("+", paint.Point{}, 1)
	case tile.Sign == sumbreak.Plus:
		sign = paint.Cross(paint.Point{}, s.signSize/2.5).Turned(math.Pi / 4).Stroke(s.signPen)
	case s.letterX:
		sign = s.font.Text("x", paint.Point{}, 1)
	}
	gap := s.between(0.05, 0.3)
	sign = sign.Moved(shape.Bounds().Min.X-gap-sign.Bounds().Max.X, s.about(-0.05, 0, 0.2))
	both := slices.Concat(sign, shape)
	return both.Moved(-both.Bounds().Center().X, 0)
}

// selectTile marks a tile as a first tap or a hint might.
func (s *sumbreakStyle) selectTile(c solver.Cell) {
	canvas := s.Placed(center(c), 1)
	outline := s.outline(sumbreak.Tile{Sign: sumbreak.Number, N: int64(max(min(s.given(c), 128), 1))}, s.spread(0.03))
	color := oneOf(s.sampler, s.ink, s.vivid(), paint.White)
	if s.chance(0.3) {
		canvas.Fill(outline, color.Alpha(s.between(0.1, 0.3)))
		return
	}
	canvas.Stroke(outline, s.between(0.015, 0.05), color)
}

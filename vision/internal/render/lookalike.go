package render

import (
	"math"
	"math/rand/v2"
	"strconv"

	"puzzle-arena/internal/marks/paint"
)

// Lookalike draws a page with numbered tiles that are no puzzle of ours: a 2048, a keypad, a calendar or icons.
// Its cells are so many rows and columns.
func (k *Kit) Lookalike(rng *rand.Rand, layout Layout) (picture *Picture, rows, cols int) {
	d := sampler{rng}
	var paintIt func(*scene)
	switch draw := d.unit(); {
	case draw < 0.4:
		paintIt = paint2048
		rows = oneOf(d, 4, 4, 4, 3, 5)
		cols = rows
	case draw < 0.7:
		paintIt = paintKeypad
		rows = d.count(3, 6)
		cols = d.count(3, 5)
	case draw < 0.87:
		paintIt = paintMonth
		rows = d.count(4, 6)
		cols = oneOf(d, 7, 7, 5, 4)
	default:
		paintIt = paintIcons
		rows = d.count(3, 6)
		cols = d.count(3, 5)
	}
	s := k.randomScene(d, rows, cols, layout)
	paintIt(s)
	s.surround()
	s.degrade()
	return s.Picture, rows, cols
}

// colors2048 are those of its usual tiles, from 2 up.
var colors2048 = paint.Hexes(
	0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F, 0xEDC22E)

// paint2048 draws tiles with large digits on a tray, in the usual colours or in a theme's.
func paint2048(s *scene) {
	usual := s.chance(0.65)
	tray := s.near(oneOf(s.sampler, paint.Hex(0xBBADA0), paint.Hex(0x9C8B7C)), 20)
	if !usual || s.dark && s.chance(0.6) {
		tray = s.near(s.card.Mix(s.ink, s.between(0.15, 0.6)), 40)
	}
	gap := s.between(0.03, 0.08)
	radius := s.about(0, 0.04, 0.15)
	if !usual || s.chance(0.9) {
		s.Fill(s.grid().Outset(gap).Rounded(radius), tray)
	}

	hue, hueStep := s.between(0, 360), s.spread(40)
	hollow := tray.Mix(oneOf(s.sampler, paint.White, paint.White, paint.Black), s.between(0.1, 0.3))
	filled := s.between(0.15, 1.2)
	highest := s.count(1, len(colors2048)-1)
	height := s.about(0.24, 0.33, 0.42)
	for _, c := range s.cells() {
		tile := square(c).Inset(gap).Rounded(radius)
		if !s.chance(filled) {
			s.Fill(tile, hollow)
			continue
		}
		step := min(s.count(0, highest), s.count(0, 2*highest))
		fill, ink := colors2048[step], paint.Hex(0xF9F6F2)
		if !usual {
			fill = paint.HSV(math.Mod(720+hue+hueStep*float64(step), 360), min(0.15+0.12*float64(step), 0.8), 0.9)
		}
		if step < 2 {
			ink = paint.Hex(0x776E65)
		}
		text := s.font.Text(strconv.Itoa(2<<step), paint.Point{}, 1)
		s.Fill(tile, fill)
		s.Fill(text.Placed(center(c), min(height, 0.7/text.Bounds().Width())), ink)
	}
}

// keyShape returns a square or round key, round the origin.
func (s *scene) keyShape() paint.Shape {
	side := s.between(0.72, 0.98)
	height := side * oneOf(s.sampler, 1, 1, s.between(0.7, 1))
	return paint.Around(paint.Point{}, side, height).Rounded(oneOf(s.sampler, 1, s.between(0, 0.25)))
}

// paintKeypad draws a calculator, a telephone's keys or a sliding puzzle: most keys have one colour.
func paintKeypad(s *scene) {
	if s.chance(0.4) {
		s.Fill(s.grid().Outset(s.between(0.03, 0.3)).Rounded(0.1), s.anyColor())
	}
	key := s.keyShape()
	plain := oneOf(s.sampler, s.card.Mix(s.ink, s.between(0.05, 0.3)), s.anyColor(), s.vivid().Mix(s.card, 0.5))
	top := oneOf(s.sampler, plain, s.anyColor(), s.vivid().Mix(s.card, 0.5))
	right := oneOf(s.sampler, plain, paint.Hex(0xFF9F0A), s.vivid(), s.vivid().Mix(s.card, 0.5))
	write := s.lettering(s.between(0.13, 0.4))
	calculator := s.chance(0.65)
	for i, c := range s.cells() {
		fill, label := plain, strconv.Itoa(i+1)
		switch {
		case !calculator:
		case c.Col == s.cols-1 && s.cols > 3:
			fill, label = right, oneOf(s.sampler, "+", "-", "x", "/", "=")
		case c.Row == 0 && s.rows > 3:
			fill, label = top, oneOf(s.sampler, "C", "AC", "%", "+/-", "(", ")", "M+")
		default:
			label = strconv.Itoa((40 - 3*c.Row + c.Col) % 10)
		}
		s.Placed(center(c), 1).Fill(key, fill)
		write(label, center(c), opposite(fill).Mix(fill, 0.15))
	}
}

// paintMonth draws a calendar whose days are tiles or discs, some of them coloured.
func paintMonth(s *scene) {
	key := s.keyShape()
	plain := oneOf(s.sampler, s.card, s.card.Mix(s.ink, s.between(0.04, 0.2)))
	marks := []paint.Color{s.vivid(), s.vivid().Mix(s.card, 0.5), s.vivid().Mix(s.card, 0.6)}[:s.count(1, 3)]
	marked := s.about(0.02, 0.1, 0.9)
	write := s.lettering(s.between(0.13, 0.38))
	first := s.count(0, 30)
	for i, c := range s.cells() {
		fill := plain
		if s.chance(marked) {
			fill = oneOf(s.sampler, marks...)
		}
		s.Placed(center(c), 1).Fill(key, fill)
		write(strconv.Itoa((first+i)%31+1), center(c), opposite(fill).Mix(fill, 0.15))
	}
}

// paintIcons draws a phone's icons, a palette or a row of faces: every colour, but no numbers.
func paintIcons(s *scene) {
	key := s.keyShape().Placed(paint.Point{}, s.between(0.7, 1))
	pale := s.between(0, 0.6)
	content := s.count(0, 2)
	write := s.lettering(s.between(0.3, 0.45))
	for _, c := range s.cells() {
		fill := s.vivid().Mix(s.card, pale)
		s.Placed(center(c), 1).Fill(key, fill)
		switch content {
		case 1:
			s.blobs(square(c).Inset(0.26), 3)
		case 2:
			write(string(rune(s.count('A', 'Z'))), center(c), opposite(fill))
		}
	}
}

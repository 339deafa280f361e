package render

import (
	"math"
	"strconv"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/canvas"
)

// setTheme paints the whole page light or dark.
func (s *scene) setTheme(dark bool) {
	s.dark = dark
	s.card = s.near(oneOf(s.dice, canvas.Hex(0xf9fafb), canvas.White, canvas.Hex(0xf4f2ee)), s.about(0, 0, 14))
	if dark {
		s.card = s.near(oneOf(s.dice, canvas.Hex(0x1b1f22), canvas.Hex(0x1b1f22), canvas.Grey(s.between(0, 55))), s.about(0, 0, 14))
	}
	s.ink = s.card.Toward(s.card.Opposite(), s.about(0.65, 0.92, 1))
	s.Box(s.Area(), s.card)
}

// themed returns the first colour on a light page and the second on a dark one, now and then changed a little.
func (s *scene) themed(light, dark uint32) canvas.Color {
	if s.dark {
		light = dark
	}
	return s.near(canvas.Hex(light), s.about(0, 0, 40))
}

// surround fills the page around the board with what apps and sites put there.
func (s *scene) surround() {
	page, board := s.Area(), s.taken
	if s.chance(0.6) {
		card := board.Grown(s.about(-0.08, 0.15, 1))
		outside := oneOf(s.dice, s.near(s.card, 14), s.near(s.card, 14), s.anyColor())
		s.Box(canvas.Rect{Left: page.Left, Top: page.Top, Right: card.Left, Bottom: page.Bottom}, outside)
		s.Box(canvas.Rect{Left: card.Right, Top: page.Top, Right: page.Right, Bottom: page.Bottom}, outside)
		if s.chance(0.5) {
			s.Box(canvas.Rect{Left: page.Left, Top: page.Top, Right: page.Right, Bottom: card.Top}, outside)
		}
	}
	for range s.count(0, 14) {
		spot := canvas.Pt(s.between(page.Left, page.Right), s.between(page.Top, page.Bottom)).Around(s.scale(0.2, 5), s.scale(0.2, 5))
		if !spot.Overlaps(board) {
			s.widget(spot)
		}
	}
	left, width := s.about(-0.3, 0, 0.1), float64(s.cols)
	for top := board.Bottom + s.about(-0.08, 0.15, 0.8); top < page.Bottom && s.chance(0.9); {
		row := canvas.At(left, top, width-2*left, s.about(0.3, 0.6, 1.3))
		s.widget(row)
		top = row.Bottom + s.about(0.03, 0.2, 0.8)
	}
	for bottom := board.Top - s.about(-0.08, 0.2, 0.8); bottom > page.Top && s.chance(0.7); {
		height := s.about(0.3, 0.5, 1.2)
		s.widget(canvas.At(left, bottom-height, width-2*left, height))
		bottom -= height + s.about(0.03, 0.2, 0.8)
	}
}

// widget draws buttons, keys, text or a picture in a rectangle.
func (s *scene) widget(r canvas.Rect) {
	switch s.count(0, 5) {
	case 0, 1:
		s.buttons(r, oneOf(s.dice, 2, 2, 1, 3), func(int) string { return s.words(1) })
	case 2:
		s.buttons(r, oneOf(s.dice, 4, 5, 6, 9, s.cols), func(i int) string { return strconv.Itoa(i%9 + 1) })
	case 3:
		s.prose(r, s.scale(0.12, 0.5))
	case 4:
		s.Box(r, oneOf(s.dice, s.anyColor(), s.near(s.card, 40)))
	default:
		s.blots(r, s.count(2, 10))
	}
}

func (s *scene) buttons(r canvas.Rect, count int, label func(int) string) {
	gap, radius := s.between(0, 0.25), oneOf(s.dice, 1, 0.1, 0)
	width := (r.Width() + gap) / float64(count)
	color := s.card.Toward(oneOf(s.dice, s.ink, s.ink, s.vivid()), s.scale(0.06, 1))
	for i := range count {
		key := canvas.At(r.Left+float64(i)*width, r.Top, max(width-gap, 0.1), r.Height())
		switch s.count(0, 2) {
		case 0:
			s.Fill(key.Rounded(radius), color)
		case 1:
			s.Fill(key.Border(min(radius, key.Height()/2), 0.025), color)
		}
		s.FillWithin(key, s.font.Text(label(i), key.Centre(), min(key.Height(), key.Width(), 1)*s.between(0.3, 0.5)), s.ink)
	}
}

func (s *scene) prose(r canvas.Rect, height float64) {
	for top, lines := r.Top, 0; top+height < r.Bottom && lines < 14; top, lines = top+2.1*height, lines+1 {
		text := s.words(min(6, 1+int(r.Width()/height/5)))
		s.FillWithin(canvas.At(r.Left, top-height/2, r.Width(), 2*height), s.font.Text(text, canvas.Pt(r.Centre().X, top+height/2), height), s.ink)
	}
}

func (s *scene) words(count int) string {
	const letters = "eeetaaoinsrhldcumfpgwybvk"
	var text strings.Builder
	for range count {
		text.WriteByte(byte(oneOf(s.dice, s.count('A', 'Z'), s.count('a', 'z'), s.count('0', '9'))))
		for range s.count(1, 6) {
			text.WriteByte(letters[s.IntN(len(letters))])
		}
		text.WriteByte(' ')
	}
	return text.String()
}

// blots stands in for icons, advertisements and table cloths.
func (s *scene) blots(r canvas.Rect, count int) {
	for range count {
		at, size := canvas.Pt(s.between(r.Left, r.Right), s.between(r.Top, r.Bottom)), s.scale(0.1, 1.2)
		shape := oneOf(s.dice, canvas.Disc(canvas.Point{}, 1), canvas.Star(canvas.Point{}, s.count(2, 6), 1, s.unit()))
		s.FillWithin(r, shape.Placed(at, size, size*s.between(0.3, 1), s.spread(math.Pi)), oneOf(s.dice, s.anyColor(), s.vivid()))
	}
}

var (
	arrowPointer = canvas.Shape{{{X: 0, Y: 0}, {X: .66, Y: .64}, {X: .38, Y: .66}, {X: .52, Y: .96}, {X: .38, Y: 1}, {X: .25, Y: .7}, {X: 0, Y: .9}}}
	handPointer  = append(canvas.At(0.22, 0, 0.18, 0.6).Rounded(0.09), canvas.At(0.08, 0.38, 0.72, 0.62).Rounded(0.2)...)
)

// pointers lays mouse pointers on the board; several, so that enough cells have one.
func (s *scene) pointers() {
	for range oneOf(s.dice, 0, 0, 1, 3, 6) {
		at, size := centre(s.anyCell()).Plus(s.spread(0.5), s.spread(0.5)), s.about(0.15, 0.26, 0.45)
		if s.chance(0.5) { // where a sign or a wall could be
			at = middle(oneOf(s.dice, solver.Edges(s.rows, s.cols)...)).Plus(-size*s.between(0, 0.6), -size*s.between(0.1, 0.9))
		}
		fill := oneOf(s.dice, canvas.White, canvas.Black)
		if s.chance(0.2) {
			radius := s.between(0.25, 0.6)
			s.Fill(at.Around(2*radius, 2*radius).Border(radius, 0.02), s.ink)
		}
		s.rimmed(oneOf(s.dice, arrowPointer, arrowPointer, handPointer).Placed(at, size, size, 0), fill, fill.Opposite(), size/16)
	}
}

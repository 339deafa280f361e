package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// setTheme paints the whole page light or dark.
func (s *scene) setTheme(dark bool) {
	s.dark = dark
	s.card = oneOf(s.sampler, paint.Hex(0xf9fafb), paint.White, paint.Hex(0xf4f2ee))
	s.card = s.near(s.card, s.about(0, 0, 14))
	if dark {
		s.card = oneOf(s.sampler, paint.Hex(0x1b1f22), paint.Hex(0x1b1f22), paint.Grey(s.between(0, 55)))
		s.card = s.near(s.card, s.about(0, 0, 14))
	}
	s.ink = s.card.Mix(opposite(s.card), s.about(0.65, 0.92, 1))
	s.Box(s.page(), s.card)
}

// themed returns the first colour on a light page and the second on a dark one, now and then changed a little.
func (s *scene) themed(light, dark uint32) paint.Color {
	if s.dark {
		light = dark
	}
	return s.near(paint.Hex(light), s.about(0, 0, 40))
}

// surround fills the page around the board with what apps and sites put there.
func (s *scene) surround() {
	if s.chance(0.6) {
		s.cardEdges()
	}
	for range s.count(0, 14) {
		at := s.anyPoint(s.page())
		spot := paint.Around(at, s.scale(0.2, 5), s.scale(0.2, 5))
		if !spot.Overlaps(s.taken) {
			s.widget(spot)
		}
	}
	s.toolbars()
}

func (d sampler) anyPoint(r paint.Rect) paint.Point {
	return paint.Pt(d.between(r.Min.X, r.Max.X), d.between(r.Min.Y, r.Max.Y))
}

// cardEdges gives the page another colour beside the board, and perhaps above it.
func (s *scene) cardEdges() {
	page := s.page()
	card := s.taken.Outset(s.about(-0.08, 0.15, 1))
	outside := oneOf(s.sampler, s.near(s.card, 14), s.near(s.card, 14), s.anyColor())
	s.Box(paint.Rect{Min: page.Min, Max: paint.Pt(card.Min.X, page.Max.Y)}, outside)
	s.Box(paint.Rect{Min: paint.Pt(card.Max.X, page.Min.Y), Max: page.Max}, outside)
	if s.chance(0.5) {
		s.Box(paint.Rect{Min: page.Min, Max: paint.Pt(page.Max.X, card.Min.Y)}, outside)
	}
}

// toolbars stacks rows of widgets under the board and over it.
func (s *scene) toolbars() {
	page := s.page()
	board := s.taken
	left := s.about(-0.3, 0, 0.1)
	width := float64(s.cols)

	top := board.Max.Y + s.about(-0.08, 0.15, 0.8)
	for top < page.Max.Y && s.chance(0.9) {
		row := paint.RectAt(left, top, width-2*left, s.about(0.3, 0.6, 1.3))
		s.widget(row)
		top = row.Max.Y + s.about(0.03, 0.2, 0.8)
	}

	bottom := board.Min.Y - s.about(-0.08, 0.2, 0.8)
	for bottom > page.Min.Y && s.chance(0.7) {
		height := s.about(0.3, 0.5, 1.2)
		s.widget(paint.RectAt(left, bottom-height, width-2*left, height))
		bottom -= height + s.about(0.03, 0.2, 0.8)
	}
}

// widget draws buttons, keys, text or a picture in a rectangle.
func (s *scene) widget(r paint.Rect) {
	switch s.count(0, 5) {
	case 0, 1:
		s.buttons(r, oneOf(s.sampler, 2, 2, 1, 3), func(int) string { return s.words(1) })
	case 2:
		s.buttons(r, oneOf(s.sampler, 4, 5, 6, 9, s.cols), func(i int) string { return strconv.Itoa(i%9 + 1) })
	case 3:
		s.prose(r, s.scale(0.12, 0.5))
	case 4:
		s.Box(r, oneOf(s.sampler, s.anyColor(), s.near(s.card, 40)))
	default:
		s.blobs(r, s.count(2, 10))
	}
}

func (s *scene) buttons(r paint.Rect, count int, label func(int) string) {
	gap := s.between(0, 0.25)
	radius := oneOf(s.sampler, 1, 0.1, 0)
	width := (r.Width() + gap) / float64(count)
	color := s.card.Mix(oneOf(s.sampler, s.ink, s.ink, s.vivid()), s.scale(0.06, 1))
	for i := range count {
		key := paint.RectAt(r.Min.X+float64(i)*width, r.Min.Y, max(width-gap, 0.1), r.Height())
		switch s.count(0, 2) {
		case 0:
			s.Fill(key.Rounded(radius), color)
		case 1:
			s.Fill(key.Border(min(radius, key.Height()/2), 0.025), color)
		}
		text := label(i)
		height := min(key.Height(), key.Width(), 1) * s.between(0.3, 0.5)
		s.FillWithin(key, s.font.Text(text, key.Center(), height), s.ink)
	}
}

func (s *scene) prose(r paint.Rect, height float64) {
	const mostLines = 14
	top := r.Min.Y
	for line := 0; line < mostLines && top+height < r.Max.Y; line++ {
		words := s.words(min(6, 1+int(r.Width()/height/5)))
		text := s.font.Text(words, paint.Pt(r.Center().X, top+height/2), height)
		s.FillWithin(paint.RectAt(r.Min.X, top-height/2, r.Width(), 2*height), text, s.ink)
		top += 2.1 * height
	}
}

func (s *scene) words(count int) string {
	const letters = "eeetaaoinsrhldcumfpgwybvk"
	var text strings.Builder
	for range count {
		text.WriteByte(byte(oneOf(s.sampler, s.count('A', 'Z'), s.count('a', 'z'), s.count('0', '9'))))
		for range s.count(1, 6) {
			text.WriteByte(letters[s.IntN(len(letters))])
		}
		text.WriteByte(' ')
	}
	return text.String()
}

// blobs stands in for icons, advertisements and table cloths.
func (s *scene) blobs(r paint.Rect, count int) {
	for range count {
		at := s.anyPoint(r)
		size := s.scale(0.1, 1.2)
		shape := oneOf(s.sampler, paint.Circle(paint.Point{}, 1), star(s.count(2, 6), 1, s.unit()))
		shape = shape.Stretched(1, s.between(0.3, 1))
		shape = shape.Turned(s.spread(math.Pi))
		s.FillWithin(r, shape.Placed(at, size), oneOf(s.sampler, s.anyColor(), s.vivid()))
	}
}

var (
	arrowPointer = paint.Path("M0 0L66 64L38 66L52 96L38 100L25 70L0 90Z").Placed(paint.Point{}, 0.01)
	handPointer  = slices.Concat(
		paint.RectAt(0.22, 0, 0.18, 0.6).Rounded(0.09),
		paint.RectAt(0.08, 0.38, 0.72, 0.62).Rounded(0.2),
	)
)

// pointers lays mouse pointers on the board; several, so that enough cells have one.
func (s *scene) pointers() {
	for range oneOf(s.sampler, 0, 0, 1, 3, 6) {
		at := center(s.anyCell()).Moved(s.spread(0.5), s.spread(0.5))
		size := s.about(0.1, 0.22, 0.45)
		if s.chance(0.5) { // where a sign or a wall could be
			edge := oneOf(s.sampler, solver.Edges(s.rows, s.cols)...)
			at = middle(edge).Moved(-size*s.between(0, 0.6), -size*s.between(0.1, 0.9))
		}
		fill := oneOf(s.sampler, paint.White, paint.Black)
		if s.chance(0.35) { // a recording's ring round a click
			radius := s.between(0.25, 0.6)
			ring := paint.Around(center(s.anyCell()).Moved(s.spread(0.15), s.spread(0.15)), 2*radius, 2*radius)
			s.Fill(ring.Border(radius, s.between(0.012, 0.035)), oneOf(s.sampler, s.ink, s.vivid()))
			s.Pointers = append(s.Pointers, ring)
		}
		pointer := oneOf(s.sampler, arrowPointer, arrowPointer, handPointer)
		s.drawIcon(rimmed(pointer, size, size/16), at, fill, opposite(fill))
		s.Pointers = append(s.Pointers, paint.RectAt(at.X, at.Y, size, size))
	}
}

package marks

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

type wendDrawing struct{}

func (wendDrawing) ground(s *Sheet) {
	s.frame, s.frameWidth = s.paper.Mix(s.ink, 0.62), 0.06
	blocked := func(cell solver.Cell) bool { return s.given(cell) == wend.Blocked }
	s.grid(1, 1, 0.015, s.line)
	for _, cell := range s.cells() {
		if blocked(cell) {
			s.Block(square(cell), s.blockColor())
		}
	}
	s.borders(0.045, s.frame, func(a, b solver.Cell) bool { return blocked(a) != blocked(b) })
}

func (s *Sheet) blockColor() paint.Color { return s.paper.Mix(s.ink, 0.27) }

func (wendDrawing) figures(s *Sheet, fill solver.Fill) {
	for i, path := range fill.Paths {
		s.ribbon(path, Hue(i))
	}
	traced := setOf(slices.Concat(fill.Paths...))
	s.givens(func(cell solver.Cell, letter int) {
		ink := s.ink
		if traced[cell] {
			ink = darkInk
		}
		if letter != wend.Blocked {
			s.Fill(paint.Text(s.board.Label(solver.At(cell), letter), Center(cell), 0.32, paint.Bold), ink)
		}
	})
}

func (wendDrawing) swatch(s *Sheet, slot solver.Slot, value int) {
	if slot.Part == solver.Content && value == wend.Blocked {
		s.Fill(square(slot.Cell).Rounded(1.0/6), s.blockColor())
	} else {
		s.legend(slot, value)
	}
}

func (wendDrawing) overlay(p *photo, answer solver.Fill) {
	const shortOfLines = 0.03 // round blocked cells
	p.wash(slices.Concat(p.entries.Paths...), shortOfLines, 1)
	for i, path := range answer.Paths {
		p.ribbon(path, Hue(i))
		for _, cell := range path {
			p.reink(cell, darkInk)
		}
	}
}

// ribbon draws a word's band, pale enough for dark letters, with a ring round the first.
func (s *Sheet) ribbon(path []solver.Cell, hue paint.Color) {
	if len(path) == 0 {
		return
	}
	band, deep := paint.Shape{centers(path)}, hue.Mix(paint.Black, 0.25)
	s.Stroke(band, 0.68, hue)
	s.Stroke(band, 0.61, pastel(hue))
	s.Fill(paint.Circle(Center(path[0]), 0.37), deep)
	s.Fill(paint.Circle(Center(path[0]), 0.3), hue.Mix(paint.White, 0.88))
	s.Stroke(chevrons(path, 0.075), 0.042, deep)
}

func pastel(hue paint.Color) paint.Color { return hue.Mix(paint.White, 0.58) }

// Words lists what a fill spells on a board, in the order of its ribbons' hues. Only Wend has any.
func Words(board solver.Board, fill solver.Fill) []string {
	var words []string
	if puzzle, spells := board.(wend.Puzzle); spells {
		for _, path := range fill.Paths {
			words = append(words, puzzle.Word(path))
		}
	}
	return words
}

// WithWords returns a picture with words below it, each on a label of its ribbon's colour and
// in letters some pixels high. The strip takes the colour of the picture's lower edge.
func WithWords(picture *image.RGBA, words []string, height float64) *image.RGBA {
	const padding, gap, labelHeight = 0.8, 0.5, 2.1 // in letter heights
	bounds := picture.Rect
	widths := make([]float64, len(words))
	for i, word := range words {
		widths[i] = 2 * (paint.Text(word, paint.Point{}, 1, paint.Bold).Bounds().Max.X + padding)
		height = min(height, float64(bounds.Dx())/(widths[i]+2*gap))
	}
	labels, bottom := paint.Flow(widths, labelHeight, gap, float64(bounds.Dx())/height)

	out := image.NewRGBA(image.Rectangle{Min: bounds.Min, Max: bounds.Max.Add(image.Pt(0, int(math.Ceil(bottom*height))))})
	var edge []paint.Color
	for x := bounds.Min.X; x < bounds.Max.X; x++ {
		edge = append(edge, paint.ColorOf(picture.At(x, bounds.Max.Y-1)))
	}
	draw.Draw(out, out.Rect, image.NewUniform(paperAmong(edge)), image.Point{}, draw.Src)
	draw.Draw(out, bounds, picture, bounds.Min, draw.Src)
	c := paint.Upright(out, paint.Pt(float64(bounds.Min.X), float64(bounds.Max.Y)), height)
	for i, label := range labels {
		c.Fill(label.Rounded(labelHeight/2), Hue(i))
		c.Fill(label.Inset(0.12).Rounded(labelHeight/2-0.12), pastel(Hue(i)))
		c.Fill(paint.Text(words[i], label.Center(), 1, paint.Bold), darkInk)
	}
	return out
}

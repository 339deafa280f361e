package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

var wendLook = look{
	ground:   drawWendGround,
	figures:  drawWendFigures,
	swatch:   drawWendSwatch,
	overlay:  overlayWend,
	gestures: wendGestures,
	trailAid: func(s *Sheet, trail []solver.Cell) { s.Head(gesture.Last(trail)) },
	words:    wendWords,
}

func drawWendGround(s *Sheet) {
	s.frame = s.paper.Mix(s.ink, 0.62)
	s.frameWidth = 0.06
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

func drawWendFigures(s *Sheet, fill solver.Fill) {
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

func drawWendSwatch(s *Sheet, slot solver.Slot, value int) {
	if slot.Part == solver.Content && value == wend.Blocked {
		s.Fill(swatchTile(slot.Cell), s.blockColor())
	} else {
		drawLabelSwatch(s, slot, value)
	}
}

func overlayWend(p *photo, answer solver.Fill) {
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
	band := paint.Shape{centers(path)}
	deep := hue.Mix(paint.Black, 0.25)
	s.Stroke(band, 0.68, hue)
	s.Stroke(band, 0.61, pastel(hue))
	s.Fill(paint.Circle(Center(path[0]), 0.37), deep)
	s.Fill(paint.Circle(Center(path[0]), 0.3), hue.Mix(paint.White, 0.88))
	s.Stroke(chevrons(path, 0.075), 0.042, deep)
}

func wendWords(board solver.Board, fill solver.Fill) []string {
	var words []string
	for _, path := range fill.Paths {
		words = append(words, board.(wend.Puzzle).Word(path))
	}
	return words
}

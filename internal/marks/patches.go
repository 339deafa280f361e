package marks

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
)

var patchesLook = look{
	ground:     drawPatchesGround,
	figures:    drawPatchesFigures,
	swatch:     drawPatchesSwatch,
	overlay:    overlayPatches,
	cellColors: clueColors,
	gestures:   patchesGestures,
	trailAid:   drawTrailArea,
}

func drawPatchesGround(s *Sheet) {
	const dashes = 6 // to a cell
	for _, edge := range s.edges() {
		line := border(edge)
		for i := range dashes {
			from := line[0].Towards(line[1], (float64(i)+0.25)/dashes)
			to := line[0].Towards(line[1], (float64(i)+0.75)/dashes)
			s.Block(paint.Shape{{from, to}}.Bounds().Outset(0.008), s.paper.Mix(s.ink, 0.26))
		}
	}
}

func drawPatchesFigures(s *Sheet, fill solver.Fill) {
	for _, box := range fill.Boxes {
		s.patch(box)
	}
	s.givens(s.clue)
}

func drawPatchesSwatch(s *Sheet, slot solver.Slot, value int) {
	if slot.Part == patches.Area {
		drawLabelSwatch(s, slot, value)
	} else if value != 0 {
		s.clue(slot.Cell, value)
	}
}

func (s *Sheet) clue(cell solver.Cell, shape int) {
	at := Center(cell)
	color := s.clueColor(cell)
	if shape == patches.Any {
		for _, arm := range clueBadge(cell, shape) {
			s.Fill(paint.Shape{arm}, color.Alpha(0.3))
			s.Dash(paint.Shape{arm}, 0.02, 0.05, color)
		}
		s.Fill(paint.Around(at, 0.5, 0.5).Rounded(0.04), color)
	} else {
		s.Fill(clueBadge(cell, shape), color)
	}
	if area := s.board.Value(areaAt(cell)); area != 0 {
		s.Fill(paint.Text(strconv.Itoa(area), at, 0.27, paint.Bold), paint.White)
	}
}

func overlayPatches(p *photo, answer solver.Fill) {
	var patched []solver.Cell
	for _, box := range p.entries.Boxes {
		patched = append(patched, box.Cells()...)
	}
	p.wash(patched, 0, 0.9)
	var badges paint.Shape
	for i, cell := range p.cells() {
		if shape := p.given(cell); shape != 0 {
			badges = append(badges, clueBadge(cell, shape)...)
			p.colors[i] = p.badgeColor(cell)
		}
	}
	for _, box := range answer.Boxes {
		p.patch(box)
	}
	p.restore(badges)
}

func clueBadge(cell solver.Cell, shape int) paint.Shape {
	const (
		short = 0.5
		even  = 0.6
		long  = 0.75
	)
	badge := func(width, height float64) paint.Shape {
		return paint.Around(Center(cell), width, height).Rounded(0.07)
	}
	switch shape {
	case patches.Square:
		return badge(even, even)
	case patches.Wide:
		return badge(long, short)
	case patches.Tall:
		return badge(short, long)
	}
	return append(badge(long, short), badge(short, long)...)
}

// badgeColor returns the colour of a clue in the picture. That of any shape is drawn see-through.
func (p *photo) badgeColor(cell solver.Cell) paint.Color {
	const opacityOfAny = 0.64 // where its two arms, of 0.4 each, lie over one another
	color := p.colorAlong(paint.Around(Center(cell), 0.41, 0.41).Rounded(0.02))
	if p.given(cell) == patches.Any {
		return p.paper.Mix(color, 1/opacityOfAny)
	}
	return color
}

// clueColor returns the colour that a clue has in the picture, or else one by its place among the clues.
func (s *Sheet) clueColor(cell solver.Cell) paint.Color {
	const (
		grey  = 0.1  // less chroma is the paper, or a clue that the game has marked wrong
		pale  = 0.7  // white numbers do not show on a lighter colour
		murky = 0.36 // a darker colour does not show on dark paper
	)
	index := cell.Row*s.cols + cell.Col
	switch {
	case s.colors == nil || s.colors[index].Chroma() < grey:
		return Hue(len(s.cluesIn(s.cells()[:index])))
	case s.colors[index].Luma() > pale: // it keeps its hue, by which a hint may name it
		return s.colors[index].Mix(paint.Black, 1-pale/s.colors[index].Luma())
	case s.dark && s.colors[index].Luma() < murky:
		return s.colors[index].Mix(paint.White, 0.18)
	}
	return s.colors[index]
}

func clueColors(s *Sheet) map[solver.Cell]paint.Color {
	colors := make(map[solver.Cell]paint.Color)
	s.givens(func(cell solver.Cell, _ int) { colors[cell] = s.clueColor(cell) })
	return colors
}

func (s *Sheet) cluesIn(cells []solver.Cell) []solver.Cell {
	return slices.DeleteFunc(cells, func(cell solver.Cell) bool { return s.given(cell) == 0 })
}

// patch draws a rectangle in its clue's colour, or in grey unless it holds exactly one.
func (s *Sheet) patch(box solver.Box) {
	color := s.paper.Mix(s.ink, 0.5)
	if clues := s.cluesIn(box.Cells()); len(clues) == 1 {
		color = s.clueColor(clues[0])
	}
	outline := rectOf(box).Inset(0.06).Rounded(0.12)
	s.Fill(outline, color.Alpha(0.27))
	s.Stroke(outline, 0.055, color)
}

// drawTrailArea shows the area of the rectangle being drawn, in a small tag on its corner.
func drawTrailArea(s *Sheet, trail []solver.Cell) {
	box := spanned(trail)
	at := rectOf(box).Max.Sub(paint.Pt(0.27, 0.23))
	s.Fill(paint.Around(at, 0.38, 0.3).Rounded(0.1), s.ink)
	s.Fill(paint.Text(strconv.Itoa(box.Height*box.Width), at, 0.17, paint.Bold), s.paper)
}

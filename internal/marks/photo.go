package marks

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A photo is a sheet whose ground and givens are a picture's own.
type photo struct {
	*Sheet
	original *image.RGBA // the board before any mark
	entries  solver.Fill // the player's, which the picture shows
}

// Overlay draws an answer on the picture of a board that a canvas holds. It clears the
// player's entries from under the answer, and points out those that are wrong.
func Overlay(canvas paint.Canvas, board solver.Board, icons Icons, entries, answer solver.Fill) {
	if answer.IsEmpty() {
		return
	}
	if p, ok := newPhoto(canvas, board, entries); ok {
		p.UseIcons(icons)
		p.look.overlay(p, answer)
	}
}

// newPhoto reports false if the board lies outside the picture.
func newPhoto(canvas paint.Canvas, board solver.Board, entries solver.Fill) (*photo, bool) {
	p := &photo{Sheet: NewSheet(canvas, board, nil, false), entries: entries}
	area := canvas.Area(p.bounds().Rounded(0))
	if area.Empty() {
		return nil, false
	}
	p.original = image.NewRGBA(area)
	draw.Draw(p.original, area, canvas.Image, area.Min, draw.Src)

	for _, cell := range p.cells() {
		p.colors = append(p.colors, p.groundOf(cell))
	}
	p.palette = paletteOn(paperAmong(p.colors))
	return p, true
}

func (p *photo) pixel(x, y int) paint.Color {
	area := p.original.Rect
	x = min(max(x, area.Min.X), area.Max.X-1)
	y = min(max(y, area.Min.Y), area.Max.Y-1)
	c := p.original.RGBAAt(x, y)
	return paint.Color{R: c.R, G: c.G, B: c.B, A: 0xFF}
}

func (p *photo) colorAt(point paint.Point) paint.Color {
	at := p.Project(point)
	return p.pixel(int(at.X), int(at.Y))
}

// colorAlong returns the usual colour along a shape's lines.
func (p *photo) colorAlong(shape paint.Shape) paint.Color {
	const spacing = 0.05 // the longest step between two samples
	var colors []paint.Color
	for _, line := range shape {
		for i, to := range line[1:] {
			from := line[i]
			steps := math.Ceil(to.Sub(from).Len() / spacing)
			for step := 0.0; step < steps; step++ {
				colors = append(colors, p.colorAt(from.Towards(to, step/steps)))
			}
		}
	}
	return paint.Median(colors)
}

// groundOf returns a cell's colour between its mark and its lines.
func (p *photo) groundOf(cell solver.Cell) paint.Color {
	return p.colorAlong(square(cell).Inset(0.14).Rounded(0.1))
}

// restore brings the picture back within a shape.
func (p *photo) restore(shape paint.Shape) { p.FillWith(shape, p.pixel) }

// reink draws the picture's own letter in a cell again, in some ink, over what has covered it.
func (p *photo) reink(cell solver.Cell, ink paint.Color) {
	const (
		reach = 0.27 // the radius that holds the letter
		noise = 0.12 // a smaller share of the contrast is taken for grain
		steps = 24   // samples each way, in the search for the letter's ink
	)
	ground := p.colorAlong(paint.Circle(Center(cell), reach-0.04)).Luma()
	boldest := ground
	for _, sample := range solver.Cells(steps, steps) {
		offset := Center(sample).Mul(1.0/steps).Moved(-0.5, -0.5).Mul(reach)
		luma := p.colorAt(Center(cell).Add(offset)).Luma()
		if math.Abs(luma-ground) > math.Abs(boldest-ground) {
			boldest = luma
		}
	}
	if math.Abs(boldest-ground) < noise {
		return
	}
	p.FillWith(paint.Circle(Center(cell), reach), func(x, y int) paint.Color {
		inked := (p.pixel(x, y).Luma() - ground) / (boldest - ground)
		return ink.Alpha((inked - noise) / (1 - 2*noise))
	})
}

// clear covers what the player has put in a shape within a cell, and returns the cell's colour.
// Where no entry was read a trace stays, in case what is there is a given that was missed.
func (p *photo) clear(cell solver.Cell, shape paint.Shape) paint.Color {
	ground := p.colors[cell.Row*p.cols+cell.Col]
	if p.entries.Marks[cell] != 0 {
		p.Fill(shape, ground)
	} else {
		p.Fill(shape, ground.Alpha(0.88))
	}
	return ground
}

// wash fades what the player has drawn over some cells, and over any that are tinted, since
// a patch or a ribbon that was not read as an entry would confuse the answer no less.
func (p *photo) wash(cells []solver.Cell, inset, opacity float64) {
	const tinted = 0.06 // how much more chroma than the paper a cell has that is drawn on
	drawnOn := setOf(cells)
	for i, cell := range p.cells() {
		drawnOn[cell] = drawnOn[cell] || p.colors[i].Chroma() > p.paper.Chroma()+tinted
	}

	// Blocks of one, two and four cells overlap, so that the cover runs over the lines inside an area.
	var cover paint.Shape
	for _, cell := range p.cells() {
		for _, extra := range solver.Cells(2, 2) {
			span := solver.Box{Top: cell.Row, Left: cell.Col, Height: 1 + extra.Row, Width: 1 + extra.Col}
			if !slices.ContainsFunc(span.Cells(), func(c solver.Cell) bool { return !drawnOn[c] }) {
				cover = append(cover, rectOf(span).Inset(inset).Rounded(0)...)
			}
		}
	}
	p.Fill(cover, p.paper.Alpha(opacity))
}

// flagIfWrong points a cell out if the player has put something other than the answer in it.
func (p *photo) flagIfWrong(cell solver.Cell, right int) {
	if entry := p.entries.Marks[cell]; entry != 0 && entry != right {
		badge(p.Canvas, Center(cell).Add(paint.Pt(0.32, -0.32)), "!", red, paint.White)
	}
}

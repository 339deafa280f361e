package marks

import (
	"image/color"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A Hint is what a coach shows on a board at one time.
type Hint struct {
	Fill     solver.Fill   // the player's entries, with the moves that hints have made
	Look     []solver.Cell // where to look: every other cell is dimmed
	Lit      []solver.Cell // outlined
	Diagram  solver.Diagram
	Numbered bool  // rows and columns
	Icons    Icons // the picture's own, if it has any
}

// OverlayHint draws a hint on the picture of a board that a canvas holds.
// entries are those that the picture shows, and colors its cells' own, which may be none.
func OverlayHint(canvas paint.Canvas, board solver.Board, entries solver.Fill, colors []color.RGBA, hint Hint) {
	p, ok := newPhoto(canvas, board, entries)
	if !ok {
		return
	}
	p.UseIcons(hint.Icons)
	p.catchUp(hint.Fill)
	p.clearNotes(hint.Diagram.Known.Candidates)
	if len(colors) == len(p.colors) {
		for i, c := range colors {
			p.colors[i] = paint.ColorOf(c)
		}
	}

	p.Known(hint.Diagram.Known, hint.Fill)
	p.Dim(hint.Look)
	p.Outline(hint.Look)
	p.Outline(hint.Lit)
	p.Diagram(hint.Diagram, hint.Fill)
	if hint.Numbered {
		p.numberLines()
	}
}

// catchUp draws the entries that have been made since the picture was taken, and wipes those taken back.
func (p *photo) catchUp(fill solver.Fill) {
	changed := p.entries.Differences(fill)
	if len(changed) == 0 {
		return
	}
	if p.look.mark == nil {
		p.look.overlay(p, fill)
		return
	}
	for _, cell := range changed {
		p.clear(cell, square(cell).Inset(0.1).Rounded(0.2))
		if mark := fill.Marks[cell]; mark != 0 {
			p.look.mark(p.Sheet, cell, mark)
		}
	}
	p.signs(changed)
}

// clearNotes covers the player's own pencil marks where candidates are to stand.
func (p *photo) clearNotes(candidates []solver.Mark) {
	cells := make(map[solver.Cell]bool)
	for _, mark := range candidates {
		cells[mark.Cell] = true
	}
	for cell := range cells {
		p.Fill(square(cell).Inset(0.05).Rounded(0.05), p.colors[cell.Row*p.cols+cell.Col].Alpha(0.94))
	}
}

// numberLines puts a number over each column and beside each row, as far out as the picture has room for.
func (p *photo) numberLines() {
	radius := min(0.021*float64(max(p.rows, p.cols)), 0.3) // about the same size on screen for any board
	number := func(n int, edge, outwards paint.Point) {
		const step = 0.02
		out := radius + 0.05
		for out > -radius && !p.inPicture(edge.Add(outwards.Mul(out+radius))) {
			out -= step
		}
		at := edge.Add(outwards.Mul(out))
		p.Fill(paint.Around(at, 2*radius, 2*radius).Rounded(radius/3), p.paper)
		p.Fill(paint.Text(strconv.Itoa(n), at, 1.15*radius, paint.Bold), p.ink)
	}
	for row := range p.rows {
		number(row+1, paint.Pt(0, float64(row)+0.5), paint.Pt(-1, 0))
	}
	for col := range p.cols {
		number(col+1, paint.Pt(float64(col)+0.5, 0), paint.Pt(0, -1))
	}
}

func (p *photo) inPicture(point paint.Point) bool {
	bounds := p.Image.Rect
	picture := paint.RectAt(float64(bounds.Min.X), float64(bounds.Min.Y), float64(bounds.Dx()), float64(bounds.Dy()))
	return picture.Contains(p.Project(point))
}

package render

import (
	"math"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/canvas"
)

func (s *scene) grid() canvas.Rect { return canvas.At(0, 0, float64(s.cols), float64(s.rows)) }

func (s *scene) cells() []solver.Cell { return solver.Cells(s.rows, s.cols) }

func (s *scene) anyCell() solver.Cell {
	return solver.Cell{Row: s.count(0, s.rows-1), Col: s.count(0, s.cols-1)}
}

func (s *scene) given(c solver.Cell) int { return s.Board.Value(solver.At(c)) }

func slotOf(e solver.Edge) solver.Slot {
	slot, _ := e.Slot()
	return slot
}

func square(c solver.Cell) canvas.Rect { return canvas.At(float64(c.Col), float64(c.Row), 1, 1) }

func centre(c solver.Cell) canvas.Point { return square(c).Centre() }

func middle(e solver.Edge) canvas.Point {
	return centre(e.A).Plus(float64(e.B.Col-e.A.Col)/2, float64(e.B.Row-e.A.Row)/2)
}

// bar returns a line of a width along an edge, which overshoots the edge's ends.
func bar(e solver.Edge, width, overshoot float64) canvas.Rect {
	if e.A.Row == e.B.Row {
		return middle(e).Around(width, 1+2*overshoot)
	}
	return middle(e).Around(1+2*overshoot, width)
}

// rule draws the inner lines that part every so many rows and columns.
func (s *scene) rule(everyRow, everyCol int, width float64, color canvas.Color) {
	for row := everyRow; row < s.rows; row += everyRow {
		s.Box(canvas.At(0, float64(row)-width/2, float64(s.cols), width), color)
	}
	for col := everyCol; col < s.cols; col += everyCol {
		s.Box(canvas.At(float64(col)-width/2, 0, width, float64(s.rows)), color)
	}
}

// frame draws the board's border, and clears what sticks out of its round corners.
func (s *scene) frame(width, radius float64, color canvas.Color) {
	outer := s.grid().Grown(width * s.between(0.3, 1))
	corner := max(radius, width) + 0.02
	across, down := outer.Width()-2*corner, outer.Height()-2*corner
	for _, side := range []canvas.Rect{
		canvas.At(outer.Left+corner, outer.Top, across, width), canvas.At(outer.Left+corner, outer.Bottom-width, across, width),
		canvas.At(outer.Left, outer.Top+corner, width, down), canvas.At(outer.Right-width, outer.Top+corner, width, down),
	} {
		s.Box(side, color)
	}
	for _, left := range []float64{outer.Left, outer.Right - corner} {
		for _, top := range []float64{outer.Top, outer.Bottom - corner} {
			clip := canvas.At(left, top, corner, corner)
			s.FillWithin(clip, outer.Rounded(0).Without(outer.Rounded(radius)), s.card)
			s.FillWithin(clip, outer.Border(radius, width), color)
		}
	}
}

// stripe hatches a rectangle with lines that rise to the right.
func (s *scene) stripe(r canvas.Rect, period, share float64, color canvas.Color) {
	var stripes canvas.Shape
	for sum := math.Floor((r.Left+r.Top)/period) * period; sum < r.Right+r.Bottom; sum += period {
		top, bottom := canvas.Pt(sum-r.Top+0.1, r.Top-0.1), canvas.Pt(sum-r.Bottom-0.1, r.Bottom+0.1)
		stripes = append(stripes, []canvas.Point{top, top.Plus(period*share, 0), bottom.Plus(period*share, 0), bottom})
	}
	s.FillWithin(r, stripes, color)
}

// alarm stripes a row or column in red, as games mark a broken rule.
func (s *scene) alarm() {
	cell := s.anyCell()
	line := oneOf(s.dice, canvas.At(0, float64(cell.Row), float64(s.cols), 1), canvas.At(float64(cell.Col), 0, 1, float64(s.rows)), square(cell))
	s.stripe(line, s.between(0.18, 0.4), s.between(0.2, 0.5), s.near(canvas.Hex(0xd92b2b), 40).Alpha(s.between(0.15, 0.7)))
}

// selectCell marks the cell under the mouse or the keyboard's cursor.
func (s *scene) selectCell() {
	cell := square(s.anyCell())
	if s.chance(0.5) {
		s.Box(cell, oneOf(s.dice, s.ink, s.vivid()).Alpha(s.between(0.05, 0.25)))
		return
	}
	s.Fill(cell.Border(s.between(0, 0.1), s.between(0.025, 0.07)), oneOf(s.dice, s.ink, s.vivid()))
}

// cross returns an × of a size.
func cross(at canvas.Point, size, stroke float64) canvas.Shape {
	half := size / 2
	return append(canvas.Line(stroke, at.Plus(-half, -half), at.Plus(half, half)), canvas.Line(stroke, at.Plus(-half, half), at.Plus(half, -half))...)
}

// rimmed fills a shape inside an outline of a width, if that is more than 0.
func (s *scene) rimmed(shape canvas.Shape, fill, rim canvas.Color, width float64) {
	if width > 0 {
		s.Fill(shape.Outline(2*width), rim)
	}
	s.Fill(shape, fill)
}

// lettering returns a function that writes in the scene's font, a little off-centre as real text is.
func (s *scene) lettering(height float64) func(text string, at canvas.Point, color canvas.Color) {
	right, down := s.about(-0.03, 0, 0.03), s.about(-0.04, 0, 0.06)
	width := s.about(0.85, 1, 1.15)
	bold := s.chance(0.15)
	return func(text string, at canvas.Point, color canvas.Color) {
		shape := s.font.Text(text, canvas.Point{}, height).Placed(at.Plus(right, down), width, 1, 0)
		s.Fill(shape, color)
		if bold {
			s.Fill(shape.Moved(0.05*height, 0.02*height), color)
		}
	}
}

package render

import (
	"image"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
)

func (s *scene) grid() paint.Rect { return paint.RectAt(0, 0, float64(s.cols), float64(s.rows)) }

func (s *scene) cells() []solver.Cell { return solver.Cells(s.rows, s.cols) }

func (s *scene) anyCell() solver.Cell {
	return solver.Cell{Row: s.count(0, s.rows-1), Col: s.count(0, s.cols-1)}
}

func (s *scene) given(c solver.Cell) int { return s.Board.Value(solver.At(c)) }

func slotOf(e solver.Edge) solver.Slot {
	slot, _ := e.Slot()
	return slot
}

func square(c solver.Cell) paint.Rect { return paint.RectAt(float64(c.Col), float64(c.Row), 1, 1) }

func center(c solver.Cell) paint.Point { return square(c).Center() }

func middle(e solver.Edge) paint.Point {
	return center(e.A).Moved(float64(e.B.Col-e.A.Col)/2, float64(e.B.Row-e.A.Row)/2)
}

// bar returns a line of a width along an edge, which overshoots the edge's ends.
func bar(e solver.Edge, width, overshoot float64) paint.Rect {
	if e.A.Row == e.B.Row {
		return paint.Around(middle(e), width, 1+2*overshoot)
	}
	return paint.Around(middle(e), 1+2*overshoot, width)
}

// gridLines draws the inner lines that part every so many rows and columns.
func (s *scene) gridLines(everyRow, everyCol int, width float64, color paint.Color) {
	for row := everyRow; row < s.rows; row += everyRow {
		s.Box(paint.RectAt(0, float64(row)-width/2, float64(s.cols), width), color)
	}
	for col := everyCol; col < s.cols; col += everyCol {
		s.Box(paint.RectAt(float64(col)-width/2, 0, width, float64(s.rows)), color)
	}
}

// frame draws the board's border, and clears what sticks out of its round corners.
func (s *scene) frame(width, radius float64, color paint.Color) {
	outer := s.grid().Outset(width * s.between(0.3, 1))
	corner := max(radius, width) + 0.02
	across := outer.Width() - 2*corner
	down := outer.Height() - 2*corner
	s.Box(paint.RectAt(outer.Min.X+corner, outer.Min.Y, across, width), color)
	s.Box(paint.RectAt(outer.Min.X+corner, outer.Max.Y-width, across, width), color)
	s.Box(paint.RectAt(outer.Min.X, outer.Min.Y+corner, width, down), color)
	s.Box(paint.RectAt(outer.Max.X-width, outer.Min.Y+corner, width, down), color)

	beyond := outer.Rounded(0).Without(outer.Rounded(radius))
	border := outer.Border(radius, width)
	for _, left := range []float64{outer.Min.X, outer.Max.X - corner} {
		for _, top := range []float64{outer.Min.Y, outer.Max.Y - corner} {
			clip := paint.RectAt(left, top, corner, corner)
			s.FillWithin(clip, beyond, s.card)
			s.FillWithin(clip, border, color)
		}
	}
}

// stripe hatches a rectangle with lines that rise to the right.
func (s *scene) stripe(r paint.Rect, period, share float64, color paint.Color) {
	var stripes paint.Shape
	for sum := math.Floor((r.Min.X+r.Min.Y)/period) * period; sum < r.Max.X+r.Max.Y; sum += period {
		top := paint.Pt(sum-r.Min.Y+0.1, r.Min.Y-0.1)
		bottom := paint.Pt(sum-r.Max.Y-0.1, r.Max.Y+0.1)
		stripe := paint.Polygon(top, top.Moved(period*share, 0), bottom.Moved(period*share, 0), bottom)
		stripes = append(stripes, stripe...)
	}
	s.FillWithin(r, stripes, color)
}

// alarm stripes a row or column in red, as games mark a broken rule.
func (s *scene) alarm() {
	cell := s.anyCell()
	row := paint.RectAt(0, float64(cell.Row), float64(s.cols), 1)
	col := paint.RectAt(float64(cell.Col), 0, 1, float64(s.rows))
	area := oneOf(s.sampler, row, col, square(cell))
	period := s.between(0.18, 0.4)
	share := s.between(0.2, 0.5)
	red := s.near(paint.Hex(0xd92b2b), 40)
	s.stripe(area, period, share, red.Alpha(s.between(0.15, 0.7)))
}

// selectCell marks the cell under the mouse or the keyboard's cursor.
func (s *scene) selectCell() {
	cell := square(s.anyCell())
	if s.chance(0.5) {
		s.Box(cell, oneOf(s.sampler, s.ink, s.vivid()).Alpha(s.between(0.05, 0.25)))
		return
	}
	s.Fill(cell.Border(s.between(0, 0.1), s.between(0.025, 0.07)), oneOf(s.sampler, s.ink, s.vivid()))
}

// star returns a polygon round the origin, whose corners lie in turn at two distances from it.
func star(points int, outer, inner float64) paint.Shape {
	var corners []paint.Point
	step := math.Pi / float64(points)
	for i := range points {
		angle := 2 * step * float64(i)
		corners = append(corners, paint.Polar(outer, angle), paint.Polar(inner, angle+step))
	}
	return paint.Polygon(corners...)
}

// stroke returns a line of a width through some points, with round ends and bends.
func stroke(width float64, points ...paint.Point) paint.Shape {
	return paint.Shape{points}.Stroke(width)
}

// An icon is a shape round the origin with its rim, which is stroked once for all the cells that show it.
type icon struct{ body, rim paint.Shape }

// rimmed returns a shape at a size, inside a rim of a width that may be 0.
func rimmed(shape paint.Shape, size, width float64) icon {
	body := shape.Placed(paint.Point{}, size)
	return icon{body: body, rim: body.Stroke(2 * width)}
}

func (s *scene) drawIcon(icon icon, at paint.Point, fill, rim paint.Color) {
	c := s.Placed(at, 1)
	c.Fill(icon.rim, rim)
	c.Fill(icon.body, fill)
}

// lettering returns a function that writes in the scene's font, a little off-centre as real text is.
func (s *scene) lettering(height float64) func(text string, at paint.Point, color paint.Color) {
	right := s.about(-0.03, 0, 0.03)
	down := s.about(-0.04, 0, 0.06)
	width := s.about(0.8, 1, 1.35)
	bold := s.chance(0.15)
	return func(text string, at paint.Point, color paint.Color) {
		shape := s.font.Text(text, paint.Point{}, height).Stretched(width, 1).Moved(at.X+right, at.Y+down)
		s.Fill(shape, color)
		if bold {
			s.Fill(shape.Moved(0.05*height, 0.02*height), color)
		}
	}
}

func boxRect(b solver.Box) paint.Rect {
	return paint.RectAt(float64(b.Left), float64(b.Top), float64(b.Width), float64(b.Height))
}

// texture lays wood or stone over a rectangle.
func (s *scene) texture(r paint.Rect, opacity float64) {
	tiles := oneOf(s.sampler, 1, s.cols)
	side := r.Width() / float64(tiles)
	pixels := int(side*s.Pitch + 0.5)
	tile := imaging.Resize(oneOf(s.sampler, s.kit.textures...), image.Pt(pixels, pixels))
	share := uint16(opacity * 256)
	for i, level := range tile.Pix {
		tile.Pix[i] = uint8(uint16(level) * share >> 8)
	}
	for i := range tiles * tiles {
		s.Stamp(tile, paint.Pt(r.Min.X+(float64(i%tiles)+0.5)*side, r.Min.Y+(float64(i/tiles)+0.5)*side))
	}
}

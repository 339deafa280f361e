package vision

import (
	"image"
	"math"
)

func uprightFrame(from, to Point, rows, cols int) Frame {
	return Frame{rows, cols, [4]Point{from, {to.X, from.Y}, to, {from.X, to.Y}}}
}

// ToPicture returns the place in the picture that lies x cells right of the
// board's top left corner and y cells below it.
func (f Frame) ToPicture(x, y float64) Point {
	return f.projection().apply(x, y)
}

// ToBoard is the inverse of ToPicture.
func (f Frame) ToBoard(p Point) (x, y float64) {
	onBoard := f.projection().inverse().apply(p.X, p.Y)
	return onBoard.X, onBoard.Y
}

// Bounds returns the upright box around the board and a margin, given in cells.
func (f Frame) Bounds(margin float64) image.Rectangle {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, y := range [2]float64{-margin, float64(f.Rows) + margin} {
		for _, x := range [2]float64{-margin, float64(f.Cols) + margin} {
			p := f.ToPicture(x, y)
			left, top, right, bottom = min(left, p.X), min(top, p.Y), max(right, p.X), max(bottom, p.Y)
		}
	}
	return image.Rect(int(math.Round(left)), int(math.Round(top)), int(math.Round(right)), int(math.Round(bottom)))
}

// Within returns the frame as it lies in a crop of the picture, whose top left corner becomes (0, 0).
func (f Frame) Within(crop image.Rectangle) Frame {
	for i := range f.Corners {
		f.Corners[i].X -= float64(crop.Min.X)
		f.Corners[i].Y -= float64(crop.Min.Y)
	}
	return f
}

// A projection is a homography, row by row.
type projection [9]float64

// projection maps cell coordinates to the picture.
func (f Frame) projection() projection {
	a, b, c, d := f.Corners[0], f.Corners[1], f.Corners[2], f.Corners[3]
	skewX, skewY := a.X-b.X+c.X-d.X, a.Y-b.Y+c.Y-d.Y
	area := (b.X-c.X)*(d.Y-c.Y) - (d.X-c.X)*(b.Y-c.Y)
	g := (skewX*(d.Y-c.Y) - (d.X-c.X)*skewY) / area
	h := ((b.X-c.X)*skewY - skewX*(b.Y-c.Y)) / area
	cols, rows := float64(f.Cols), float64(f.Rows)
	return projection{
		(b.X - a.X + g*b.X) / cols, (d.X - a.X + h*d.X) / rows, a.X,
		(b.Y - a.Y + g*b.Y) / cols, (d.Y - a.Y + h*d.Y) / rows, a.Y,
		g / cols, h / rows, 1,
	}
}

func (m projection) apply(x, y float64) Point {
	w := m[6]*x + m[7]*y + m[8]
	return Point{(m[0]*x + m[1]*y + m[2]) / w, (m[3]*x + m[4]*y + m[5]) / w}
}

// inverse returns the adjugate, which is enough since scale does not matter.
func (m projection) inverse() projection {
	return projection{
		m[4]*m[8] - m[5]*m[7], m[2]*m[7] - m[1]*m[8], m[1]*m[5] - m[2]*m[4],
		m[5]*m[6] - m[3]*m[8], m[0]*m[8] - m[2]*m[6], m[2]*m[3] - m[0]*m[5],
		m[3]*m[7] - m[4]*m[6], m[1]*m[6] - m[0]*m[7], m[0]*m[4] - m[1]*m[3],
	}
}

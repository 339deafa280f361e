package vision

import (
	"image"
	"math"

	"puzzle-arena/vision/internal/imaging"
)

func uprightFrame(from, to Point, rows, cols int) Frame {
	corners := [4]Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
	return Frame{Rows: rows, Cols: cols, Corners: corners}
}

// ToPicture returns the place in the picture that lies x cells right of the
// board's top left corner and y cells below it.
func (f Frame) ToPicture(x, y float64) Point {
	x, y = f.projection().Apply(x, y)
	return Point{X: x, Y: y}
}

// ToBoard is the inverse of ToPicture.
func (f Frame) ToBoard(p Point) (x, y float64) {
	return f.projection().Inverse().Apply(p.X, p.Y)
}

// Bounds returns the upright box around the board and a margin, given in cells.
func (f Frame) Bounds(margin float64) image.Rectangle {
	left, right := math.Inf(1), math.Inf(-1)
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, y := range [2]float64{-margin, float64(f.Rows) + margin} {
		for _, x := range [2]float64{-margin, float64(f.Cols) + margin} {
			p := f.ToPicture(x, y)
			left, right = min(left, p.X), max(right, p.X)
			top, bottom = min(top, p.Y), max(bottom, p.Y)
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

// projection maps cells to the picture.
func (f Frame) projection() imaging.Homography {
	var xs, ys [4]float64
	for i, corner := range f.Corners {
		xs[i], ys[i] = corner.X, corner.Y
	}
	return imaging.Quad(float64(f.Cols), float64(f.Rows), xs, ys)
}

func frameOf(toPicture imaging.Homography, rows, cols int) Frame {
	f := uprightFrame(Point{}, Point{X: float64(cols), Y: float64(rows)}, rows, cols)
	for i, corner := range f.Corners {
		f.Corners[i].X, f.Corners[i].Y = toPicture.Apply(corner.X, corner.Y)
	}
	return f
}

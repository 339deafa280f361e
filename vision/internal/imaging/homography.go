package imaging

import "math"

// A Homography maps one plane onto another, in perspective. It is a 3×3 matrix, row by row.
type Homography [9]float64

// Scaling returns the map that scales a point and then moves it.
func Scaling(scale, right, down float64) Homography {
	return Homography{scale, 0, right, 0, scale, down, 0, 0, 1}
}

// Quad returns the map of a rectangle at (0, 0) onto four corners, clockwise from the top left.
func Quad(width, height float64, x, y [4]float64) Homography {
	skewX := x[0] - x[1] + x[2] - x[3]
	skewY := y[0] - y[1] + y[2] - y[3]
	area := (x[1]-x[2])*(y[3]-y[2]) - (x[3]-x[2])*(y[1]-y[2])
	g := (skewX*(y[3]-y[2]) - (x[3]-x[2])*skewY) / area
	h := ((x[1]-x[2])*skewY - skewX*(y[1]-y[2])) / area
	return Homography{
		(x[1] - x[0] + g*x[1]) / width, (x[3] - x[0] + h*x[3]) / height, x[0],
		(y[1] - y[0] + g*y[1]) / width, (y[3] - y[0] + h*y[3]) / height, y[0],
		g / width, h / height, 1,
	}
}

// QuarterTurns returns the map that turns a square at (0, 0) onto itself, so many times by a quarter.
func QuarterTurns(count int, side float64) Homography {
	turned := Scaling(1, 0, 0)
	for range count {
		turned = turned.Then(Homography{0, -1, side, 1, 0, 0, 0, 0, 1})
	}
	return turned
}

// Apply maps a point.
func (m Homography) Apply(x, y float64) (float64, float64) {
	w := m[6]*x + m[7]*y + m[8]
	return (m[0]*x + m[1]*y + m[2]) / w, (m[3]*x + m[4]*y + m[5]) / w
}

// Then returns the map that applies m and then next.
func (m Homography) Then(next Homography) (both Homography) {
	for i := range both {
		row, col := i/3*3, i%3
		both[i] = next[row]*m[col] + next[row+1]*m[3+col] + next[row+2]*m[6+col]
	}
	return both
}

// Inverse returns the map back. It is the adjugate, since a homography's scale does not matter.
func (m Homography) Inverse() Homography {
	return Homography{
		m[4]*m[8] - m[5]*m[7], m[2]*m[7] - m[1]*m[8], m[1]*m[5] - m[2]*m[4],
		m[5]*m[6] - m[3]*m[8], m[0]*m[8] - m[2]*m[6], m[2]*m[3] - m[0]*m[5],
		m[3]*m[7] - m[4]*m[6], m[1]*m[6] - m[0]*m[7], m[0]*m[4] - m[1]*m[3],
	}
}

// ScaleAt returns how much longer lengths become around a point.
func (m Homography) ScaleAt(x, y float64) float64 {
	x0, y0 := m.Apply(x, y)
	x1, y1 := m.Apply(x+1, y)
	x2, y2 := m.Apply(x, y+1)
	return math.Sqrt(math.Abs((x1-x0)*(y2-y0) - (x2-x0)*(y1-y0)))
}

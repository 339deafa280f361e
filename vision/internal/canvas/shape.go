package canvas

import (
	"math"
	"slices"
)

// A Point is a place on a canvas.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p moved right and down.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Polar returns p moved a distance at an angle, in radians clockwise from the right.
func (p Point) Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Plus(distance*cos, distance*sin)
}

// Around returns the rectangle of a size that is centred on p.
func (p Point) Around(width, height float64) Rect {
	return Rect{p.X - width/2, p.Y - height/2, p.X + width/2, p.Y + height/2}
}

// A Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float64 }

// At returns the rectangle with a top left corner and a size.
func At(left, top, width, height float64) Rect { return Rect{left, top, left + width, top + height} }

// Width returns r's width.
func (r Rect) Width() float64 { return r.Right - r.Left }

// Height returns r's height.
func (r Rect) Height() float64 { return r.Bottom - r.Top }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return Point{(r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2} }

// Grown returns r with each side moved outwards.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.Left - by, r.Top - by, r.Right + by, r.Bottom + by}
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.Left < o.Right && o.Left < r.Right && r.Top < o.Bottom && o.Top < r.Bottom
}

// Rounded returns r as a shape with round corners.
func (r Rect) Rounded(radius float64) Shape {
	const steps = 6
	radius = max(0, min(radius, r.Width()/2, r.Height()/2))
	in := r.Grown(-radius)
	polygon := make([]Point, 0, 4*(steps+1))
	for quarter, centre := range [4]Point{{in.Right, in.Bottom}, {in.Left, in.Bottom}, {in.Left, in.Top}, {in.Right, in.Top}} {
		for step := range steps + 1 {
			polygon = append(polygon, centre.Polar(radius, (float64(quarter)+float64(step)/steps)*math.Pi/2))
		}
	}
	return Shape{polygon}
}

// Border returns a band of a width just inside r, whose outer corners are round.
func (r Rect) Border(radius, width float64) Shape {
	return r.Rounded(radius).Without(r.Grown(-width).Rounded(radius - width))
}

// A Shape is a set of polygons: clockwise ones add to it, and the others cut holes.
type Shape [][]Point

// Disc returns a filled circle.
func Disc(centre Point, radius float64) Shape {
	return centre.Around(2*radius, 2*radius).Rounded(radius)
}

// Star returns a polygon whose corners lie in turn at two distances from its centre.
func Star(centre Point, points int, outer, inner float64) Shape {
	var polygon []Point
	for i := range 2 * points {
		polygon = append(polygon, centre.Polar([2]float64{outer, inner}[i%2], float64(i)*math.Pi/float64(points)))
	}
	return Shape{polygon}
}

// Line returns a stroke through the points, with round ends and bends.
func Line(width float64, points ...Point) Shape {
	const steps = 8
	var shape Shape
	for i, to := range points {
		if i == 0 && len(points) > 1 {
			continue
		}
		from := points[max(i-1, 0)]
		heading := math.Atan2(to.Y-from.Y, to.X-from.X)
		capsule := make([]Point, 0, 2*(steps+1))
		for half, end := range [2]Point{to, from} {
			for step := range steps + 1 {
				capsule = append(capsule, end.Polar(width/2, heading+(float64(half)+float64(step)/steps-0.5)*math.Pi))
			}
		}
		shape = append(shape, capsule)
	}
	return shape
}

// Outline returns a stroke along the shape's edges.
func (s Shape) Outline(width float64) Shape {
	var outline Shape
	for _, polygon := range s {
		outline = append(outline, Line(width, append(slices.Clip(polygon), polygon[0])...)...)
	}
	return outline
}

// Without cuts a hole that lies wholly inside s.
func (s Shape) Without(hole Shape) Shape {
	for _, polygon := range hole {
		reversed := slices.Clone(polygon)
		slices.Reverse(reversed)
		s = append(slices.Clip(s), reversed)
	}
	return s
}

// Placed returns s stretched, turned about (0, 0) and moved to a point.
func (s Shape) Placed(at Point, width, height, angle float64) Shape {
	sin, cos := math.Sincos(angle)
	placed := make(Shape, len(s))
	for i, polygon := range s {
		placed[i] = make([]Point, len(polygon))
		for j, p := range polygon {
			x, y := p.X*width, p.Y*height
			placed[i][j] = at.Plus(x*cos-y*sin, x*sin+y*cos)
		}
	}
	return placed
}

// Moved returns s moved right and down.
func (s Shape) Moved(x, y float64) Shape { return s.Placed(Point{x, y}, 1, 1, 0) }

// Bounds returns the smallest rectangle around s.
func (s Shape) Bounds() Rect {
	r := Rect{math.MaxInt16, math.MaxInt16, math.MinInt16, math.MinInt16}
	for _, polygon := range s {
		for _, p := range polygon {
			r = Rect{min(r.Left, p.X), min(r.Top, p.Y), max(r.Right, p.X), max(r.Bottom, p.Y)}
		}
	}
	return r
}

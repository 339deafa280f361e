// Package paint fills smooth vector shapes on an image, through any projection. It knows no game.
package paint

import (
	"math"
	"slices"
)

// A Point is a place or a direction; y grows downwards.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Towards returns the point that lies the fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.dot(p)) }

// Unit returns the direction of p.
func (p Point) Unit() Point { return p.Mul(1 / p.Len()) }

// Left returns the direction on the left hand of one who walks along p.
func (p Point) Left() Point { return Point{p.Y, -p.X} }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Polar returns the point at a distance from the origin, and an angle clockwise from the right.
func Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{distance * cos, distance * sin}
}

// A Line joins points. A closed one ends on its first point.
type Line []Point

// A Shape is a set of lines, to be stroked, or filled as polygons. Polygons that
// run the same way round add up, and one that runs the other way cuts a hole.
type Shape []Line

// Placed returns the shape scaled about the origin, which is then moved to at.
func (s Shape) Placed(at Point, scale float64) Shape {
	return s.mapped(func(p Point) Point { return at.Add(p.Mul(scale)) })
}

func (s Shape) mapped(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	for i, line := range s {
		moved[i] = make(Line, len(line))
		for j, p := range line {
			moved[i][j] = move(p)
		}
	}
	return moved
}

// Bounds returns the upright box round the shape.
func (s Shape) Bounds() Rect {
	box := Rect{Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))}
	for _, line := range s {
		for _, p := range line {
			box = Rect{Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y)), Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))}
		}
	}
	return box
}

// Without returns the shape with a hole, which must lie within it.
func (s Shape) Without(hole Shape) Shape {
	s = slices.Clone(s)
	for _, line := range hole {
		line = slices.Clone(line)
		slices.Reverse(line)
		s = append(s, line)
	}
	return s
}

// Polygon returns the closed line through some points.
func Polygon(points ...Point) Shape { return Shape{append(points, points[0])} }

// Arc returns a part of a circle, from one angle to another.
func Arc(center Point, radius, from, to float64) Line {
	const widestStep = math.Pi / 24
	steps := max(int(math.Ceil(math.Abs(to-from)/widestStep)), 1)
	arc := make(Line, steps+1)
	for i := range arc {
		arc[i] = center.Add(Polar(radius, from+(to-from)*float64(i)/float64(steps)))
	}
	return arc
}

// Circle returns a circle.
func Circle(center Point, radius float64) Shape { return Shape{Arc(center, radius, 0, 2*math.Pi)} }

// A Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the rectangle of a size that has the given centre.
func Around(center Point, width, height float64) Rect {
	half := Pt(width/2, height/2)
	return Rect{center.Sub(half), center.Add(half)}
}

// Center returns the rectangle's middle.
func (r Rect) Center() Point { return r.Min.Towards(r.Max, 0.5) }

// Inset returns the rectangle with each side moved inwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.Min.Add(Pt(by, by)), r.Max.Sub(Pt(by, by))} }

// Contains reports whether p lies in the rectangle.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Rounded returns the rectangle's outline, with corners of a radius that may be 0.
func (r Rect) Rounded(radius float64) Shape {
	if radius == 0 {
		return Polygon(r.Max, Pt(r.Min.X, r.Max.Y), r.Min, Pt(r.Max.X, r.Min.Y))
	}
	inner := r.Inset(radius)
	var outline Line
	for i, corner := range []Point{inner.Max, {inner.Min.X, inner.Max.Y}, inner.Min, {inner.Max.X, inner.Min.Y}} {
		outline = append(outline, Arc(corner, radius, float64(i)*math.Pi/2, float64(i+1)*math.Pi/2)...)
	}
	return Polygon(outline...)
}

// Flow lays boxes out in centred lines of a given length, with a gap all round, and returns where they end.
func Flow(widths []float64, height, gap, length float64) (boxes []Rect, bottom float64) {
	for bottom = gap; len(widths) > 0; bottom += height + gap {
		count, used := 1, widths[0]
		for ; count < len(widths) && used+widths[count]+3*gap <= length; count++ {
			used += gap + widths[count]
		}
		x := (length - used) / 2
		for _, width := range widths[:count] {
			boxes = append(boxes, Rect{Min: Pt(x, bottom), Max: Pt(x+width, bottom+height)})
			x += width + gap
		}
		widths = widths[count:]
	}
	return boxes, bottom
}

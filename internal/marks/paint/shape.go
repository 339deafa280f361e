package paint

import (
	"math"
	"slices"
)

// A Line joins points. A closed one ends on its first point.
type Line []Point

// A Shape is a set of lines, to be stroked or filled. To be filled they must be closed, alone or
// together. Outlines that run the same way round add up, and one that runs the other way cuts a hole.
type Shape []Line

// circleSteps keeps a circle of radius 100 pixels within a quarter of a pixel of the true one.
const circleSteps = 48

var unitCircle = func() Line {
	arc := Arc(Point{}, 1, 0, 2*math.Pi)
	arc[len(arc)-1] = arc[0]
	return arc
}()

// Polygon returns the closed line through some points.
func Polygon(points ...Point) Shape { return Shape{append(slices.Clip(points), points[0])} }

// Circle returns a circle.
func Circle(center Point, radius float64) Shape { return Shape{unitCircle}.Placed(center, radius) }

// Arc returns a part of a circle, from one angle to another.
func Arc(center Point, radius, from, to float64) Line {
	turns := math.Abs(to-from) / (2 * math.Pi)
	steps := max(int(math.Ceil(turns*circleSteps)), 1)
	arc := make(Line, steps+1)
	for i := range arc {
		angle := from + (to-from)*float64(i)/float64(steps)
		arc[i] = center.Add(Polar(radius, angle))
	}
	return arc
}

// Cross returns the two lines of an × that reach as far sideways as up and down.
func Cross(center Point, reach float64) Shape {
	return Shape{{Pt(-1, -1), Pt(1, 1)}, {Pt(-1, 1), Pt(1, -1)}}.Placed(center, reach)
}

// Placed returns the shape scaled about the origin, which is then moved to at.
func (s Shape) Placed(at Point, scale float64) Shape {
	return s.mapped(func(p Point) Point { return at.Add(p.Mul(scale)) })
}

// Moved returns the shape moved right and down.
func (s Shape) Moved(right, down float64) Shape { return s.Placed(Pt(right, down), 1) }

// Stretched returns the shape scaled about the origin by a factor each way.
func (s Shape) Stretched(across, down float64) Shape {
	return s.mapped(func(p Point) Point { return Pt(p.X*across, p.Y*down) })
}

// Turned returns the shape turned clockwise about the origin.
func (s Shape) Turned(angle float64) Shape {
	sin, cos := math.Sincos(angle)
	return s.mapped(func(p Point) Point { return Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos) })
}

// mapped puts all the points in one allocation, since a stroke has hundreds of short lines.
func (s Shape) mapped(move func(Point) Point) Shape {
	points := make(Line, 0, s.countPoints())
	moved := make(Shape, len(s))
	for i, line := range s {
		start := len(points)
		for _, p := range line {
			points = append(points, move(p))
		}
		moved[i] = slices.Clip(points[start:])
	}
	return moved
}

func (s Shape) countPoints() int {
	count := 0
	for _, line := range s {
		count += len(line)
	}
	return count
}

// Bounds returns the upright box round the shape.
func (s Shape) Bounds() Rect {
	low := Pt(math.Inf(1), math.Inf(1))
	high := Pt(math.Inf(-1), math.Inf(-1))
	for _, line := range s {
		for _, p := range line {
			low = Pt(min(low.X, p.X), min(low.Y, p.Y))
			high = Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return Rect{Min: low, Max: high}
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

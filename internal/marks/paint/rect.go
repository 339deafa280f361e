package paint

import (
	"image"
	"math"
)

// A Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// RectAt returns the rectangle with a top left corner and a size.
func RectAt(left, top, width, height float64) Rect {
	return Rect{Min: Pt(left, top), Max: Pt(left+width, top+height)}
}

// Around returns the rectangle of a size that has the given centre.
func Around(center Point, width, height float64) Rect {
	half := Pt(width/2, height/2)
	return Rect{Min: center.Sub(half), Max: center.Add(half)}
}

// Width returns the rectangle's width.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height returns the rectangle's height.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Center returns the rectangle's middle.
func (r Rect) Center() Point { return r.Min.Add(r.Max).Mul(0.5) }

// Inset returns the rectangle with each side moved inwards.
func (r Rect) Inset(by float64) Rect {
	return Rect{Min: r.Min.Moved(by, by), Max: r.Max.Moved(-by, -by)}
}

// Outset returns the rectangle with each side moved outwards.
func (r Rect) Outset(by float64) Rect { return r.Inset(-by) }

// Contains reports whether p lies in the rectangle.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X < o.Max.X && o.Min.X < r.Max.X && r.Min.Y < o.Max.Y && o.Min.Y < r.Max.Y
}

// Rounded returns the rectangle's outline. Its corners have a radius that may be 0, or the largest that fits.
func (r Rect) Rounded(radius float64) Shape {
	radius = min(radius, r.Width()/2, r.Height()/2)
	if radius <= 0 {
		return Polygon(r.corners()...)
	}
	const steps = circleSteps / 4
	outline := make(Line, 0, 4*(steps+1)+1)
	for quarter, center := range r.Inset(radius).corners() {
		for _, p := range unitCircle[quarter*steps:][:steps+1] {
			outline = append(outline, center.Add(p.Mul(radius)))
		}
	}
	return Shape{append(outline, outline[0])}
}

// Border returns a band of some width just inside the rectangle, whose outer corners have a radius.
func (r Rect) Border(radius, width float64) Shape {
	return r.Rounded(radius).Without(r.Inset(width).Rounded(radius - width))
}

// corners go clockwise from the bottom right, as the quarters of a circle do.
func (r Rect) corners() []Point {
	return []Point{r.Max, Pt(r.Min.X, r.Max.Y), r.Min, Pt(r.Max.X, r.Min.Y)}
}

// pixels returns the whole pixels that a rectangle in pixels touches.
func (r Rect) pixels() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(r.Min.X)), int(math.Floor(r.Min.Y))),
		Max: image.Pt(int(math.Ceil(r.Max.X)), int(math.Ceil(r.Max.Y))),
	}
}

// Flow lays boxes out in centred lines of a given length, with a gap all round, and returns where they end.
func Flow(widths []float64, height, gap, length float64) (boxes []Rect, bottom float64) {
	bottom = gap
	for len(widths) > 0 {
		count, used := 1, widths[0]
		for count < len(widths) && used+widths[count]+3*gap <= length {
			used += gap + widths[count]
			count++
		}
		left := (length - used) / 2
		for _, width := range widths[:count] {
			boxes = append(boxes, RectAt(left, bottom, width, height))
			left += width + gap
		}
		widths = widths[count:]
		bottom += height + gap
	}
	return boxes, bottom
}

package capture

import (
	"image"
	"slices"
)

// A Region is a part of the screen, as rectangles that do not overlap.
type Region []image.Rectangle

// Overlaps reports whether the region has a pixel in an area.
func (r Region) Overlaps(area image.Rectangle) bool { return slices.ContainsFunc(r, area.Overlaps) }

// without returns what is left of the region outside an area.
func (r Region) without(area image.Rectangle) Region {
	var left Region
	for _, part := range r {
		hole := part.Intersect(area)
		if hole.Empty() {
			left = append(left, part)
			continue
		}
		left = append(left,
			image.Rect(part.Min.X, part.Min.Y, part.Max.X, hole.Min.Y),
			image.Rect(part.Min.X, hole.Max.Y, part.Max.X, part.Max.Y),
			image.Rect(part.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
			image.Rect(hole.Max.X, hole.Min.Y, part.Max.X, hole.Max.Y))
	}
	return slices.DeleteFunc(left, image.Rectangle.Empty)
}

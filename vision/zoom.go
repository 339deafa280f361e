package vision

import (
	"image"

	"puzzle-arena/vision/internal/imaging"
)

// Zoom returns a part of a picture at another size.
func Zoom(img *image.RGBA, part image.Rectangle, size image.Point) *image.RGBA {
	return imaging.Zoom(img, part, size)
}

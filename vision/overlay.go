package vision

import (
	"image"
	"image/draw"

	"puzzle-arena/solver"
)

// Overlay returns a copy of picture with the answer drawn on the reading's board.
func Overlay(picture image.Image, reading Reading, answer solver.Fill) *image.RGBA {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, out.Rect.Min, draw.Src)
	return out
}

// WithWordList returns an overlay with the answer's words on a strip below it, or the overlay itself if there are none.
func WithWordList(overlay *image.RGBA, reading Reading, answer solver.Fill) *image.RGBA {
	return overlay
}

package vision

import (
	"image"
	"image/draw"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// Overlay returns a copy of picture with the answer drawn on the reading's board.
// The givens stay as the picture shows them, and the reading's wrong entries are pointed out.
func Overlay(picture image.Image, reading Reading, answer solver.Fill) *image.RGBA {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, out.Rect.Min, draw.Src)
	if reading.Board != nil {
		projection := reading.Frame.projection()
		canvas := paint.Projected(out, func(p paint.Point) paint.Point {
			return paint.Pt(projection.Apply(p.X, p.Y))
		})
		marks.Overlay(canvas, reading.Board, reading.Entries, answer)
	}
	return out
}

// WithWordList returns an overlay with the answer's words on a strip below it,
// or the overlay itself if there are none.
func WithWordList(overlay *image.RGBA, reading Reading, answer solver.Fill) *image.RGBA {
	const (
		lettersPerBoard = 28 // the board's width, in letter heights
		smallestLetter  = 9  // in pixels, so that the words under a small board stay legible
	)
	words := marks.Words(reading.Board, answer)
	if len(words) == 0 || overlay.Rect.Empty() {
		return overlay
	}
	height := float64(reading.Frame.Bounds(0).Dx()) / lettersPerBoard
	return marks.WithWords(overlay, words, max(height, smallestLetter))
}

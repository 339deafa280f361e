package vision

import (
	"image"
	"image/draw"
	"slices"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// Overlay returns a copy of picture with the answer drawn on the reading's board.
// The givens stay as the picture shows them, but for those that were corrected,
// and the reading's wrong entries are pointed out.
func Overlay(picture image.Image, reading Reading, answer solver.Fill) *image.RGBA {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, out.Rect.Min, draw.Src)
	if reading.Board != nil {
		icons := reading.Icons(out)
		canvas := reading.Frame.canvas(out)
		marks.OverlayCorrections(canvas, reading.Board, reading.Look.Cells, icons, reading.Corrected())
		marks.Overlay(canvas, reading.Board, icons, reading.Entries, answer)
	}
	return out
}

// Icons cuts the symbols out of the reading's picture, by the values that they stand for, if it has its own.
func (r Reading) Icons(picture *image.RGBA) map[int]*image.RGBA {
	return marks.CutIcons(r.Frame.canvas(picture), r.Look.Icons)
}

// Corrected lists the slots that hold another value than was read, by a repair or by hand.
func (r Reading) Corrected() []solver.Slot {
	return slices.DeleteFunc(slices.Clone(r.Board.Slots()), func(slot solver.Slot) bool {
		return len(r.Odds[slot]) == 0 || r.Odds[slot][0].Value == r.Board.Value(slot)
	})
}

// canvas returns a picture as a canvas whose unit is a cell.
func (f Frame) canvas(picture *image.RGBA) paint.Canvas {
	projection := f.projection()
	return paint.Projected(picture, func(p paint.Point) paint.Point { return paint.Pt(projection.Apply(p.X, p.Y)) })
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

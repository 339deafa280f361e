package cards

import (
	"fmt"
	"image"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/marks/paint"
)

var (
	lightBands = paint.Hexes(0xa9ceff, 0x87b9f8, 0x68a8f7, 0x4895f6, 0x2979db, 0x1a62bb)
	darkBands  = paint.Hexes(0x3a6fb5, 0x2f5f9f, 0x264f88, 0x1d4071, 0x15325b, 0x0d2445)
)

func drawPinpoint(c card.Card, dark bool) *image.RGBA {
	const margin, bandHeight, guessesHeight = 16, 46, 76
	colors, bands := paletteOf(dark), lightBands
	if dark {
		bands = darkBands
	}
	bottom := float64(margin + len(c.Rows)*bandHeight)
	img, canvas := newSheet(bottom+guessesHeight, colors)

	for i, row := range c.Rows {
		band := paint.RectAt(margin, float64(margin+i*bandHeight), drawnWidth-2*margin, bandHeight)
		canvas.Block(band, bands[i%len(bands)])
		if row.Clue.Text == "" {
			canvas.Fill(paint.Text(fmt.Sprint("CLUE ", i+1), band.Center(), 8, paint.Bold), colors.ink)
		} else {
			canvas.Fill(paint.Text(row.Clue.Text, band.Center(), 13, paint.Bold), colors.ink)
		}
	}

	box := paint.RectAt(margin, bottom+margin, drawnWidth-2*margin, guessesHeight-2*margin)
	canvas.Fill(box.Border(4, 1), colors.soft)
	left := 2.0 * margin
	for _, guess := range c.Tried {
		word := paint.Text(guess, paint.Pt(0, box.Center().Y), 11, paint.Regular)
		width := word.Bounds().Width()
		canvas.Fill(word.Moved(left+width/2, 0), colors.ink)
		canvas.Block(paint.RectAt(left, box.Center().Y+1, width, 1), colors.ink)
		left += width + margin
	}
	return img
}

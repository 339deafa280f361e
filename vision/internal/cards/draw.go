package cards

import (
	"image"
	"strings"

	"puzzle-arena/internal/marks/paint"
)

// A drawn card is laid out in the game's own units, in which it is 400 wide, and has so many pixels to each.
const (
	drawnWidth = 400
	drawnScale = 1.5
)

// A palette has the colours of a page, light or dark.
type palette struct{ card, ink, soft paint.Color }

func paletteOf(dark bool) palette {
	if dark {
		return palette{card: paint.Hex(0x1b1f23), ink: paint.Hex(0xeeeeee), soft: paint.Hex(0x32383e)}
	}
	return palette{card: paint.Hex(0xf8f9fc), ink: paint.Hex(0x161616), soft: paint.Hex(0xebecef)}
}

// newSheet returns an empty card of some height.
func newSheet(height float64, colors palette) (*image.RGBA, paint.Canvas) {
	img := image.NewRGBA(image.Rect(0, 0, drawnWidth*drawnScale, int(height*drawnScale)))
	canvas := paint.Upright(img, paint.Point{}, drawnScale)
	canvas.Block(paint.RectAt(0, 0, drawnWidth, height), colors.card)
	return img, canvas
}

// wrapped breaks a text into lines of at most so many characters, where its words allow.
func wrapped(text string, longest int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && len(lines[last])+1+len(word) <= longest {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

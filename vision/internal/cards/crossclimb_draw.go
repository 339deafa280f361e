package cards

import (
	"image"
	"slices"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/marks/paint"
)

// The layout of a drawn ladder.
const (
	drawnBarLeft, drawnBarWidth = 54, 292
	drawnBarHeight, drawnPitch  = 33, 41
	drawnStripTop, drawnLeading = 356, 17
)

// drawCrossclimb selects the first row that has a clue.
func drawCrossclimb(c card.Card, dark bool) *image.RGBA {
	colors := paletteOf(dark)
	ends, chosen := paint.Hex(0xf9d5b6), paint.Hex(0x91d0e0)
	if dark {
		ends, chosen = paint.Hex(0x7a4a26), paint.Hex(0x1f6273)
	}
	selected := slices.IndexFunc(c.Rows, func(row card.Row) bool { return row.Clue.Text != "" })
	var lines []string
	if selected >= 0 {
		lines = wrapped(c.Rows[selected].Clue.Text, 38)
	}
	strip := paint.RectAt(0, drawnStripTop, drawnWidth, float64(28+drawnLeading*len(lines)))
	img, canvas := newSheet(drawnStripTop+strip.Height(), colors)

	for i, row := range c.Rows {
		bar := paint.RectAt(drawnBarLeft, float64(18+i*drawnPitch), drawnBarWidth, drawnBarHeight)
		isEnd := i == 0 || i == len(c.Rows)-1
		fill := colors.soft
		switch {
		case isEnd:
			fill = ends
		case i == selected:
			fill = chosen
		}
		canvas.Fill(bar.Rounded(3), fill)
		if isEnd && selected != 0 {
			drawPadlock(canvas, bar.Center(), colors.ink)
			continue
		}
		drawLetters(canvas, bar, row.Letters.Text, colors.ink)
		if isEnd || i == selected {
			drawDashes(canvas, bar, c.Length, colors.ink.Alpha(0.4))
		}
	}

	for i, label := range []string{"Reveal row", "Hint"} {
		button := paint.RectAt(float64(drawnBarLeft+150*i), 312, 142, 30)
		canvas.Fill(button.Border(15, 1), colors.ink)
		canvas.Fill(paint.Text(label, button.Center(), 10, paint.Bold), colors.ink)
	}
	canvas.Block(strip, colors.soft)
	for i, line := range lines {
		centre := paint.Pt(drawnWidth/2, float64(drawnStripTop+22+i*drawnLeading))
		canvas.Fill(paint.Text(line, centre, 10, paint.Regular), colors.ink)
	}
	return img
}

// slotCentre returns the middle of one of so many letters in a bar.
func slotCentre(bar paint.Rect, slot, length int) paint.Point {
	const padding = 16
	pitch := (bar.Width() - 2*padding) / float64(length)
	return bar.Center().Moved((float64(slot)-float64(length-1)/2)*pitch, 0)
}

func drawLetters(canvas paint.Canvas, bar paint.Rect, letters string, ink paint.Color) {
	for i, letter := range letters {
		if letter != '.' {
			canvas.Fill(paint.Text(string(letter), slotCentre(bar, i, len(letters)).Moved(0, -1), 12, paint.Bold), ink)
		}
	}
}

func drawDashes(canvas paint.Canvas, bar paint.Rect, length int, ink paint.Color) {
	for i := range length {
		canvas.Block(paint.Around(slotCentre(bar, i, length).Moved(0, 10), 24, 1.5), ink)
	}
}

func drawPadlock(canvas paint.Canvas, centre paint.Point, ink paint.Color) {
	canvas.Stroke(paint.Circle(centre.Moved(0, -3), 4), 2, ink)
	canvas.Fill(paint.Around(centre.Moved(0, 3), 14, 11).Rounded(2), ink)
}

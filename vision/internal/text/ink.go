package text

import (
	"image"
	"image/color"
	"slices"
)

// minContrast is the least difference from the ground, in levels of 255, that can be print.
const minContrast = 24

// Ink is part of a picture, as how far each pixel's lightness lies from the ground's towards the print's.
// So print is positive, be it dark on light or light on dark.
type Ink struct {
	Rect   image.Rectangle
	levels []float32
	stride int
}

// InkOf returns the ink of a part of a picture that has a plain ground.
func InkOf(img *image.RGBA, part image.Rectangle, ground color.RGBA) Ink {
	part = part.Intersect(img.Rect)
	ink := Ink{Rect: part, levels: make([]float32, 0, part.Dx()*part.Dy()), stride: part.Dx()}
	base := lightness(ground.R, ground.G, ground.B)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		pix := img.Pix[img.PixOffset(part.Min.X, y):][:4*part.Dx()]
		for ; len(pix) >= 4; pix = pix[4:] {
			ink.levels = append(ink.levels, lightness(pix[0], pix[1], pix[2])-base)
		}
	}
	ink.OrientBy(part)
	return ink
}

// OrientBy takes for print whichever of light and dark stands out more within a box.
func (ink Ink) OrientBy(box image.Rectangle) {
	part := ink.Within(box)
	var skew float32
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for _, level := range part.row(y) {
			skew += level * level * level
		}
	}
	if skew < 0 {
		for i, level := range ink.levels {
			ink.levels[i] = -level
		}
	}
}

// lightness is the luma of JPEG and video, which they keep sharper than the colours.
func lightness(r, g, b uint8) float32 { return 0.299*float32(r) + 0.587*float32(g) + 0.114*float32(b) }

func (ink Ink) row(y int) []float32 {
	return ink.levels[(y-ink.Rect.Min.Y)*ink.stride:][:ink.Rect.Dx()]
}

// Within returns the part of the ink that lies in a box.
func (ink Ink) Within(box image.Rectangle) Ink {
	box = box.Intersect(ink.Rect)
	if box.Empty() {
		return Ink{}
	}
	offset := box.Min.Sub(ink.Rect.Min)
	return Ink{Rect: box, levels: ink.levels[offset.Y*ink.stride+offset.X:], stride: ink.stride}
}

func (ink Ink) withinRows(rows Span) Ink {
	return ink.Within(image.Rect(ink.Rect.Min.X, rows.From, ink.Rect.Max.X, rows.To))
}

// WithinColumns is Within for all the rows of some columns.
func (ink Ink) WithinColumns(columns Span) Ink {
	return ink.Within(image.Rect(columns.From, ink.Rect.Min.Y, columns.To, ink.Rect.Max.Y))
}

// Threshold returns the level from which a pixel is print, and not a blurred edge or a speck of compression.
func (ink Ink) Threshold() float32 {
	const share = 0.4 // of the strongest ink: a thin stroke of small type reaches about half
	var strongest float32
	for y := ink.Rect.Min.Y; y < ink.Rect.Max.Y; y++ {
		strongest = max(strongest, slices.Max(ink.row(y)))
	}
	return max(share*strongest, minContrast)
}

// A Span is a run of rows or columns of the picture, without its end.
type Span struct{ From, To int }

// Len returns the number of its rows or columns.
func (s Span) Len() int { return s.To - s.From }

// Middle returns its centre.
func (s Span) Middle() float64 { return float64(s.From+s.To) / 2 }

// profiles counts the pixels of print in each row and in each column.
func (ink Ink) profiles(threshold float32) (rows, columns []int) {
	rows = make([]int, ink.Rect.Dy())
	columns = make([]int, ink.Rect.Dx())
	for y := range rows {
		for x, level := range ink.row(ink.Rect.Min.Y + y) {
			if level >= threshold {
				rows[y]++
				columns[x]++
			}
		}
	}
	return rows, columns
}

// Columns returns the runs of columns that hold print, joined across gaps up to some width.
func (ink Ink) Columns(threshold float32, gap int) []Span {
	_, columns := ink.profiles(threshold)
	return spansOf(columns, ink.Rect.Min.X, gap)
}

// Bounds returns the box around the print.
func (ink Ink) Bounds(threshold float32) image.Rectangle {
	rows, columns := ink.profiles(threshold)
	down := spansOf(rows, ink.Rect.Min.Y, len(rows))
	across := spansOf(columns, ink.Rect.Min.X, len(columns))
	if len(down) == 0 {
		return image.Rectangle{}
	}
	return image.Rect(across[0].From, down[0].From, across[0].To, down[0].To)
}

func spansOf(counts []int, origin, gap int) (spans []Span) {
	for i, count := range counts {
		at := origin + i
		last := len(spans) - 1
		switch {
		case count == 0:
		case last >= 0 && at-spans[last].To <= gap:
			spans[last].To = at + 1
		default:
			spans = append(spans, Span{From: at, To: at + 1})
		}
	}
	return spans
}

package paint

// A Weight is the width of a letter's strokes, as a fraction of its height.
type Weight float64

// The weights in use.
const (
	Regular Weight = 0.125
	Bold    Weight = 0.17
)

const (
	glyphHeight = 10
	glyphGap    = 1.3 // between the strokes of two letters
	spaceWidth  = 2
)

// glyphs is a rounded alphabet of single strokes, so that it matches the other marks and has every weight.
var glyphs = map[rune]Shape{
	'0': Path("M3.3 0C5.6 0 6.6 2.2 6.6 5C6.6 7.8 5.6 10 3.3 10C1 10 0 7.8 0 5C0 2.2 1 0 3.3 0"),
	'1': Path("M0 2.1L3 0V10"),
	'2': Path("M.2 2.2C.6 .8 1.7 0 3.1 0C4.8 0 6 1.1 6 2.7C6 4 5.2 4.9 4 6.1L0 10H6.3"),
	'3': Path("M.3 1.6C.8 .6 1.8 0 3.1 0C4.8 0 5.9 1 5.9 2.4C5.9 3.9 4.6 4.8 2.6 4.8M2.6 4.8C4.9 4.8 6.3 5.7 6.3 7.3C6.3 8.9 5 10 3.1 10C1.6 10 .5 9.3 0 8.2"),
	'4': Path("M5.4 10V0L0 7.4H7.1"),
	'5': Path("M5.7 0H.9L.4 4.7C1.1 4 2 3.6 3.2 3.6C5 3.6 6.3 4.9 6.3 6.8C6.3 8.7 5 10 3.1 10C1.6 10 .6 9.3 0 8.3"),
	'6': Path("M5.8 .9C5.3 .3 4.5 0 3.6 0C1.1 0 0 2.3 0 5.5C0 8.4 1.2 10 3.3 10C5.2 10 6.5 8.7 6.5 6.9C6.5 5.1 5.2 3.8 3.4 3.8C1.8 3.8 .4 4.8 .1 6.5"),
	'7': Path("M0 0H6.3L1.9 10"),
	'8': Path("M3.3 4.7C1.7 4.7 .5 3.8 .5 2.4C.5 1 1.7 0 3.3 0C4.9 0 6.1 1 6.1 2.4C6.1 3.8 4.9 4.7 3.3 4.7C1.4 4.7 0 5.7 0 7.3C0 8.9 1.4 10 3.3 10C5.2 10 6.6 8.9 6.6 7.3C6.6 5.7 5.2 4.7 3.3 4.7"),
	'9': Path("M.7 9.1C1.2 9.7 2 10 2.9 10C5.4 10 6.5 7.7 6.5 4.5C6.5 1.6 5.3 0 3.2 0C1.3 0 0 1.3 0 3.1C0 4.9 1.3 6.2 3.1 6.2C4.7 6.2 6.1 5.2 6.4 3.5"),
	'A': Path("M0 10L4.2 0L8.4 10M1.3 7H7.1"),
	'B': Path("M0 4.8H3.6C5.2 4.8 6.2 3.8 6.2 2.4C6.2 .9 5.2 0 3.5 0H0V10H3.8C5.6 10 6.7 9 6.7 7.4C6.7 5.8 5.5 4.8 3.6 4.8"),
	'C': Path("M7.8 1.3C7 .5 6 0 4.7 0C1.8 0 0 2.1 0 5C0 7.9 1.8 10 4.7 10C6 10 7 9.5 7.8 8.7"),
	'D': Path("M0 0H2.9C6 0 7.8 1.9 7.8 5C7.8 8.1 6 10 2.9 10H0Z"),
	'E': Path("M5.9 0H0V10H6M0 4.9H5.4"),
	'F': Path("M5.8 0H0V10M0 5H5.3"),
	'G': Path("M7.7 1.2C7 .4 6 0 4.7 0C1.8 0 0 2.1 0 5C0 8 1.8 10 4.7 10C6 10 7.2 9.7 8.1 9.1V5.2H5"),
	'H': Path("M0 0V10M7.4 0V10M0 4.9H7.4"),
	'I': Path("M0 0V10"),
	'J': Path("M4.6 0V7.2C4.6 9 3.7 10 2.2 10C1.2 10 .5 9.6 0 8.9"),
	'K': Path("M0 0V10M6.4 0L0 6.3M2.4 4.1L6.8 10"),
	'L': Path("M0 0V10H5.7"),
	'M': Path("M0 10V0L4.6 8L9.2 0V10"),
	'N': Path("M0 10V0L7.4 10V0"),
	'O': Path("M4.5 0C7.3 0 9 2.1 9 5C9 7.9 7.3 10 4.5 10C1.7 10 0 7.9 0 5C0 2.1 1.7 0 4.5 0"),
	'P': Path("M0 10V0H3.4C5.3 0 6.5 1.1 6.5 2.9C6.5 4.7 5.3 5.8 3.4 5.8H0"),
	'Q': Path("M4.5 0C7.3 0 9 2.1 9 5C9 7.9 7.3 10 4.5 10C1.7 10 0 7.9 0 5C0 2.1 1.7 0 4.5 0M5.4 7.2L8.8 10.7"),
	'R': Path("M0 10V0H3.5C5.3 0 6.5 1 6.5 2.7C6.5 4.4 5.3 5.5 3.5 5.5H0M3.6 5.5L6.7 10"),
	'S': Path("M6.2 1.1C5.5 .4 4.5 0 3.4 0C1.5 0 .2 1 .2 2.5C.2 5.9 6.7 3.9 6.7 7.4C6.7 9 5.3 10 3.3 10C2 10 .8 9.5 0 8.7"),
	'T': Path("M0 0H7.6M3.8 0V10"),
	'U': Path("M0 0V6.2C0 8.6 1.4 10 3.7 10C6 10 7.4 8.6 7.4 6.2V0"),
	'V': Path("M0 0L4.1 10L8.2 0"),
	'W': Path("M0 0L2.9 10L6 .4L9.1 10L12 0"),
	'X': Path("M.2 0L7.4 10M7.2 0L0 10"),
	'Y': Path("M0 0L3.8 5.6L7.6 0M3.8 5.6V10"),
	'Z': Path("M.2 0H6.8L0 10H7"),
	'?': Path("M0 1.7C.5 .6 1.4 0 2.7 0C4.3 0 5.3 1 5.3 2.3C5.3 4.4 2.6 4.4 2.6 6.5M2.6 10"),
	'!': Path("M0 0V6.2M0 10"),
}

// Text returns digits and capitals of some height, with their ink centred on a point. Anything else is a space.
func Text(text string, center Point, height float64, weight Weight) Shape {
	pen := glyphHeight * float64(weight) / (1 - float64(weight))
	var strokes Shape
	width := -pen - glyphGap
	for _, letter := range text {
		width += pen + glyphGap
		if glyph, known := glyphs[letter]; known {
			strokes = append(strokes, glyph.Placed(Pt(width, 0), 1)...)
			width += glyph.Bounds().Max.X
		} else {
			width += spaceWidth
		}
	}
	scale := height / (glyphHeight + pen)
	return strokes.Stroke(pen).Placed(center.Sub(Pt(width, glyphHeight).Mul(scale/2)), scale)
}

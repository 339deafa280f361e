package marks

import (
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
)

// A palette holds the colours that suit one ground.
type palette struct {
	dark         bool
	paper, shade paint.Color // an open cell, and a given one
	line, ink    paint.Color
	accent       paint.Color // answers, entries and hints
	alarm        paint.Color

	frame      paint.Color
	frameWidth float64
}

var (
	lightPaper = paint.White
	darkPaper  = paint.Hex(0x232734)
	darkInk    = paint.Hex(0x1B1E2B)
	lightInk   = paint.Hex(0xEEF0F7)
	red        = paint.Hex(0xD92D3A)
	amber      = paint.Hex(0xF5A70A)
)

func themePalette(dark bool) palette {
	if dark {
		return paletteOn(darkPaper)
	}
	return paletteOn(lightPaper)
}

func paletteOn(paper paint.Color) palette {
	const leastContrast = 0.3 // in luma: an accent nearer to the paper is moved towards the ink
	p := palette{paper: paper, ink: darkInk, accent: paint.Hex(0x4348E0), alarm: red, frameWidth: 0.04}
	p.dark = paper.IsDark()
	if p.dark {
		p.ink = lightInk
		p.accent = paint.Hex(0x9AA8FF)
		p.alarm = paint.Hex(0xFF6B73)
	}
	if math.Abs(p.accent.Luma()-paper.Luma()) < leastContrast {
		p.accent = p.accent.Mix(p.ink, 0.6)
	}
	p.shade = paper.Mix(p.ink, 0.085)
	p.line = paper.Mix(p.ink, 0.2)
	p.frame = paper.Mix(p.ink, 0.36)
	return p
}

// paperAmong returns the usual ground among some cells' colours, passing over those
// that a player's marks have tinted. Where all are tinted it is a theme's.
func paperAmong(colors []paint.Color) paint.Color {
	const (
		tinted  = 0.1 // paper has less chroma than this
		midGrey = 0.3 // and its luma lies further than this from a half
	)
	plain := slices.DeleteFunc(slices.Clone(colors), func(c paint.Color) bool {
		return c.Chroma() > tinted || math.Abs(c.Luma()-0.5) < midGrey
	})
	if len(plain) == 0 {
		return themePalette(paint.Median(colors).IsDark()).paper
	}
	return paint.Median(plain)
}

// hues colour patches and words. Neighbours in the list differ in lightness as well as hue.
var hues = paint.Hexes(
	0x2B8CF0, 0xF27A14, 0x12A56B, 0xE0357F, 0xD0A000, 0x8358F5, 0x0FA3B5, 0xE5382F, 0x7FAE12, 0x9A6B4F)

// Hue returns the colour of the i-th word or patch.
func Hue(i int) paint.Color { return hues[i%len(hues)] }

// pastel returns a hue pale enough for dark letters.
func pastel(hue paint.Color) paint.Color { return hue.Mix(paint.White, 0.58) }

package paint

import (
	"image/color"
	"math"
	"slices"
)

// A Color is a colour with its opacity, not premultiplied.
type Color color.NRGBA

// The ends of the scale.
var (
	White = Hex(0xFFFFFF)
	Black = Hex(0x000000)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF} }

// Hexes returns a list of opaque colours.
func Hexes(rgbs ...uint32) []Color {
	colors := make([]Color, len(rgbs))
	for i, rgb := range rgbs {
		colors[i] = Hex(rgb)
	}
	return colors
}

// ColorOf converts any colour.
func ColorOf(c color.Color) Color { return Color(color.NRGBAModel.Convert(c).(color.NRGBA)) }

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// Alpha returns the colour with an opacity from 0 to 1.
func (c Color) Alpha(opacity float64) Color {
	c.A = uint8(min(max(opacity, 0), 1)*0xFF + 0.5)
	return c
}

// Mix returns the colour that lies the fraction t of the way to another, or beyond it.
func (c Color) Mix(other Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(min(max(float64(a)+(float64(b)-float64(a))*t+0.5, 0), 0xFF)) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Luma returns how light the colour looks, from 0 to 1.
func (c Color) Luma() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 0xFF
}

// IsDark reports whether white shows better on the colour than black.
func (c Color) IsDark() bool { return c.Luma() < 0.45 }

// Chroma returns how far the colour is from grey, from 0 to 1.
func (c Color) Chroma() float64 { return float64(max(c.R, c.G, c.B)-min(c.R, c.G, c.B)) / 0xFF }

// Distance returns how unlike two colours are, in levels of 255.
func (c Color) Distance(other Color) float64 {
	r, g, b := float64(c.R)-float64(other.R), float64(c.G)-float64(other.G), float64(c.B)-float64(other.B)
	return math.Sqrt(r*r + g*g + b*b)
}

// Median returns the opaque colour whose every channel is the median of some colours', which must not be none.
func Median(colors []Color) Color {
	var r, g, b []uint8
	for _, c := range colors {
		r, g, b = append(r, c.R), append(g, c.G), append(b, c.B)
	}
	middle := func(levels []uint8) uint8 { slices.Sort(levels); return levels[len(levels)/2] }
	return Color{middle(r), middle(g), middle(b), 0xFF}
}

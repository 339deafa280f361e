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
func Hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

// RGB returns the opaque colour nearest to three levels, each from 0 to 255.
func RGB(r, g, b float64) Color { return Color{R: level(r), G: level(g), B: level(b), A: 0xFF} }

// Grey returns the opaque grey of a level from 0 to 255.
func Grey(level float64) Color { return RGB(level, level, level) }

// HSV returns an opaque colour from a hue in degrees, and a saturation and value from 0 to 1.
func HSV(hue, saturation, value float64) Color {
	channel := func(shift float64) float64 {
		sector := math.Mod(shift+hue/60+6, 6)
		return 0xFF * value * (1 - saturation*max(0, min(sector, 4-sector, 1)))
	}
	return RGB(channel(5), channel(3), channel(1))
}

func level(exact float64) uint8 { return uint8(min(max(exact+0.5, 0), 0xFF)) }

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
	c.A = level(opacity * 0xFF)
	return c
}

// Mix returns the colour that lies the fraction t of the way to another, or beyond it.
func (c Color) Mix(other Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return level(float64(a) + (float64(b)-float64(a))*t) }
	return Color{R: mix(c.R, other.R), G: mix(c.G, other.G), B: mix(c.B, other.B), A: mix(c.A, other.A)}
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
	r := float64(c.R) - float64(other.R)
	g := float64(c.G) - float64(other.G)
	b := float64(c.B) - float64(other.B)
	return math.Sqrt(r*r + g*g + b*b)
}

// Median returns the opaque colour whose every channel is the median of some colours', which must not be none.
func Median(colors []Color) Color {
	var r, g, b []uint8
	for _, c := range colors {
		r = append(r, c.R)
		g = append(g, c.G)
		b = append(b, c.B)
	}
	return Color{R: median(r), G: median(g), B: median(b), A: 0xFF}
}

func median(levels []uint8) uint8 {
	slices.Sort(levels)
	return levels[len(levels)/2]
}

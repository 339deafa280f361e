package canvas

import "math"

// A Color has channels from 0 to 255 and an opacity from 0 to 1.
type Color struct{ R, G, B, A float64 }

// The two ends of the grey scale.
var (
	Black = Grey(0)
	White = Grey(255)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float64(rgb >> 16), float64(rgb >> 8 & 255), float64(rgb & 255), 1}
}

// Grey returns an opaque grey.
func Grey(level float64) Color { return Color{level, level, level, 1} }

// HSV returns an opaque colour from a hue in degrees, and a saturation and value from 0 to 1.
func HSV(hue, saturation, value float64) Color {
	channel := func(shift float64) float64 {
		k := math.Mod(shift+hue/60+6, 6)
		return 255 * value * (1 - saturation*max(0, min(k, 4-k, 1)))
	}
	return Color{channel(5), channel(3), channel(1), 1}
}

// Alpha returns c with another opacity.
func (c Color) Alpha(opacity float64) Color { return Color{c.R, c.G, c.B, opacity} }

// Toward moves c a share of the way to another colour.
func (c Color) Toward(to Color, share float64) Color {
	return Color{c.R + (to.R-c.R)*share, c.G + (to.G-c.G)*share, c.B + (to.B-c.B)*share, c.A}
}

// Luma returns how light c looks.
func (c Color) Luma() float64 { return 0.299*c.R + 0.587*c.G + 0.114*c.B }

// Opposite returns white for a dark colour and black for a light one.
func (c Color) Opposite() Color {
	if c.Luma() < 128 {
		return White
	}
	return Black
}

// Distance returns how far two colours lie apart in the RGB cube.
func (c Color) Distance(to Color) float64 {
	r, g, b := c.R-to.R, c.G-to.G, c.B-to.B
	return math.Sqrt(r*r + g*g + b*b)
}

type ink [3]uint32

func (c Color) ink() ink {
	level := func(v float64) uint32 { return uint32(max(0, min(v+0.5, 255))) }
	return ink{level(c.R), level(c.G), level(c.B)}
}

// blend mixes alpha 256ths of the ink into a pixel.
func (k *ink) blend(pixel []uint8, alpha uint32) {
	alpha = min(alpha, 256)
	rest := 256 - alpha
	pixel[3] = 255
	pixel[0] = uint8((uint32(pixel[0])*rest + k[0]*alpha + 128) >> 8)
	pixel[1] = uint8((uint32(pixel[1])*rest + k[1]*alpha + 128) >> 8)
	pixel[2] = uint8((uint32(pixel[2])*rest + k[2]*alpha + 128) >> 8)
}

func (k *ink) blendRun(pixels []uint8, alpha uint32) {
	if alpha < 256 || len(pixels) == 0 {
		for i := 0; i < len(pixels); i += 4 {
			k.blend(pixels[i:], alpha)
		}
		return
	}
	k.blend(pixels, alpha)
	for done := 4; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

package readers

import (
	"image"
	"image/color"
	"math"
)

// An rgb is a colour, or a difference of two.
type rgb [3]float64

func (c rgb) rgba() color.RGBA {
	return color.RGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 255}
}

// plus adds a share of another colour.
func (c rgb) plus(o rgb, share float64) rgb {
	return rgb{c[0] + share*o[0], c[1] + share*o[1], c[2] + share*o[2]}
}

func (c rgb) minus(o rgb) rgb { return c.plus(o, -1) }

func (c rgb) dot(o rgb) float64 { return c[0]*o[0] + c[1]*o[1] + c[2]*o[2] }

func (c rgb) length() float64 { return math.Sqrt(c.dot(c)) }

func (c rgb) distance(o rgb) float64 { return c.minus(o).length() }

func (c rgb) lightness() float64 { return (c[0] + c[1] + c[2]) / 3 }

// luma weighs the channels as the eye does.
func (c rgb) luma() float64 { return c.dot(rgb{0.3, 0.59, 0.11}) }

// tint returns what is left of a colour without its lightness.
func (c rgb) tint() rgb { return c.plus(rgb{1, 1, 1}, -c.lightness()) }

// medianColor takes the median of each channel, to the nearest level.
func medianColor(colors []rgb) (middle rgb) {
	for channel := range middle {
		var counts [256]int
		for _, c := range colors {
			counts[uint8(c[channel])]++
		}
		level := 0
		for below := counts[0]; 2*below < len(colors); below += counts[level] {
			level++
		}
		middle[channel] = float64(level)
	}
	return middle
}

func appendPixels(into []rgb, img *image.RGBA, r image.Rectangle) []rgb {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			pixel := img.RGBAAt(x, y)
			into = append(into, rgb{float64(pixel.R), float64(pixel.G), float64(pixel.B)})
		}
	}
	return into
}

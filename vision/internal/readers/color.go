package readers

import (
	"image"
	"image/color"
	"math"
	"slices"

	"puzzle-arena/solver"
)

// An rgb is a colour, or a difference of two.
type rgb [3]float64

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 255} }

func (c rgb) plus(o rgb, share float64) rgb {
	return rgb{c[0] + share*o[0], c[1] + share*o[1], c[2] + share*o[2]}
}

func (c rgb) minus(o rgb) rgb { return c.plus(o, -1) }

func (c rgb) dot(o rgb) float64 { return c[0]*o[0] + c[1]*o[1] + c[2]*o[2] }

func (c rgb) length() float64 { return math.Sqrt(c.dot(c)) }

func (c rgb) distance(o rgb) float64 { return c.minus(o).length() }

func (c rgb) lightness() float64 { return (c[0] + c[1] + c[2]) / 3 }

// tint returns what is left of a colour without its lightness.
func (c rgb) tint() rgb { return c.plus(rgb{1, 1, 1}, -c.lightness()) }

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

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

func pixelsOf(img *image.RGBA, r image.Rectangle, into []rgb) []rgb {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			pixel := img.RGBAAt(x, y)
			into = append(into, rgb{float64(pixel.R), float64(pixel.G), float64(pixel.B)})
		}
	}
	return into
}

// inside returns a cell's pixels but for a margin, given in cells.
func (s *sheet) inside(c solver.Cell, margin float64) image.Rectangle {
	return image.Rect(0, 0, s.pitch, s.pitch).Add(s.corner(c)).Inset(int(margin*float64(s.pitch) + 0.5))
}

// measureGround returns a cell's background, from its corners: symbols fill the middle, and signs and paths the sides.
func (s *sheet) measureGround(c solver.Cell) rgb {
	inner, side := s.inside(c, 0.09), s.pitch/8
	pixels := make([]rgb, 0, 4*side*side)
	for _, x := range [2]int{inner.Min.X, inner.Max.X - side} {
		for _, y := range [2]int{inner.Min.Y, inner.Max.Y - side} {
			pixels = pixelsOf(s.view, image.Rect(x, y, x+side, y+side), pixels)
		}
	}
	return medianColor(pixels)
}

func (s *sheet) groundsOf(cells []solver.Cell) []rgb {
	grounds := make([]rgb, len(cells))
	for i, c := range cells {
		grounds[i] = s.grounds[c]
	}
	return grounds
}

// where lists the board's cells that pass a test.
func (s *sheet) where(test func(solver.Cell) bool) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(s.cells), func(c solver.Cell) bool { return !test(c) })
}

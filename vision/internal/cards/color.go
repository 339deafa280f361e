package cards

import (
	"image/color"
	"slices"
)

// luma is a colour's lightness in levels of 255, as JPEG has it.
func luma(c color.RGBA) int { return (77*int(c.R) + 150*int(c.G) + 29*int(c.B)) >> 8 }

func abs(n int) int { return max(n, -n) }

// distance counts hue for less than lightness, since compression smears it.
func distance(a, b color.RGBA) int {
	const hueDiscount = 4
	hue := max(abs(int(a.R)-int(b.R)), abs(int(a.G)-int(b.G)), abs(int(a.B)-int(b.B)))
	return max(abs(luma(a)-luma(b)), hue/hueDiscount)
}

// alike reports whether two colours differ by no more than compression explains.
func alike(a, b color.RGBA) bool { return distance(a, b) <= 4 }

// medianColor returns the median of each channel.
func medianColor(colors []color.RGBA) color.RGBA {
	var room [3][8]uint8 // spares the heap, for the few samples of one row
	levels := [3][]uint8{room[0][:0], room[1][:0], room[2][:0]}
	for _, c := range colors {
		levels[0] = append(levels[0], c.R)
		levels[1] = append(levels[1], c.G)
		levels[2] = append(levels[2], c.B)
	}
	for _, channel := range levels {
		slices.Sort(channel)
	}
	middle := len(colors) / 2
	return color.RGBA{R: levels[0][middle], G: levels[1][middle], B: levels[2][middle], A: 255}
}

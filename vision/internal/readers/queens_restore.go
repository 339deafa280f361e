package readers

import (
	"cmp"
	"image"
	"slices"

	"puzzle-arena/solver"
)

// dimmed is the share of its light that a cell keeps while a hint lights others.
const dimmed = 0.4

// restoreQueens undoes a dark-mode extension's negative and a hint's dimming, which both
// hide what is one region. It returns nil for a board that has neither.
func restoreQueens(s *scan) *image.RGBA {
	negative := s.isNegative()
	positive := func(c rgb) rgb {
		if negative {
			return rgb{255, 255, 255}.minus(c)
		}
		return c
	}
	// In levels. A dark theme has cells between the two, and a hint has none.
	const brightestDimmed, darkestLit = dimmed*255 + 10, 135
	brightness := func(c solver.Cell) float64 {
		background := positive(s.backgrounds[c])
		return slices.Max(background[:])
	}
	isLit := func(c solver.Cell) bool { return brightness(c) > brightestDimmed }
	lit := s.where(isLit)
	halfLit := slices.ContainsFunc(lit, func(c solver.Cell) bool { return brightness(c) < darkestLit })
	hinted := len(lit) > 0 && 2*len(lit) < len(s.cells) && !halfLit
	if !negative && !hinted {
		return nil
	}

	view := image.NewRGBA(s.view.Rect)
	repaint := func(area image.Rectangle, change func(rgb) rgb) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				view.SetRGBA(x, y, change(positive(s.pixel(image.Pt(x, y)))).rgba())
			}
		}
	}
	repaint(view.Rect, func(c rgb) rgb { return c })
	if !hinted {
		return view
	}
	for _, c := range s.cells {
		gain := 1 / dimmed
		ceiling := rgb{255, 255, 255}
		if isLit(c) {
			gain = 1
			ceiling = underStripes(appendPixels(nil, view, s.inside(c, 0.15)), brightestDimmed)
		}
		repaint(s.inside(c, 0), func(pixel rgb) rgb {
			for channel := range pixel {
				pixel[channel] = min(gain*pixel[channel], ceiling[channel])
			}
			return pixel
		})
	}
	return view
}

// underStripes returns the colour of a lit cell, without its pale stripes and without a symbol darker than a level.
func underStripes(pixels []rgb, symbolLevel float64) rgb {
	pixels = slices.DeleteFunc(pixels, func(c rgb) bool { return slices.Max(c[:]) <= symbolLevel })
	slices.SortFunc(pixels, func(a, b rgb) int { return cmp.Compare(a.lightness(), b.lightness()) })
	return medianColor(pixels[:len(pixels)/2])
}

// isNegative reports whether the lines are much lighter than the cells.
func (s *scan) isNegative() bool {
	const minLead = 10 // levels; a thin line is mostly its cells' colour at this scale
	lead := func(p profile) float64 {
		return p[len(p)/2].lightness() + p[len(p)/2-1].lightness() - p[0].lightness() - p[len(p)-1].lightness()
	}
	return median(s.measureEdges(lead))/2 > minLead
}

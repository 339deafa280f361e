package readers

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"puzzle-arena/solver"
)

// A glyph is how one digit is written.
type glyph struct {
	background  rgb
	tint        rgb
	weight      float64 // how far the stroke gets from the background towards black or white, up to 1
	height      float64 // pixels
	highlighted bool    // so strongly that the glyph's colour says nothing
}

func (g glyph) standsOn(background rgb) bool {
	const tolerance = 9 // levels that two measurements of one background may lie apart
	return background.distance(g.background) < tolerance
}

// glyphs holds the glyph of each cell that has a digit.
type glyphs map[solver.Cell]glyph

// anyHeight stands for a height of the digits that is not known yet.
const anyHeight = 0

// measureGlyphs looks only as far around each cell's middle as digits of a height reach,
// so that a pointer beside one does not count. It leaves out what is much smaller:
// a lone pencil mark in the middle of a cell looks like a digit to the network.
func (s *scan) measureGlyphs(height float64) glyphs {
	const (
		margin       = 0.2  // of a cell, which digits leave free
		reach        = 1.1  // heights, for a digit that is a little off centre
		minHeight    = 0.68 // heights; pencil marks stand in three rows, so they are smaller
		minHighlight = 130  // levels from the paper: a solid colour, not a tint
	)
	paper := medianColor(s.backgroundsOf(s.cells))
	found := glyphs{}
	var pixels []rgb
	for _, c := range s.cells {
		if s.likeliest("digit", c) == 0 {
			continue
		}
		inner := s.inside(c, margin)
		spare := (inner.Dx() - int(reach*height)) / 2
		if height != anyHeight && spare > 0 {
			inner = inner.Inset(spare)
		}
		pixels = appendPixels(pixels[:0], s.view, inner)
		g := measureGlyph(pixels, inner.Dx(), s.backgrounds[c])
		if g.height >= minHeight*height {
			g.highlighted = g.background.distance(paper) > minHighlight
			found[c] = g
		}
	}
	return found
}

// measureGlyph takes the hue from the sum of all the ink, which blur and JPEG spread but keep, and the
// strength from each line's strongest pixel: their median holds even with a pointer on part of the digit.
func measureGlyph(pixels []rgb, width int, background rgb) glyph {
	var ink rgb
	var peaks []float64
	for line := range slices.Chunk(pixels, width) {
		peak := 0.0
		for _, pixel := range line[width/8 : width-width/8] { // a digit is narrower than it is high
			ink = ink.plus(pixel.minus(background), 1)
			peak = max(peak, pixel.distance(background))
		}
		peaks = append(peaks, peak)
	}

	noise := slices.Max(peaks) / 5 // a line that is this much fainter than the strongest holds no stroke
	height := longestRunAbove(peaks, noise)
	strength := median(slices.DeleteFunc(peaks, func(peak float64) bool { return peak <= noise }))
	stroke := background.plus(ink, strength/(ink.length()+1))

	room := background.lightness() // down to black
	if ink.lightness() > 0 {
		room = 255 - room
	}
	return glyph{
		background: background,
		tint:       stroke.tint(),
		weight:     math.Abs(stroke.minus(background).lightness()) / (room + 1),
		height:     float64(height),
	}
}

func longestRunAbove(values []float64, threshold float64) (longest int) {
	run := 0
	for _, value := range values {
		if value > threshold {
			run++
		} else {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

func (all glyphs) medianHeight() float64 {
	var heights []float64
	for _, g := range all {
		heights = append(heights, g.height)
	}
	return median(heights)
}

// where keeps the glyphs that pass a test and are not highlighted.
func (all glyphs) where(test func(glyph) bool) glyphs {
	kept := maps.Clone(all)
	maps.DeleteFunc(kept, func(_ solver.Cell, g glyph) bool { return g.highlighted || !test(g) })
	return kept
}

func (all glyphs) countOn(background rgb) int {
	return len(all.where(func(g glyph) bool { return g.standsOn(background) }))
}

func (all glyphs) nearTint(tint rgb, tolerance float64) glyphs {
	return all.where(func(g glyph) bool { return g.tint.distance(tint) < tolerance })
}

// leastColorful keeps the digits in the greyest ink that enough of them share: entries are blue, green or red.
func (all glyphs) leastColorful(fewest int) glyphs {
	// Levels of tint. A tight cluster is found first, and then all that lie around its mean are taken.
	const coreRadius, clusterRadius = 24, 36

	tints := make([]rgb, 0, len(all))
	for _, g := range all {
		tints = append(tints, g.tint)
	}
	slices.SortFunc(tints, func(a, b rgb) int {
		return cmp.Or(cmp.Compare(a.length(), b.length()), cmp.Compare(a[0], b[0]))
	})

	for _, tint := range tints {
		core := all.nearTint(tint, coreRadius)
		if len(core) < fewest {
			continue
		}
		var mean rgb
		for _, g := range core {
			mean = mean.plus(g.tint, 1/float64(len(core)))
		}
		return all.nearTint(mean, clusterRadius)
	}
	return all
}

// splitByWeight returns the fainter and the bolder digits, if they fall into two clear groups, and otherwise none.
func (all glyphs) splitByWeight() (fainter, bolder glyphs) {
	var weights []float64
	for _, g := range all {
		if !g.highlighted {
			weights = append(weights, g.weight)
		}
	}
	threshold, found := otsuThreshold(weights)
	if !found {
		return nil, nil
	}
	fainter = all.where(func(g glyph) bool { return g.weight < threshold })
	bolder = all.where(func(g glyph) bool { return g.weight >= threshold })
	return fainter, bolder
}

// otsuThreshold sorts the weights and parts them by Otsu's method, in which one odd digit does not outweigh two groups.
func otsuThreshold(weights []float64) (threshold float64, found bool) {
	const (
		minGap   = 1.08 // the ratio across the threshold; uneven light spreads weights without a gap
		minRatio = 1.33 // of the groups' means
	)
	slices.Sort(weights)
	best := 0.0
	for i := 1; i < len(weights); i++ {
		faint, bold := stat.Mean(weights[:i], nil), stat.Mean(weights[i:], nil)
		variance := float64(i*(len(weights)-i)) * (bold - faint) * (bold - faint)
		if weights[i] > minGap*weights[i-1] && bold > minRatio*faint && variance > best {
			threshold = (weights[i] + weights[i-1]) / 2
			best = variance
		}
	}
	return threshold, best > 0
}

// givenProb returns the probability that a cell's digit, if it has one, is a given.
func (all glyphs) givenProb(c solver.Cell, givens glyphs) float64 {
	// Both leave the other answer within a repair's reach.
	const (
		ifHighlighted = 0.93
		ifSelected    = 0.03 // the selection's colour may hide a shade, but that is too rare for a doubt
	)
	g, written := all[c]
	_, given := givens[c]
	switch {
	case g.highlighted:
		return ifHighlighted
	case given || !written:
		return 1
	case all.countOn(g.background) == 1:
		return ifSelected
	}
	return 0
}

package readers

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"puzzle-arena/solver"
)

// sameGround is how far apart two measurements of one background may lie.
const sameGround = 9

// An ink is how one digit is written.
type ink struct {
	ground rgb
	tint   rgb
	weight float64 // how far the stroke gets from the ground towards black or white, up to 1
	height float64 // of the glyph, in pixels
	lit    bool    // on a cell so strongly highlighted that the ink says nothing
}

// digitInks holds the ink of each cell that has a digit.
type digitInks map[solver.Cell]ink

// measureInks looks only as far around each cell's middle as digits of a height reach, so
// that a pointer beside one does not count; 0 is any height. It leaves out what is much
// smaller: a lone pencil mark in the middle of a cell looks like a digit to the network.
func (s *sheet) measureInks(height float64) digitInks {
	const smallest = 0.68
	inks, paper := digitInks{}, medianColor(s.groundsOf(s.cells))
	var pixels []rgb
	for _, c := range s.where(func(c solver.Cell) bool { return s.likeliest("digit", c) != 0 }) {
		inner := s.inside(c, 0.2)
		if narrow := (inner.Dx() - int(1.1*height)) / 2; height > 0 && narrow > 0 {
			inner = inner.Inset(narrow)
		}
		pixels = pixelsOf(s.view, inner, pixels[:0])
		if k := measureInk(pixels, inner.Dx(), s.grounds[c]); k.height >= smallest*height {
			k.lit = k.ground.distance(paper) > 130
			inks[c] = k
		}
	}
	return inks
}

func (inks digitInks) usualHeight() float64 {
	var heights []float64
	for _, k := range inks {
		heights = append(heights, k.height)
	}
	return median(heights)
}

// measureInk takes the hue from the sum of all the ink, which blur and JPEG spread but keep, and the
// strength from each line's strongest pixel: their median holds even with a pointer on part of the digit.
func measureInk(pixels []rgb, width int, ground rgb) ink {
	var sum rgb
	var peaks []float64
	for line := range slices.Chunk(pixels, width) {
		peak := 0.0
		for _, pixel := range line[width/8 : width-width/8] {
			sum, peak = sum.plus(pixel.minus(ground), 1), max(peak, pixel.distance(ground))
		}
		peaks = append(peaks, peak)
	}
	k, run := ink{ground: ground}, 0.0
	faintest := slices.Max(peaks) / 5
	for _, peak := range peaks {
		if run++; peak <= faintest {
			run = 0
		}
		k.height = max(k.height, run)
	}
	strength, room := median(slices.DeleteFunc(peaks, func(peak float64) bool { return peak <= faintest })), ground.lightness()
	if sum.lightness() > 0 {
		room = 255 - room
	}
	color := ground.plus(sum, strength/(sum.length()+1))
	k.tint, k.weight = color.tint(), math.Abs(color.minus(ground).lightness())/(room+1)
	return k
}

func (inks digitInks) where(test func(ink) bool) digitInks {
	kept := maps.Clone(inks)
	maps.DeleteFunc(kept, func(_ solver.Cell, k ink) bool { return k.lit || !test(k) })
	return kept
}

// plain keeps the digits in the least colourful ink that enough of them share: entries are blue, green or red.
func (inks digitInks) plain(fewest int) digitInks {
	const alike = 36
	like := func(tint rgb, within float64) digitInks {
		return inks.where(func(k ink) bool { return k.tint.distance(tint) < within })
	}
	tints := make([]rgb, 0, len(inks))
	for _, k := range inks {
		tints = append(tints, k.tint)
	}
	slices.SortFunc(tints, func(a, b rgb) int { return slices.Compare([]float64{a.length(), a[0]}, []float64{b.length(), b[0]}) })
	for _, tint := range tints {
		if group := like(tint, alike*2/3); len(group) >= fewest {
			var sum rgb
			for _, k := range group {
				sum = sum.plus(k.tint, 1/float64(len(group)))
			}
			return like(sum, alike)
		}
	}
	return inks
}

// ofWeight keeps the fainter or the bolder digits, if they fall into two clear groups, and otherwise none.
func (inks digitInks) ofWeight(fainter bool) digitInks {
	const clearGap, clearRatio = 1.08, 1.33
	var weights []float64
	for _, k := range inks.where(func(ink) bool { return true }) {
		weights = append(weights, k.weight)
	}
	slices.Sort(weights)
	threshold, best := 0.0, 0.0
	for i := 1; i < len(weights); i++ {
		// Otsu's measure: one odd digit does not outweigh two real groups.
		faint, bold := stat.Mean(weights[:i], nil), stat.Mean(weights[i:], nil)
		apart := float64(i*(len(weights)-i)) * (bold - faint) * (bold - faint)
		if weights[i] > clearGap*weights[i-1] && bold > clearRatio*faint && apart > best {
			threshold, best = (weights[i]+weights[i-1])/2, apart
		}
	}
	return inks.where(func(k ink) bool { return best > 0 && fainter == (k.weight < threshold) })
}

// chanceGiven returns the chance that a cell's digit, if it has one, is a given.
func (inks digitInks) chanceGiven(c solver.Cell, givens digitInks) float64 {
	k, written := inks[c]
	_, given := givens[c]
	switch {
	case k.lit:
		return 0.93
	case given || !written:
		return 1
	case len(inks.where(func(other ink) bool { return other.ground.distance(k.ground) < sameGround })) == 1:
		return 0.1 // the selection may hide a shade
	}
	return 0
}

package readers

import (
	"image"
	"math"
	"slices"

	"puzzle-arena/vision/internal/imaging"
)

// Wend shows its word lengths as rows of tiles under the board, flush with its
// left edge. The tiles may be too faint and close to count, so they are
// measured: the rows must be whole numbers of tiles that add up to the letters.

const (
	stripSide   = 480 // pixels to the board's width, in the strip under it
	stripMargin = 8   // pixels of the strip that lie left of the board

	// From one row of tiles to the next is between a 29th and an eighth of the board's width.
	minRowPitch = 0.035 * stripSide
	maxRowPitch = 0.12 * stripSide
	tileShare   = 0.92 // of that pitch; the rest is the gap

	maxRowWidth = 0.95 * stripSide // what is as wide as the board is a message

	minWords      = 2
	minWordLength = 3
)

// A strip is a mask of the pixels under a board that differ from the page, line by line.
type strip [][]bool

// A band is some lines of a strip, from top up to but not including bottom.
type band struct{ top, bottom int }

func (s *scan) stripBelow() strip {
	const frameWidth = 0.12 // cells under the grid that its frame may fill
	scale := float64(s.cols) / stripSide
	toPicture := imaging.Scaling(scale, -stripMargin*scale, float64(s.rows)+frameWidth).Then(s.toPicture)
	height := 0
	for height < stripSide && s.picture.Contains(toPicture.Apply(stripSide/2, float64(height+2))) {
		height++
	}
	view := s.picture.View(toPicture, image.Pt(stripSide, height))

	// The page shows best on the right, where the rows of tiles do not reach.
	bare := image.Rect(stripSide*7/8, 0, stripSide*15/16, min(height, stripSide/3))
	page := medianColor(appendPixels(nil, view, bare))

	mask := make(strip, height)
	var line []rgb
	for y := range mask {
		line = appendPixels(line[:0], view, image.Rect(0, y, stripSide, y+1))
		mask[y] = make([]bool, stripSide)
		for x, pixel := range line {
			mask[y][x] = standsOut(pixel.minus(page))
		}
	}
	return mask
}

// standsOut reports whether a difference from the page is more than noise.
func standsOut(difference rgb) bool {
	const minLightness, minTint = 8, 30 // levels; JPEG keeps lightness better than colour
	tint := difference.tint()
	return math.Abs(difference.lightness()) > minLightness || tint.dot(tint) > minTint*minTint
}

// wordLengths returns nil unless the strip shows tiles for that many letters.
func (mask strip) wordLengths(letters int) []int {
	bands := mask.bands()
	for first := range bands {
		lengths := mask.bestLengths(bands[first:], letters)
		if lengths != nil {
			slices.Sort(lengths)
			return lengths
		}
	}
	return nil
}

// bestLengths tries the first band with any number of the next, as any number of rows, and keeps the best fit.
func (mask strip) bestLengths(bands []band, letters int) (lengths []int) {
	const maxMiss = 0.25 // of a tile: halfway to a toss-up between two counts
	leastMiss := maxMiss
	for i, last := range bands {
		lines := band{top: bands[0].top, bottom: last.bottom}
		for rows := minWords; rows <= letters/minWordLength; rows++ {
			counts, miss := mask.countTiles(lines, rows, letters)
			if counts == nil || miss >= leastMiss {
				continue
			}
			// A button is rows of equal length too, but has no gaps between them.
			hasGaps := rows == i+1
			if hasGaps || slices.Min(counts) < slices.Max(counts) {
				lengths, leastMiss = counts, miss
			}
		}
	}
	return lengths
}

// bands lists the stretches of lines in which the strip's left end is marked.
func (mask strip) bands() (bands []band) {
	const minHeight = 8 // lines: half of the smallest tile
	top := 0
	for y := range len(mask) + 1 {
		if y < len(mask) && leftEndMarked(mask[y]) {
			continue
		}
		if y-top >= minHeight {
			bands = append(bands, band{top: top, bottom: y})
		}
		top = y + 1
	}
	return bands
}

// leftEndMarked reports whether over a third is marked of the pixels that even the shortest word's tiles cover.
func leftEndMarked(line []bool) bool {
	leftEnd := line[stripMargin+2 : stripMargin+50]
	count := 0
	for _, marked := range leftEnd {
		count += oneIf(marked)
	}
	return 3*count > len(leftEnd)
}

// countTiles reads a band as some rows of tiles. It returns nil if it cannot be,
// and otherwise by how much of a tile the worst row misses a whole number.
func (mask strip) countTiles(lines band, rows, letters int) (counts []int, miss float64) {
	const (
		lastGap              = 0.14      // of the pitch: the gap that a row's last tile lacks
		minAspect, maxAspect = 0.72, 1.2 // tiles are about square
	)
	rowPitch := float64(lines.bottom-lines.top) / (float64(rows) - 1 + tileShare)
	if rowPitch < minRowPitch || rowPitch > maxRowPitch {
		return nil, 0
	}

	widths := make([]float64, rows)
	total := 0.0
	for row := range widths {
		top := float64(lines.top) + float64(row)*rowPitch
		widths[row] = mask.rowWidth(top, tileShare*rowPitch) + lastGap*rowPitch
		total += widths[row]
	}
	pitch := total / float64(letters)
	if slices.Max(widths) > maxRowWidth || pitch < minAspect*rowPitch || pitch > maxAspect*rowPitch {
		return nil, 0
	}

	tiles := 0
	for _, width := range widths {
		count := math.Round(width / pitch)
		counts = append(counts, int(count))
		tiles += int(count)
		miss = max(miss, math.Abs(width/pitch-count))
	}
	if tiles != letters || slices.Min(counts) < minWordLength {
		return nil, 0
	}
	return counts, miss
}

// rowWidth measures a row of tiles along two lines that pass above and below
// their letters. The tick after a found word does not cross both at one place.
func (mask strip) rowWidth(top, height float64) float64 {
	// All in heights of a tile.
	const (
		aboveLetters, belowLetters = 0.24, 0.76
		minRun                     = 0.2 // a shorter run of marked pixels is no tile
		maxGap                     = 0.6 // a longer gap ends the row
	)
	upper := mask[int(top+aboveLetters*height)]
	lower := mask[min(int(top+belowLetters*height), len(mask)-1)]

	first, last := -1, stripMargin
	run := 0
	for x := 0; x < len(upper) && float64(x-run-last) < maxGap*height; x++ {
		if upper[x] && lower[x] {
			run++
		} else {
			run = 0
		}
		if float64(run) >= minRun*height {
			last = x
			if first < 0 {
				first = x + 1 - run
			}
		}
	}
	if first < 0 {
		return 0
	}
	return float64(last + 1 - first)
}

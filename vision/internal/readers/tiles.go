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
	stripBoard   = 480 // pixels to the board's width, in the strip under it
	stripLead    = 8   // pixels of the strip that lie left of the board
	minTilePitch = 0.035 * stripBoard
	maxTilePitch = 0.12 * stripBoard
	tileShare    = 0.92 // of the pitch; the rest is the gap
)

// A strip marks the pixels under a board that differ from the page, row by row.
type strip [][]bool

// wordLengths returns nil unless the picture shows tiles for that many letters.
func (s *sheet) wordLengths(letters int) (lengths []int) {
	marks := s.stripBelow()
	bands, best := marks.bands(), 0.25
	for first := 0; first < len(bands) && lengths == nil; first++ {
		for last := first; last < len(bands); last++ {
			for words := 2; words <= letters/3; words++ {
				counts, miss := marks.count(bands[first][0], bands[last][1], words, letters)
				// A button is rows of equal length too, but has no gaps between them.
				if counts != nil && miss < best && (slices.Min(counts) < slices.Max(counts) || words == last-first+1) {
					lengths, best = counts, miss
				}
			}
		}
	}
	slices.Sort(lengths)
	return lengths
}

func (s *sheet) stripBelow() strip {
	scale := float64(s.cols) / stripBoard
	toPicture := imaging.Scaling(scale, -stripLead*scale, float64(s.rows)+0.12).Then(s.toPicture)
	height := 0
	for height < stripBoard && s.picture.Holds(toPicture.Apply(stripBoard/2, float64(height+2))) {
		height++
	}
	view := s.picture.View(toPicture, image.Pt(stripBoard, height))
	// The page shows best on the right, where the rows of tiles do not reach.
	page := medianColor(pixelsOf(view, image.Rect(stripBoard*7/8, 0, stripBoard*15/16, min(height, stripBoard/3)), nil))
	marks := make(strip, height)
	var line []rgb
	for y := range marks {
		line, marks[y] = pixelsOf(view, image.Rect(0, y, stripBoard, y+1), line[:0]), make([]bool, stripBoard)
		for x, pixel := range line {
			difference := pixel.minus(page)
			tint := difference.tint()
			marks[y][x] = math.Abs(difference.lightness()) > 8 || tint.dot(tint) > 30*30
		}
	}
	return marks
}

// bands lists the first and last lines of each stretch where the strip's left end is mostly marked.
func (marks strip) bands() (bands [][2]int) {
	const from, to, thinnest = stripLead + 2, stripLead + 50, 8
	top := 0
	for y := range len(marks) + 1 {
		marked := 0
		for x := from; x < to && y < len(marks); x++ {
			marked += flag(marks[y][x])
		}
		if 3*marked > to-from {
			continue
		}
		if y-top >= thinnest {
			bands = append(bands, [2]int{top, y})
		}
		top = y + 1
	}
	return bands
}

// count reads the lines from top to bottom as some rows of tiles. It returns nil if they cannot
// be, and otherwise by how much of a tile the worst row misses a whole number.
func (marks strip) count(top, bottom, rows, letters int) (counts []int, miss float64) {
	rowPitch := float64(bottom-top) / (float64(rows) - 1 + tileShare)
	if rowPitch < minTilePitch || rowPitch > maxTilePitch {
		return nil, 0
	}
	widths, total := make([]float64, rows), 0.0
	for row := range widths {
		widths[row] = marks.width(float64(top)+float64(row)*rowPitch, tileShare*rowPitch) + 0.14*rowPitch
		total += widths[row]
	}
	pitch := total / float64(letters)
	if pitch < 0.72*rowPitch || pitch > 1.2*rowPitch {
		return nil, 0
	}
	for _, width := range widths {
		count := math.Round(width / pitch)
		counts, miss, letters = append(counts, int(count)), max(miss, math.Abs(width/pitch-count)), letters-int(count)
	}
	if letters != 0 || slices.Min(counts) < 3 {
		return nil, 0
	}
	return counts, miss
}

// width measures a row of tiles along two lines that pass above and below
// their letters. The tick after a found word does not cross both at one place.
func (marks strip) width(top, height float64) float64 {
	upper, lower := marks[int(top+0.24*height)], marks[min(int(top+0.76*height), len(marks)-1)]
	first, last, run := -1, stripLead, 0
	for x := 0; x < len(upper) && float64(x-run-last) < 0.6*height; x++ {
		if run++; !upper[x] || !lower[x] {
			run = 0
		}
		if float64(run) >= 0.2*height {
			if last = x; first < 0 {
				first = x + 1 - run
			}
		}
	}
	if first < 0 {
		return 0
	}
	return float64(last + 1 - first)
}

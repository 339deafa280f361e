package text

import "slices"

// A strip is what the network sees: a line, scaled and placed by its ascent and baseline. These are in its pixels.
const (
	stripHeight   = 24
	stripBaseline = 17.5
	stripAscent   = 13.5
	stripMargin   = 10.0
	// stripStretch widens the line, so that a run of narrow letters has a frame for each and a blank between.
	stripStretch = 1.25
)

// A measure says where a line stands and how large it is, in the pixels of its ink.
type measure struct {
	baseline float64
	ascent   float64 // the height of its tall letters
}

// rowStep and columnStep return how far apart a strip's pixels lie in the ink.
func (m measure) rowStep() float64    { return m.ascent / stripAscent }
func (m measure) columnStep() float64 { return m.rowStep() / stripStretch }

// resample fills a strip with the ink from some column on, scaled so that its strongest is 1.
func (ink Ink) resample(strip []float32, left float64, m measure) {
	width := len(strip) / stripHeight
	rows := tentFilters(stripHeight, m.baseline-stripBaseline*m.rowStep(), m.rowStep(), ink.Rect.Min.Y, ink.Rect.Max.Y)
	columns := tentFilters(width, left, m.columnStep(), ink.Rect.Min.X, ink.Rect.Max.X)

	blended := make([]float32, ink.Rect.Dx())
	for y, row := range rows {
		clear(blended)
		for i, weight := range row.weights {
			for x, level := range ink.row(row.first + i) {
				blended[x] += weight * level
			}
		}
		for x, column := range columns {
			var sum float32
			for i, weight := range column.weights {
				sum += weight * blended[column.first+i-ink.Rect.Min.X]
			}
			strip[y*width+x] = sum
		}
	}

	strongest := max(slices.Max(strip), minContrast)
	for i, level := range strip {
		strip[i] = max(level/strongest, -1)
	}
}

// A filter makes one pixel from a run of others.
type filter struct {
	first   int
	weights []float32
}

// tentFilters returns the filters of some pixels, a step apart from a start, which interpolate when they enlarge
// and average when they shrink. What lies outside low..high counts as 0.
func tentFilters(count int, start, step float64, low, high int) []filter {
	radius := max(step, 1)
	filters := make([]filter, count)
	weights := make([]float32, 0, count*int(2*radius+1))
	for i := range filters {
		centre := start + (float64(i)+0.5)*step - 0.5
		first := max(int(centre-radius+1), low)
		from := len(weights)
		for at := first; at < high && float64(at) < centre+radius; at++ {
			distance := max(float64(at)-centre, centre-float64(at))
			weights = append(weights, float32(max(1-distance/radius, 0)/radius))
		}
		filters[i] = filter{first: first, weights: weights[from:]}
	}
	return filters
}

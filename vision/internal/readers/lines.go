package readers

import (
	"image"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
)

// A profile is the mean colour along an edge, at each pixel across it.
type profile []rgb

// profileOf looks a little way into the cells on both sides of an edge.
func (s *scan) profileOf(e solver.Edge) profile {
	const (
		reach   = 0.17 // of a cell: past the heaviest line, and short of the symbols
		ends    = 0.1  // of a cell, left out for the lines that cross there
		samples = 12   // along the edge
	)
	across := image.Pt(e.B.Col-e.A.Col, e.B.Row-e.A.Row)
	along := image.Pt(across.Y, across.X)
	half := int(reach * float64(s.pitch))
	start := s.corner(e.B).Sub(across.Mul(half))

	colors := make(profile, 2*half)
	for sample := range samples {
		share := ends + (1-2*ends)*float64(sample)/(samples-1)
		from := start.Add(along.Mul(int(share * float64(s.pitch))))
		for i := range colors {
			colors[i] = colors[i].plus(s.pixel(from.Add(across.Mul(i))), 1.0/samples)
		}
	}
	return colors
}

func (s *scan) pixel(at image.Point) rgb {
	c := s.view.RGBAAt(at.X, at.Y)
	return rgb{float64(c.R), float64(c.G), float64(c.B)}
}

// contrast says how well the edge shows, as a line or as a change of colour, in levels.
func (p profile) contrast() (most float64) {
	for _, c := range p {
		most = max(most, c.distance(p[0]), c.distance(p[len(p)-1]))
	}
	return most
}

// weight sums up the ink of the edge's line. A change of colour has none.
func (p profile) weight() (ink float64) {
	first, last := p[0].lightness(), p[len(p)-1].lightness()
	for _, c := range p {
		ink += max(0, min(first, last)-c.lightness(), c.lightness()-max(first, last))
	}
	return ink
}

// measureEdges returns a measure of each inner edge, in the order of solver.Edges.
func (s *scan) measureEdges(measure func(profile) float64) []float64 {
	var values []float64
	for _, e := range solver.Edges(s.rows, s.cols) {
		values = append(values, measure(s.profileOf(e)))
	}
	return values
}

// quantile returns the value that a share of the values lie below.
func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

// endsAlike reports whether an oblong board ends in the same way at both ends of its shorter side, within the picture.
// Nearly every real board is square, so one that does not has lost a line to the picture's edge or under a header.
func (s *scan) endsAlike() bool {
	const (
		reach   = 0.25 // cells, to each side of the frame
		steps   = 12   // across it
		samples = 24   // along it
		maxGap  = 8    // levels between the two ends, on average
		minLine = 12   // levels by which a frame stands out
	)
	short, long := float64(min(s.rows, s.cols)), float64(max(s.rows, s.cols))
	var ends [2]profile
	for end := range ends {
		// The view's x runs along the frame, and its y outwards over it.
		toCells := imaging.Homography{long / samples, 0, 0, 0, 2 * reach / steps, short - reach, 0, 0, 1}
		if end == 1 {
			toCells = toCells.Then(imaging.Homography{1, 0, 0, 0, -1, short, 0, 0, 1})
		}
		if s.cols < s.rows {
			toCells = toCells.Then(imaging.Homography{0, 1, 0, 1, 0, 0, 0, 0, 1})
		}
		toPicture := toCells.Then(s.toPicture)
		if !s.picture.Contains(toPicture.Apply(samples/2, steps)) {
			return false
		}
		view := s.picture.View(toPicture, image.Pt(samples, steps))
		for y := range steps {
			ends[end] = append(ends[end], medianColor(appendPixels(nil, view, image.Rect(0, y, samples, y+1))))
		}
	}

	gap := 0.0
	for y := steps / 3; y < steps; y++ { // the cells themselves may differ
		gap += ends[0][y].distance(ends[1][y]) / (steps - steps/3)
	}
	return gap < maxGap && min(ends[0].contrast(), ends[1].contrast()) > minLine
}

// goesOn reports whether the grid's lines run on beyond one of its sides, so that this is only part of a board.
func (s *scan) goesOn() bool {
	const (
		pitch     = 24
		minWeight = 8   // of a line inside, for the grid to show at all
		minShare  = 0.6 // of that, for the same line outside
		minLines  = 0.8 // of all; buttons under a board line up with one or two
	)
	toCells := imaging.Scaling(1.0/pitch, -1, -1)
	wider := &scan{crop: crop{pitch: pitch}, origin: image.Pt(pitch, pitch)}
	wider.view = s.picture.View(toCells.Then(s.toPicture), image.Pt(s.cols+2, s.rows+2).Mul(pitch))
	weightsAlong := func(line solver.Box) (weights []float64) {
		cells := line.Cells()
		for i := range cells[1:] {
			weights = append(weights, wider.profileOf(solver.Edge{A: cells[i], B: cells[i+1]}).weight())
		}
		return weights
	}
	row := func(at int) solver.Box { return solver.Box{Top: at, Height: 1, Width: s.cols} }
	col := func(at int) solver.Box { return solver.Box{Left: at, Height: s.rows, Width: 1} }

	for _, side := range [4]struct{ inside, outside solver.Box }{
		{row(0), row(-1)}, {row(s.rows - 1), row(s.rows)}, {col(0), col(-1)}, {col(s.cols - 1), col(s.cols)},
	} {
		usual := quantile(weightsAlong(side.inside), 1.0/3) // walls and borders are heavier
		if usual >= minWeight && quantile(weightsAlong(side.outside), 1-minLines) >= minShare*usual {
			return true
		}
	}
	return false
}

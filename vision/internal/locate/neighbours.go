package locate

import (
	"image"
	"math"
	"slices"

	"puzzle-arena/vision/internal/imaging"
)

// split parts a component that is two boards side by side, or one above the other. It returns nil for any
// other. The halves of one board, such as one that is cut off, lie on one lattice.
func (m *heatmap) split(spots component) []component {
	const (
		minAspect = 1.5  // a board beside one of half its size
		minMiss   = 0.12 // cells; the lattice of one half of a board fits the other better than this
	)
	box := m.bounds(spots)
	along := func(i int) int { return m.position(i).X - box.Min.X }
	length, breadth := box.Dx(), box.Dy()
	if length < breadth {
		along = func(i int) int { return m.position(i).Y - box.Min.Y }
		length, breadth = breadth, length
	}
	if float64(length) < minAspect*float64(breadth) {
		return nil
	}

	between := func(from, to int) component {
		return slices.DeleteFunc(slices.Clone(spots), func(i int) bool { return along(i) < from || along(i) >= to })
	}
	first, second := between(0, length*2/5), between(length-length*2/5, length)
	if min(len(first), len(second)) < minSpots {
		return nil
	}
	toFirst, firstFits := m.fitLattice(first)
	toSecond, secondFits := m.fitLattice(second)
	if !firstFits || !secondFits || m.meanMiss(second, toFirst) < minMiss {
		return nil
	}

	// The seam is where the spots before it fit the first lattice best, and those after it the second.
	leads := make([]float64, length+1)
	for _, i := range spots {
		leads[along(i)+1] += m.spots[i].miss(toSecond) - m.spots[i].miss(toFirst)
	}
	for place := range length {
		leads[place+1] += leads[place]
	}
	seam := slices.Index(leads, slices.Max(leads))
	first, second = between(0, seam-1), between(seam+1, length)
	if min(len(first), len(second)) < minSpots {
		return nil
	}
	return []component{first, second}
}

// trimBeside makes a board square that has spread into its neighbour, by dropping the lines nearest to that.
func (d *Detection) trimBeside(neighbour image.Rectangle) {
	middle := neighbour.Min.Add(neighbour.Max).Div(2)
	x, y := d.toPicture.Inverse().Apply(float64(middle.X), float64(middle.Y))
	kept := d.likeliest
	side := min(kept.Dx(), kept.Dy())
	switch {
	case x > float64(kept.Max.X):
		kept.Max.X = kept.Min.X + side
	case x < float64(kept.Min.X):
		kept.Min.X = kept.Max.X - side
	case y > float64(kept.Max.Y):
		kept.Max.Y = kept.Min.Y + side
	default:
		kept.Min.Y = kept.Max.Y - side
	}
	for row := range d.cells {
		for col := range d.cells[row] {
			if !image.Pt(col, row).In(kept) {
				d.cells[row][col].spots = 0
			}
		}
	}
	d.sums = summedScores(d.cells)
	d.likeliest = kept
}

// bounds returns the box of spots around a component.
func (m *heatmap) bounds(spots component) (box image.Rectangle) {
	for _, i := range spots {
		at := m.position(i)
		box = box.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	}
	return box
}

// meanMiss returns how far some spots lie off a lattice, in cells. Spots that have nothing to do with it give a third.
func (m *heatmap) meanMiss(spots component, toCells imaging.Homography) (mean float64) {
	for _, i := range spots {
		mean += m.spots[i].miss(toCells) / float64(len(spots))
	}
	return mean
}

// miss returns how far from its place on a lattice a spot takes itself to be, in cells, along the worse axis.
func (s *spot) miss(toCells imaging.Homography) float64 {
	x, y := toCells.Apply(s.x, s.y)
	across := math.Remainder(turns(s.phase[0])-x, 1)
	down := math.Remainder(turns(s.phase[1])-y, 1)
	return max(math.Abs(across), math.Abs(down))
}

// area returns the upright part of the picture that a component covers.
func (m *heatmap) area(spots component) image.Rectangle {
	box := m.bounds(spots)
	left, top := m.toPicture.Apply(float64(box.Min.X)-0.5, float64(box.Min.Y)-0.5)
	right, bottom := m.toPicture.Apply(float64(box.Max.X)-0.5, float64(box.Max.Y)-0.5)
	return image.Rect(int(left), int(top), int(right), int(bottom))
}

// ignore takes the spots in a part of the picture, which another board has, for no board's.
func (m *heatmap) ignore(taken image.Rectangle) {
	for i := range m.spots {
		s := &m.spots[i]
		if image.Pt(int(s.x), int(s.y)).In(taken) {
			clear(s.classes)
			s.classes[noBoard] = 1
		}
	}
}

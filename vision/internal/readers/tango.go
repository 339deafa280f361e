package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

var tangoReader = &Reader{
	name: "tango", about: "Tango's symbols and signs", games: []game{gridGame(tango.Game)},
	lens: edgeLens, width: 32, steps: 4000, read: readTango,
	heads: append(edgeHeads("sign", tango.Opposite+1, givenOnEdge), head{"symbol", tango.Moon + 1, shownMark}),
}

// readTango takes the symbols on shaded cells for the givens or, failing that, all of them.
func readTango(s *sheet) []Reading {
	read := func(given func(solver.Cell) float64) Reading {
		r := s.newReading()
		for _, c := range s.cells {
			r.setMark(c, s.chances("symbol", c), given(c))
		}
		for _, e := range solver.Edges(s.rows, s.cols) {
			r.set(slotOf(e), s.onEdge("sign", e))
		}
		return r
	}
	all := read(func(solver.Cell) float64 { return 1 })
	if shaded := s.shadedCells(); shaded != nil {
		if r := read(shaded); !r.Entries.IsEmpty() {
			return []Reading{r, all}
		}
	}
	return []Reading{all}
}

// shadedCells returns the chance that a cell is shaded, or nil if no symbol stands on a shade.
func (s *sheet) shadedCells() func(solver.Cell) float64 {
	const faintest = 5 // levels
	dark := medianColor(s.groundsOf(s.cells)).lightness() < 128
	// Shading moves every channel towards grey, while the red stripes of a broken rule leave one nearly alone.
	depth := func(c solver.Cell) float64 {
		ground := s.grounds[c]
		if dark {
			return slices.Min(ground[:])
		}
		return 255 - slices.Max(ground[:])
	}
	var empty, filled []float64
	for _, c := range s.cells {
		if s.likeliest("symbol", c) == 0 {
			empty = append(empty, depth(c))
		} else {
			filled = append(filled, depth(c))
		}
	}
	open := median(empty)
	if len(empty) < 3 {
		open = slices.Sorted(slices.Values(filled))[len(filled)/5]
	}
	shades := slices.DeleteFunc(filled, func(d float64) bool { return d < open+faintest })
	if len(shades) == 0 {
		return nil
	}
	shade := median(shades) - open
	return func(c solver.Cell) float64 { return sigmoid(16 * ((depth(c)-open)/shade - 0.5)) }
}

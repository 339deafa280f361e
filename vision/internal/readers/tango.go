package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
	"puzzle-arena/vision/internal/render"
)

var tangoReader = &Reader{
	name:  "tango",
	about: "Tango's symbols and signs",
	games: []game{gridGame(tango.Game, render.Tango)},
	crop:  edgeCrop,
	heads: append(
		edgeHeads("sign", tango.Opposite+1, givenOnEdge),
		head{name: "symbol", classes: tango.Moon + 1, label: shownMark},
	),
	channels: 32,
	steps:    4000,
	read:     readTango,
}

// readTango takes the symbols on shaded cells for the givens or, failing that, all of them.
func readTango(s *scan) []Reading {
	allGiven := s.readSymbols(func(solver.Cell) float64 { return 1 })
	shadedProb := s.shadedProb()
	if shadedProb == nil {
		return []Reading{allGiven}
	}
	shadedGiven := s.readSymbols(shadedProb)
	if shadedGiven.Entries.IsEmpty() {
		return []Reading{allGiven}
	}
	return []Reading{shadedGiven, allGiven}
}

func (s *scan) readSymbols(givenProb func(solver.Cell) float64) Reading {
	r := s.newReading()
	for _, c := range s.cells {
		r.setMark(c, s.probs("symbol", c), givenProb(c))
	}
	for _, e := range solver.Edges(s.rows, s.cols) {
		r.set(slotOf(e), s.edgeProbs("sign", e))
	}
	return r
}

// shadedProb returns the probability that a cell is shaded, or nil if no symbol stands on a shade.
func (s *scan) shadedProb() func(solver.Cell) float64 {
	const (
		minShade  = 5  // levels; less may be noise
		minEmpty  = 3  // cells, for their median to outvote a hovered one
		steepness = 16 // a quarter of the shade's depth from the halfway mark is 98% sure
	)
	dark := medianColor(s.backgroundsOf(s.cells)).lightness() < 128
	depth := func(c solver.Cell) float64 { return shadeDepth(s.backgrounds[c], dark) }

	var empty, filled []float64
	for _, c := range s.cells {
		if s.likeliest("symbol", c) == 0 {
			empty = append(empty, depth(c))
		} else {
			filled = append(filled, depth(c))
		}
	}
	unshaded := median(empty)
	if len(empty) < minEmpty { // on a full board, the palest fifth of the cells are taken for entries
		unshaded = slices.Sorted(slices.Values(filled))[len(filled)/5]
	}

	shades := slices.DeleteFunc(filled, func(d float64) bool { return d < unshaded+minShade })
	if len(shades) == 0 {
		return nil
	}
	shade := median(shades) - unshaded
	return func(c solver.Cell) float64 { return sigmoid(steepness * ((depth(c)-unshaded)/shade - 0.5)) }
}

// shadeDepth says how far a background is from black or white. Shading moves every
// channel towards grey, while the red stripes of a broken rule leave one nearly alone.
func shadeDepth(background rgb, dark bool) float64 {
	if dark {
		return slices.Min(background[:])
	}
	return 255 - slices.Max(background[:])
}

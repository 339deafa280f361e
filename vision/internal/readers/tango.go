package readers

import (
	"fmt"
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
		head{name: "symbol", classes: ownIcon + 1, label: shownSymbol},
	),
	channels: 32,
	steps:    4000,
	read:     readTango,
}

// ownIcon is the class of a symbol that is neither a sun nor a moon.
const ownIcon = tango.Moon + 1

func shownSymbol(p *render.Picture, c solver.Cell) int {
	symbol := shownMark(p, c)
	if symbol != 0 && p.OwnIcons {
		return ownIcon
	}
	return symbol
}

func readTango(s *scan) []Reading {
	symbols, icons := s.symbolProbs()
	readings := s.readGivens(symbols)
	if icons == nil {
		return readings
	}
	note := fmt.Sprintf("The icon in %v is taken for the sun, and the other icon for the moon.", icons[tango.Sun])
	for i := range readings {
		readings[i].Icons = icons
		readings[i].Notes = []string{note}
	}
	return readings
}

// readGivens takes the symbols on shaded cells for the givens or, failing that, all of them.
func (s *scan) readGivens(symbols map[solver.Cell][]float32) []Reading {
	allGiven := s.readSymbols(symbols, func(solver.Cell) float64 { return 1 })
	shadedProb := s.shadedProb()
	if shadedProb == nil {
		return []Reading{allGiven}
	}
	shadedGiven := s.readSymbols(symbols, shadedProb)
	if shadedGiven.Entries.IsEmpty() {
		return []Reading{allGiven}
	}
	return []Reading{shadedGiven, allGiven}
}

func (s *scan) readSymbols(symbols map[solver.Cell][]float32, givenProb func(solver.Cell) float64) Reading {
	r := s.newReading()
	for _, c := range s.cells {
		r.setMark(c, symbols[c], givenProb(c))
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
	depths := map[solver.Cell]float64{}
	for _, c := range s.cells {
		depths[c] = s.shadeDepth(c, dark)
	}
	depth := func(c solver.Cell) float64 { return depths[c] }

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

// shadeDepth says how far a cell is from black or white, in a dark corner: the light that sweeps over a won
// board never covers them all. Shading moves every channel towards grey, while the red stripes of a broken
// rule leave one nearly alone.
func (s *scan) shadeDepth(c solver.Cell, dark bool) float64 {
	var depths []float64
	for _, corner := range s.corners(c) {
		color := medianColor(appendPixels(nil, s.view, corner))
		if dark {
			depths = append(depths, slices.Min(color[:]))
		} else {
			depths = append(depths, 255-slices.Max(color[:]))
		}
	}
	if dark {
		return slices.Min(depths)
	}
	return median(depths) // the second darkest, since a pointer may lie in one
}

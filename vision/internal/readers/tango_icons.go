package readers

import (
	"image"

	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

// A thumbnail is the middle of a cell, so coarse that a pixel's shift hardly changes it.
type thumbnail struct {
	blocks     []rgb
	background rgb
}

func (s *scan) thumbnailOf(c solver.Cell) thumbnail {
	const (
		margin = 0.18 // of a cell, to keep clear of the signs
		side   = 4    // pixels to a block
	)
	inner := s.inside(c, margin)
	t := thumbnail{background: s.backgrounds[c]}
	for y := inner.Min.Y; y+side <= inner.Max.Y; y += side {
		for x := inner.Min.X; x+side <= inner.Max.X; x += side {
			var mean rgb
			for i := range side * side {
				mean = mean.plus(s.pixel(image.Pt(x+i%side, y+i/side)), 1.0/(side*side))
			}
			t.blocks = append(t.blocks, mean)
		}
	}
	return t
}

// distance is the mean difference in levels. It forgives what a shaded cell adds around an icon.
func (t thumbnail) distance(other thumbnail) (mean float64) {
	shade := t.background.minus(other.background)
	for i, block := range t.blocks {
		difference := block.minus(other.blocks[i])
		mean += min(difference.length(), difference.distance(shade)) / float64(len(t.blocks))
	}
	return mean
}

// ink is the distance from an empty cell.
func (t thumbnail) ink() (mean float64) {
	for _, block := range t.blocks {
		mean += block.distance(t.background) / float64(len(t.blocks))
	}
	return mean
}

// An iconPair is the two clusters that a board's icons form, each by its most typical member.
type iconPair struct {
	icons     []thumbnail
	distances [][]float64
	medoids   [2]int
}

// clusterIcons takes two or more icons.
func clusterIcons(icons []thumbnail) iconPair {
	pair := iconPair{icons: icons, distances: make([][]float64, len(icons))}
	for a := range icons {
		pair.distances[a] = make([]float64, len(icons))
		for b := range a {
			pair.distances[a][b] = icons[a].distance(icons[b])
			pair.distances[b][a] = pair.distances[a][b]
		}
	}

	pair.medoids = twoMedoids(len(icons), func(a, b int) float64 { return pair.distances[a][b] })
	return pair
}

// gap returns the distance between the two kinds of icon.
func (p iconPair) gap() float64 { return p.distances[p.medoids[0]][p.medoids[1]] }

// distinct reports whether there are two kinds of icon, and not one with its noise.
func (p iconPair) distinct() bool {
	const (
		minGapPerSpread = 2.5 // halving one kind leaves a gap little wider than the spread
		minGapPerInk    = 0.3 // a pointer, or the stripes of a broken rule, change an icon by less
	)
	var spreads []float64
	for i := range p.icons {
		spreads = append(spreads, min(p.distances[p.medoids[0]][i], p.distances[p.medoids[1]][i]))
	}
	ink := max(p.icons[p.medoids[0]].ink(), p.icons[p.medoids[1]].ink())
	return p.gap() > minGapPerSpread*median(spreads) && p.gap() > minGapPerInk*ink
}

// firstProb returns the probability that an icon is of the first kind.
func (p iconPair) firstProb(i int) float64 {
	const steepness = 10 // an icon that is nearer to one kind by a third of the gap is 96% sure
	lead := p.distances[p.medoids[1]][i] - p.distances[p.medoids[0]][i]
	return sigmoid(steepness * lead / p.gap())
}

// symbolProbs returns each cell's probabilities by value, and a cell for each icon if they are the picture's own.
// The network knows a sun and a moon by their shapes. Any other two icons are told apart by comparing the cells.
func (s *scan) symbolProbs() (probs map[solver.Cell][]float32, own map[int]solver.Cell) {
	probs = map[solver.Cell][]float32{}
	for _, c := range s.cells {
		seen := s.probs("symbol", c)
		either := seen[ownIcon] / 2
		probs[c] = []float32{seen[0], seen[tango.Sun] + either, seen[tango.Moon] + either}
	}
	filled := s.where(func(c solver.Cell) bool { return probs[c][0] < 0.5 })
	if len(filled) < 2 || s.showsSunsAndMoons(filled) {
		return probs, nil
	}

	icons := make([]thumbnail, len(filled))
	for i, c := range filled {
		icons[i] = s.thumbnailOf(c)
	}
	pair := clusterIcons(icons)
	if !pair.distinct() {
		return probs, nil
	}

	// The rules do not care which is the sun, so it is the one that looks more like it.
	firstIsSun := 0.0
	for i, c := range filled {
		firstIsSun += (pair.firstProb(i) - 0.5) * logOdds(probs[c][tango.Sun], probs[c][tango.Moon])
	}
	for i, c := range filled {
		sun := float32(pair.firstProb(i))
		if firstIsSun < 0 {
			sun = 1 - sun
		}
		icon := 1 - probs[c][0]
		probs[c] = []float32{probs[c][0], icon * sun, icon * (1 - sun)}
	}
	sun, moon := filled[pair.medoids[0]], filled[pair.medoids[1]]
	if firstIsSun < 0 {
		sun, moon = moon, sun
	}
	return probs, map[int]solver.Cell{tango.Sun: sun, tango.Moon: moon}
}

// showsSunsAndMoons reports whether the network has found both, and is sure of nearly all.
func (s *scan) showsSunsAndMoons(filled []solver.Cell) bool {
	const (
		sure      = 0.9
		sureShare = 0.8 // leaves room for a pointer, or a sparkle of the winning animation
	)
	var suns, moons int
	for _, c := range filled {
		suns += oneIf(s.probs("symbol", c)[tango.Sun] > sure)
		moons += oneIf(s.probs("symbol", c)[tango.Moon] > sure)
	}
	return suns > 0 && moons > 0 && float64(suns+moons) >= sureShare*float64(len(filled))
}

package readers

import (
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/vision/internal/render"
)

var queensReader = &Reader{
	name:  "queens",
	about: "the borders, queens and crosses of Queens",
	games: []game{gridGame(queens.Game, render.Queens)},
	crop:  crop{pitch: 24, side: 32, offset: 3},
	heads: append(
		edgeHeads("border", 2, regionBorder),
		head{name: "mark", classes: queens.Cross + 1, label: enteredMark},
	),
	channels: 32,
	steps:    4000,
	bare:     true,
	restore:  restoreQueens,
	read:     readQueens,
	foreign:  isScattered,
}

func regionBorder(p *render.Picture, e solver.Edge) int {
	return oneIf(p.Board.Value(solver.At(e.A)) != p.Board.Value(solver.At(e.B)))
}

func enteredMark(p *render.Picture, c solver.Cell) int { return p.Entries.Marks[c] }

// A region is a set of cells that are taken to belong together.
type region []solver.Cell

// readQueens joins cells across the edges that are no borders, and then, since a
// region need not be connected, the pieces of one colour.
func readQueens(s *scan) []Reading {
	regions, colors := s.mergeByColor(s.splitByColor(s.connectedRegions()))
	regionOf := map[solver.Cell]int{}
	for i, cells := range regions {
		for _, c := range cells {
			regionOf[c] = i
		}
	}

	r := s.newReading()
	for _, c := range s.cells {
		r.set(solver.At(c), s.regionProbs(c, regionOf, colors))
		mark := s.likeliest("mark", c)
		if mark != 0 {
			r.Entries.Marks[c] = mark
		}
	}
	return []Reading{r}
}

// isScattered reports whether the colours lie about in many pieces, as a timetable's do. A region has one or two.
func isScattered(r Reading) bool {
	const maxPiecesPerRegion = 3
	rows, cols := r.Board.Size()
	seen := map[solver.Cell]bool{}
	var flood func(c solver.Cell, region int)
	flood = func(c solver.Cell, region int) {
		if !c.In(rows, cols) || seen[c] || r.Board.Value(solver.At(c)) != region {
			return
		}
		seen[c] = true
		for _, next := range c.Neighbours() {
			flood(next, region)
		}
	}
	pieces := 0
	for _, c := range solver.Cells(rows, cols) {
		if !seen[c] {
			pieces++
			flood(c, r.Board.Value(solver.At(c)))
		}
	}
	return pieces > maxPiecesPerRegion*rows
}

// affinity returns the log-odds that two neighbours share a region: from the
// network, which sees the line between them, and from their colours.
func (s *scan) affinity(e solver.Edge) float64 {
	border := s.edgeProbs("border", e)
	return logOdds(border[0], border[1]) + colorMatch(s.backgrounds[e.A], s.backgrounds[e.B])
}

// connectedRegions keeps joining the two pieces with the most affinity along their
// whole border, so that one misread edge does not spill a region into the next.
func (s *scan) connectedRegions() []region {
	// Going below the number of regions that the rules ask for takes odds of a thousand to one.
	const beyondDoubt = 7

	pieces := make([]region, len(s.cells))
	graph := make(affinityGraph, len(s.cells))
	for i, c := range s.cells {
		pieces[i] = region{c}
		graph[i] = map[int]float64{}
	}
	for _, e := range solver.Edges(s.rows, s.cols) {
		graph.add(e.A.Row*s.cols+e.A.Col, e.B.Row*s.cols+e.B.Col, s.affinity(e))
	}

	for count := len(pieces); count > 1; count-- {
		keep, drop, affinity := graph.strongest()
		if affinity == 0 || count <= s.rows && affinity < beyondDoubt {
			break
		}
		graph.merge(keep, drop)
		pieces[keep] = append(pieces[keep], pieces[drop]...)
		pieces[drop] = nil
	}
	return slices.DeleteFunc(pieces, func(r region) bool { return r == nil })
}

// An affinityGraph holds, for each piece, its affinity with each piece that it touches.
type affinityGraph []map[int]float64

func (g affinityGraph) add(a, b int, affinity float64) {
	g[a][b] += affinity
	g[b][a] += affinity
}

// strongest returns the first of the pairs with the most affinity, or an affinity of 0 if none is positive.
func (g affinityGraph) strongest() (first, second int, most float64) {
	for a := range g {
		for b, affinity := range g[a] {
			winsTie := affinity == most && a == first && b < second // a map has no order
			if a < b && (affinity > most || winsTie) {
				first, second = a, b
				most = affinity
			}
		}
	}
	return first, second, most
}

func (g affinityGraph) merge(keep, drop int) {
	for other, affinity := range g[drop] {
		delete(g[other], drop)
		if other != keep {
			g.add(keep, other, affinity)
		}
	}
	g[drop] = nil
}

// splitByColor parts regions while there are too few.
// A board without borders may give two neighbours nearly one colour.
func (s *scan) splitByColor(regions []region) []region {
	const minGap, maxGap = 6, 30 // levels: more than noise, and less than a hint's dimming

	for len(regions) < s.rows {
		widest := float64(minGap)
		at := -1
		var halves [2]region
		for i, cells := range regions {
			parts, gap := s.partByColor(cells)
			if gap > widest && gap < maxGap {
				at, halves, widest = i, parts, gap
			}
		}
		if at < 0 {
			break
		}
		regions = slices.Replace(regions, at, at+1, halves[:]...)
	}
	return regions
}

// partByColor returns the two clusters of a region's colours and the gap between them, or 0 if one is a lone cell.
func (s *scan) partByColor(cells region) (parts [2]region, gap float64) {
	colors := s.backgroundsOf(cells)
	if len(cells) < 4 || len(cells) > maxRegionCells {
		return parts, 0
	}
	medoids := twoMedoids(len(colors), func(a, b int) float64 { return colors[a].distance(colors[b]) })
	first, second := colors[medoids[0]], colors[medoids[1]]
	for i, c := range cells {
		nearer := oneIf(colors[i].distance(second) < colors[i].distance(first))
		parts[nearer] = append(parts[nearer], c)
	}
	if min(len(parts[0]), len(parts[1])) < 2 {
		return parts, 0
	}
	return parts, first.distance(second)
}

// maxRegionCells bounds the work of clustering, which grows with the cube of a region's cells.
const maxRegionCells = 80

// mergeByColor joins the regions that are most alike until there is one for each row, and returns their colours too.
func (s *scan) mergeByColor(regions []region) ([]region, []rgb) {
	colors := make([]rgb, len(regions))
	for i, cells := range regions {
		colors[i] = medianColor(s.backgroundsOf(cells))
	}
	for len(regions) > s.rows {
		large, small := closestColors(regions, colors)
		regions[large] = append(regions[large], regions[small]...)
		regions = slices.Delete(regions, small, small+1)
		colors = slices.Delete(colors, small, small+1)
	}
	return regions, colors
}

func closestColors(regions []region, colors []rgb) (large, small int) {
	closest := math.Inf(1)
	for a := range colors {
		for b := range colors {
			if a == b || len(regions[a]) < len(regions[b]) {
				continue
			}
			gap := colorGap(colors[a], colors[b])
			if gap < closest {
				large, small = a, b
				closest = gap
			}
		}
	}
	return large, small
}

// colorGap says how different two colours are, allowing at a price that one is hovered over or dimmed by a hint.
func colorGap(a, b rgb) float64 {
	const (
		hovered = 0.8 // the share of its light that such a cell keeps
		price   = 8   // levels, so that a plain match is preferred
		// On a dimmed board small differences count, so gaps are scaled to a pastel's
		// lightness; but near black that would only enlarge noise.
		usualLightness, minLightness = 220, 60
	)
	if a.lightness() < b.lightness() {
		a, b = b, a
	}
	gap := a.distance(b) * usualLightness / max(a.lightness(), minLightness)
	for _, light := range []float64{hovered, dimmed} {
		gap = min(gap, price+b.plus(a, -light).length()/light)
	}
	return gap
}

// colorMatch returns the log-odds that two colours are one region's.
func colorMatch(a, b rgb) float64 {
	const (
		most, least   = 3, -4 // less than a sure network's 7, which can so overrule a colour
		levelsPerUnit = 5     // a gap of 15 levels is even odds
	)
	return max(least, most-colorGap(a, b)/levelsPerUnit)
}

// regionProbs weighs each region for one cell, with all other cells left where they are.
func (s *scan) regionProbs(c solver.Cell, regionOf map[solver.Cell]int, colors []rgb) []float32 {
	const (
		colorWeight, edgeWeight = 2, 0.5 // the colour counts for as much as the four edges
		minLead                 = 0.1    // the grouping saw more than one cell, so its choice stays first
	)
	scores := make([]float64, len(colors))
	for i, color := range colors {
		scores[i] = colorWeight * colorMatch(s.backgrounds[c], color)
	}
	for _, next := range c.Neighbours() {
		if next.In(s.rows, s.cols) {
			scores[regionOf[next]] += edgeWeight * s.affinity(solver.Between(c, next))
		}
	}

	own := regionOf[c]
	probs := make([]float32, len(scores))
	for i, score := range scores {
		probs[i] = float32(math.Exp(min(score-scores[own], -minLead)))
	}
	probs[own] = 1
	return probs
}

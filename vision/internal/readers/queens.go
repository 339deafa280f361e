package readers

import (
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/vision/internal/render"
)

var queensReader = &Reader{
	name: "queens", about: "the borders, queens and crosses of Queens", games: []game{gridGame(queens.Game)},
	lens: lens{pitch: 24, side: 32, lead: 3}, width: 32, steps: 4000, read: readQueens,
	heads: append(
		edgeHeads("border", 2, func(p *render.Picture, e solver.Edge) int {
			return flag(p.Board.Value(solver.At(e.A)) != p.Board.Value(solver.At(e.B)))
		}),
		head{"mark", queens.Cross + 1, func(p *render.Picture, c solver.Cell) int { return p.Entries.Marks[c] }},
	),
}

// A region is a set of cells that are taken to belong together.
type region []solver.Cell

// readQueens joins cells across the edges that are no borders, and then, since a
// region need not be connected, the pieces of one colour.
func readQueens(s *sheet) []Reading {
	r, regions := s.newReading(), s.connectedRegions()
	colors := make([]rgb, len(regions))
	for i, cells := range regions {
		colors[i] = medianColor(s.groundsOf(cells))
	}
	for len(regions) > s.rows {
		large, small := closestColors(regions, colors)
		regions[large] = append(regions[large], regions[small]...)
		regions, colors = slices.Delete(regions, small, small+1), slices.Delete(colors, small, small+1)
	}
	regionOf := map[solver.Cell]int{}
	for i, cells := range regions {
		for _, c := range cells {
			regionOf[c] = i
		}
	}
	for _, c := range s.cells {
		r.set(solver.At(c), s.regionChances(c, regionOf, colors))
		if mark := s.likeliest("mark", c); mark != 0 {
			r.Entries.Marks[c] = mark
		}
	}
	return []Reading{r}
}

// bond returns the log-odds that two neighbours share a region: from the
// network, which sees the line between them, and from their colours.
func (s *sheet) bond(e solver.Edge) float64 {
	chances := s.onEdge("border", e)
	return logChance(chances[0]) - logChance(chances[1]) + colorMatch(s.grounds[e.A], s.grounds[e.B])
}

// connectedRegions keeps joining the two pieces with the strongest bonds along
// their whole border, so that one misread edge does not spill a region into the next.
func (s *sheet) connectedRegions() []region {
	pieces, bonds := make([]region, len(s.cells)), make([]map[int]float64, len(s.cells))
	for i, c := range s.cells {
		pieces[i], bonds[i] = region{c}, map[int]float64{}
	}
	for _, e := range solver.Edges(s.rows, s.cols) {
		a, b, bond := e.A.Row*s.cols+e.A.Col, e.B.Row*s.cols+e.B.Col, s.bond(e)
		bonds[a][b], bonds[b][a] = bond, bond
	}
	for count := len(pieces); count > 1; count-- {
		keep, drop, strongest := 0, 0, 0.0
		for a := range bonds {
			for b, bond := range bonds[a] {
				if a < b && (bond > strongest || bond == strongest && a == keep && b < drop) {
					keep, drop, strongest = a, b, bond
				}
			}
		}
		// Going below the number of regions that the rules ask for takes a bond beyond doubt.
		if strongest == 0 || count <= s.rows && strongest < 7 {
			break
		}
		for other, bond := range bonds[drop] {
			delete(bonds[other], drop)
			if other != keep {
				bonds[keep][other] += bond
				bonds[other][keep] += bond
			}
		}
		pieces[keep], pieces[drop], bonds[drop] = append(pieces[keep], pieces[drop]...), nil, nil
	}
	return slices.DeleteFunc(pieces, func(r region) bool { return r == nil })
}

func closestColors(regions []region, colors []rgb) (large, small int) {
	closest := math.Inf(1)
	for a := range colors {
		for b := range colors {
			if gap := colorGap(colors[a], colors[b]); a != b && len(regions[a]) >= len(regions[b]) && gap < closest {
				large, small, closest = a, b, gap
			}
		}
	}
	return large, small
}

// colorGap says how different two colours are, allowing at a price that one is hovered over or dimmed by a hint.
func colorGap(a, b rgb) float64 {
	const hovered, dimmed, price = 0.8, 0.4, 8
	if a.lightness() < b.lightness() {
		a, b = b, a
	}
	gap := a.distance(b) * 220 / max(a.lightness(), 60) // on a dimmed board small differences count
	for _, light := range []float64{hovered, dimmed} {
		gap = min(gap, price+b.plus(a, -light).length()/light)
	}
	return gap
}

// colorMatch returns the log-odds that two colours are one region's.
func colorMatch(a, b rgb) float64 { return max(-4, 3-colorGap(a, b)/5) }

// regionChances weighs each region for one cell, with all other cells left where they are.
func (s *sheet) regionChances(c solver.Cell, regionOf map[solver.Cell]int, colors []rgb) []float32 {
	scores := make([]float64, len(colors))
	for i, color := range colors {
		scores[i] = 2 * colorMatch(s.grounds[c], color)
	}
	for _, next := range c.Neighbours() {
		if next.In(s.rows, s.cols) {
			scores[regionOf[next]] += s.bond(solver.Between(c, next)) / 2
		}
	}
	chances := make([]float32, len(scores))
	for i, score := range scores {
		chances[i] = float32(math.Exp(min(score-scores[regionOf[c]], -0.1))) // the grouping saw more than one cell, so it stands
	}
	chances[regionOf[c]] = 1
	return chances
}

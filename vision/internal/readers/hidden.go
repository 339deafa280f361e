package readers

import (
	"image"
	"iter"
	"slices"

	"puzzle-arena/solver"
)

// A network reads a cell that it cannot see as an empty one. So what hides cells is looked for in the pixels.

// coveredCells lists the cells under something plain, such as a header, a pop-up or a finger:
// there the grid, which shows elsewhere on the board, is gone.
func (s *scan) coveredCells(r Reading, seamless func(Reading, solver.Edge) bool) []solver.Cell {
	const (
		usualShare  = 0.3  // of the edges are fainter than the usual one, which leaves room for a cover
		minContrast = 10   // levels; a fainter grid gets lost in a JPEG with no cover at all
		goneShare   = 0.12 // of the usual contrast; a dimmed cell keeps more
		minGone     = 2    // edges of a cell, since a pointer can hide one
	)
	contrasts := s.measureEdges(profile.contrast)
	usual := quantile(contrasts, usualShare)
	if usual < minContrast {
		return nil
	}

	gone := map[solver.Cell]int{}
	for i, e := range solver.Edges(s.rows, s.cols) {
		if contrasts[i] < goneShare*usual && (seamless == nil || !seamless(r, e)) {
			gone[e.A]++
			gone[e.B]++
		}
	}
	return s.where(func(c solver.Cell) bool { return gone[c] >= minGone })
}

// lacksOuterLine reports whether the first or last row or column is hidden from end to end.
// Its two corners need not be: they have only one edge within it.
func (s *scan) lacksOuterLine(hidden []solver.Cell) bool {
	lines := []solver.Box{
		{Left: 1, Height: 1, Width: s.cols - 2},
		{Top: s.rows - 1, Left: 1, Height: 1, Width: s.cols - 2},
		{Top: 1, Height: s.rows - 2, Width: 1},
		{Top: 1, Left: s.cols - 1, Height: s.rows - 2, Width: 1},
	}
	shows := func(c solver.Cell) bool { return !slices.Contains(hidden, c) }
	return len(hidden) > 0 && slices.ContainsFunc(lines, func(line solver.Box) bool {
		return !slices.ContainsFunc(line.Cells(), shows)
	})
}

// Glare is looked for at so many points along each side of a cell.
const glareSamples = 8

// blownOut is the level, in every channel, from which a camera has lost what was there. JPEG takes a little off 255.
const blownOut = 248

// glaredCells lists the cells under a lamp's reflection: a spot of pure white that fades into a darker board.
// What is drawn in white has a sharp outline.
func (s *scan) glaredCells() []solver.Cell {
	const (
		paperShare = 0.7 // of the points are no lighter than the paper, or than the light squares
		maxPaper   = 240 // on a whiter board, glare cannot be told from the paper
		minBlown   = 0.2 // of a cell
		minSoft    = 0.7 // of the outline; a piece or a disc has a soft pixel here and there
	)
	whiteness := make([]float64, 0, len(s.cells)*glareSamples*glareSamples)
	for _, c := range s.cells {
		for at := range s.glarePoints(c) {
			whiteness = append(whiteness, s.whiteness(at))
		}
	}
	if slices.Max(whiteness) < blownOut {
		return nil
	}
	paper := quantile(whiteness, paperShare)
	if paper > maxPaper {
		return nil
	}

	return s.where(func(c solver.Cell) bool {
		blown, soft := s.measureGlare(c, (paper+blownOut)/2)
		return blown >= minBlown && soft >= minSoft
	})
}

// measureGlare returns the share of a cell that is blown out, and the share of the outline
// of that part, in the cell and around it, beyond which the picture is still as light as a halo.
func (s *scan) measureGlare(c solver.Cell, halo float64) (blown, soft float64) {
	for at := range s.glarePoints(c) {
		if s.whiteness(at) >= blownOut {
			blown += 1.0 / (glareSamples * glareSamples)
		}
	}
	if blown == 0 {
		return 0, 0
	}

	step := s.pitch / glareSamples
	steps := [4]image.Point{{X: step}, {X: -step}, {Y: step}, {Y: -step}}
	outline := 0.0
	for _, near := range (solver.Box{Top: c.Row - 1, Left: c.Col - 1, Height: 3, Width: 3}).Cells() {
		for at := range s.glarePoints(near) {
			if s.whiteness(at) < blownOut {
				continue
			}
			for _, step := range steps {
				next := at.Add(step)
				if next.In(s.view.Rect) && s.whiteness(next) < blownOut {
					outline++
					soft += float64(oneIf(s.whiteness(next) >= halo))
				}
			}
		}
	}
	return blown, soft / max(outline, 1)
}

func (s *scan) glarePoints(c solver.Cell) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range glareSamples * glareSamples {
			halfSteps := image.Pt(2*(i%glareSamples)+1, 2*(i/glareSamples)+1)
			if !yield(s.corner(c).Add(halfSteps.Mul(s.pitch).Div(2 * glareSamples))) {
				return
			}
		}
	}
}

// whiteness returns a pixel's darkest channel.
func (s *scan) whiteness(at image.Point) float64 {
	c := s.view.RGBAAt(at.X, at.Y)
	return float64(min(c.R, c.G, c.B))
}

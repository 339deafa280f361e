package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/vision/internal/render"
)

var patchesReader = &Reader{
	name: "patches", about: "the clues and the drawn rectangles of Patches", games: []game{gridGame(patches.Game)},
	lens: lens{pitch: 42, side: 48}, width: 48, steps: 4000, read: readPatches,
	heads: slices.Concat(
		[]head{{"shape", patches.Any + 1, shownMark}},
		numberHeads(patches.Area),
		[]head{{"covered", 2, func(p *render.Picture, c solver.Cell) int { return flag(inOnePatch(p, c, c)) }}},
		edgeHeads("joined", 2, func(p *render.Picture, e solver.Edge) int { return flag(inOnePatch(p, e.A, e.B)) }),
	),
}

func inOnePatch(p *render.Picture, a, b solver.Cell) bool {
	return slices.ContainsFunc(p.Entries.Boxes, func(box solver.Box) bool { return box.Contains(a) && box.Contains(b) })
}

func readPatches(s *sheet) []Reading {
	r := s.newReading()
	for _, c := range s.cells {
		r.set(solver.At(c), s.chances("shape", c))
		if r.Board.Value(solver.At(c)) != 0 {
			s.readClue(&r, c)
			s.grounds[c] = medianColor(pixelsOf(s.view, s.inside(c, 0.27), nil)) // the badge
		}
	}
	r.Entries.Boxes = s.drawnPatches()
	return []Reading{r}
}

// readClue reads a shape and an area together, since not every pair is possible.
func (s *sheet) readClue(r *Reading, c solver.Cell) {
	const impossible = 1e-4 // not 0: a clue that is plainly wrong is reported as it stands
	shapes, areas := s.chances("shape", c), s.number(c)
	byShape, byArea := make([]float32, len(shapes)), make([]float32, len(areas))
	byShape[0] = shapes[0]
	for area := range areas[:min(len(areas), s.rows*s.cols+1)] {
		for shape := patches.Square; shape <= patches.Any; shape++ {
			chance := shapes[shape] * areas[area]
			if chance > 1e-9 && !patches.Possible(shape, area, s.rows, s.cols) {
				chance *= impossible
			}
			byShape[shape] += chance
			byArea[area] += chance
		}
	}
	r.set(solver.At(c), byShape)
	r.set(solver.Slot{Part: patches.Area, Cell: c}, byArea)
}

// drawnPatches grows each rectangle from its top left cell, while most of a side is joined to the next line.
func (s *sheet) drawnPatches() (boxes []solver.Box) {
	joined := func(side solver.Box, step func(solver.Cell) solver.Cell) bool {
		votes := 0.0
		for _, c := range side.Cells() {
			if !step(c).In(s.rows, s.cols) {
				return false
			}
			chances := s.onEdge("joined", solver.Edge{A: c, B: step(c)})
			votes += logChance(chances[1]) - logChance(chances[0])
		}
		return votes > 0
	}
	for _, c := range s.cells {
		if s.likeliest("covered", c) == 0 || slices.ContainsFunc(boxes, func(b solver.Box) bool { return b.Contains(c) }) {
			continue
		}
		box := solver.Box{Top: c.Row, Left: c.Col, Height: 1, Width: 1}
		for grew := true; grew; {
			wider := joined(solver.Box{Top: box.Top, Left: box.Left + box.Width - 1, Height: box.Height, Width: 1}, solver.Cell.Right)
			box.Width += flag(wider)
			taller := joined(solver.Box{Top: box.Top + box.Height - 1, Left: box.Left, Height: 1, Width: box.Width}, solver.Cell.Below)
			box.Height += flag(taller)
			grew = wider || taller
		}
		// A patch grows out of a clue, so a lone cell without one is something else.
		if box.Width*box.Height > 1 || s.likeliest("shape", c) != 0 {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

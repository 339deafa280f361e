package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/vision/internal/render"
)

var patchesReader = &Reader{
	name:  "patches",
	about: "the clues and the drawn rectangles of Patches",
	games: []game{gridGame(patches.Game, render.Patches)},
	crop:  crop{pitch: 42, side: 48},
	heads: slices.Concat(
		[]head{{name: "shape", classes: patches.Any + 1, label: shownMark}},
		numberHeads(patches.Area),
		[]head{{name: "covered", classes: 2, label: coveredByPatch}},
		edgeHeads("joined", 2, insidePatch),
	),
	channels: 48,
	steps:    4000,
	read:     readPatches,
	seamless: func(r Reading, e solver.Edge) bool { return inOneBox(r.Entries.Boxes, e.A, e.B) },
}

func coveredByPatch(p *render.Picture, c solver.Cell) int {
	return oneIf(inOneBox(p.Entries.Boxes, c, c))
}

func insidePatch(p *render.Picture, e solver.Edge) int {
	return oneIf(inOneBox(p.Entries.Boxes, e.A, e.B))
}

func inOneBox(boxes []solver.Box, a, b solver.Cell) bool {
	return slices.ContainsFunc(boxes, func(box solver.Box) bool { return box.Contains(a) && box.Contains(b) })
}

func readPatches(s *scan) []Reading {
	const badgeMargin = 0.27 // of a cell: what is left lies on the clue's badge
	r := s.newReading()
	for _, c := range s.cells {
		r.set(solver.At(c), s.probs("shape", c))
		if r.Board.Value(solver.At(c)) != 0 {
			s.readClue(&r, c)
			s.backgrounds[c] = medianColor(appendPixels(nil, s.view, s.inside(c, badgeMargin)))
		}
	}
	r.Entries.Boxes = s.drawnPatches()
	return []Reading{r}
}

// readClue reads a shape and an area together, since not every pair is possible.
func (s *scan) readClue(r *Reading, c solver.Cell) {
	const (
		impossible = 1e-4 // not 0: a clue that is plainly wrong is reported as it stands
		negligible = 1e-9 // not worth checking
	)
	shapes, areas := s.probs("shape", c), s.numberProbs(c)
	byShape := make([]float32, len(shapes))
	byArea := make([]float32, len(areas))
	byShape[0] = shapes[0]
	for area := range min(len(areas), s.rows*s.cols+1) {
		for shape := patches.Square; shape <= patches.Any; shape++ {
			prob := shapes[shape] * areas[area]
			if prob > negligible && !patches.Possible(shape, area, s.rows, s.cols) {
				prob *= impossible
			}
			byShape[shape] += prob
			byArea[area] += prob
		}
	}
	r.set(solver.At(c), byShape)
	r.set(solver.Slot{Part: patches.Area, Cell: c}, byArea)
}

// drawnPatches returns the rectangles that the player has drawn.
func (s *scan) drawnPatches() (boxes []solver.Box) {
	for _, c := range s.cells {
		if s.likeliest("covered", c) == 0 || inOneBox(boxes, c, c) {
			continue
		}
		box := s.growPatch(c)
		// A patch grows out of a clue, so a lone cell without one is something else.
		if box.Width*box.Height > 1 || s.likeliest("shape", c) != 0 {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// growPatch grows a rectangle from its top left cell, while most of a side is joined to the next line.
func (s *scan) growPatch(corner solver.Cell) solver.Box {
	box := solver.Box{Top: corner.Row, Left: corner.Col, Height: 1, Width: 1}
	for {
		before := box
		lastCol := solver.Box{Top: box.Top, Left: box.Left + box.Width - 1, Height: box.Height, Width: 1}
		if s.joined(lastCol, solver.Cell.Right) {
			box.Width++
		}
		lastRow := solver.Box{Top: box.Top + box.Height - 1, Left: box.Left, Height: 1, Width: box.Width}
		if s.joined(lastRow, solver.Cell.Below) {
			box.Height++
		}
		if box == before {
			return box
		}
	}
}

// joined reports whether a line of cells lies in one patch with the line that is a step away.
func (s *scan) joined(line solver.Box, step func(solver.Cell) solver.Cell) bool {
	votes := 0.0
	for _, c := range line.Cells() {
		if !step(c).In(s.rows, s.cols) {
			return false
		}
		probs := s.edgeProbs("joined", solver.Edge{A: c, B: step(c)})
		votes += logOdds(probs[1], probs[0])
	}
	return votes > 0
}

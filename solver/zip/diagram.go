package zip

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// Known draws the links that the path has not come to yet, and the edges that deductions have closed.
func (s *state) Known() solver.Layer {
	var drawn cellset.Set
	for cell := range s.strand(int(s.place[1])) {
		drawn = drawn.Or(cellset.Of(cell))
	}
	var known solver.Layer
	for option := range s.Options() {
		cell, h := stepOf(option)
		switch {
		case s.taken[cell].has(h) && !drawn.Has(cell):
			s.Sketch(&known, option, true)
		case s.closed[option%2].Has(cell) && s.exits(s.cell(cell)).has(h):
			s.Sketch(&known, option, false)
		}
	}
	return known
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	cell, h := stepOf(option)
	if taken {
		layer.Links = append(layer.Links, s.edges(cell, 1<<h)...)
	} else {
		layer.Closed = append(layer.Closed, s.edges(cell, 1<<h)...)
	}
}

func (b *board) edges(cell int, ways exits) []solver.Edge {
	var edges []solver.Edge
	for _, neighbour := range b.neighbours(cell, ways) {
		edges = append(edges, solver.Between(b.cell(cell), neighbour))
	}
	return edges
}

// trying adds to a hint the steps from a cell that its reason tries out.
func (b *board) trying(hint solver.Hint, cell int, ways exits) solver.Hint {
	hint.Diagram.Supposed.Links = b.edges(cell, ways)
	return hint
}

// stretches draws the strands that end in some cells. A cell without links is drawn as a cell.
func (s *state) stretches(ends ...int) solver.Layer {
	var layer solver.Layer
	var seen cellset.Set
	for _, end := range ends {
		if seen.Has(end) {
			continue
		}
		seen = seen.Or(cellset.Of(end)).Or(cellset.Of(int(s.farEnd[end])))
		cells := s.cells(slices.Collect(s.strand(end))...)
		if len(cells) > 1 {
			layer.Paths = append(layer.Paths, cells)
		} else {
			layer.Cells = append(layer.Cells, cells...)
		}
	}
	return layer
}

// drawObstacle outlines an obstacle's cells, and brings out its numbers.
func (b *board) drawObstacle(o obstacle) solver.Layer {
	layer := solver.Layer{Cells: b.obstacleCells(obstacle{numbers: o.numbers})}
	if !o.cells.Empty() {
		layer.Areas = []solver.Area{{Cells: o.cells.Cells(b.cols)}}
	}
	return layer
}

package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// edgeHeads returns two heads that ask one question of a cell's right and lower edges.
func edgeHeads(name string, classes int, label func(*render.Picture, solver.Edge) int) []head {
	var heads []head
	for _, part := range []solver.Part{solver.RightEdge, solver.LowerEdge} {
		labelOfCell := func(p *render.Picture, c solver.Cell) int {
			edge, _ := solver.Slot{Part: part, Cell: c}.Edge()
			if !edge.B.In(p.Board.Size()) {
				return training.NoLabel
			}
			return label(p, edge)
		}
		isInner := func(s *scan, c solver.Cell) bool {
			edge, _ := solver.Slot{Part: part, Cell: c}.Edge()
			return edge.B.In(s.rows, s.cols)
		}
		h := head{name: edgeHeadName(name, part), classes: classes, label: labelOfCell, matters: isInner}
		heads = append(heads, h)
	}
	return heads
}

func edgeHeadName(name string, part solver.Part) string { return name + " " + string(part) }

// edgeProbs returns the probabilities that the edgeHeads of a name give an edge.
func (s *scan) edgeProbs(name string, e solver.Edge) []float32 {
	return s.probs(edgeHeadName(name, slotOf(e).Part), e.A)
}

func slotOf(e solver.Edge) solver.Slot {
	slot, _ := e.Slot()
	return slot
}

// givenOnEdge is the label of a sign or a wall.
func givenOnEdge(p *render.Picture, e solver.Edge) int { return p.Board.Value(slotOf(e)) }

// The ways in which a path can cross an edge.
const (
	notCrossed = iota
	forwards   // rightwards or downwards
	backwards
)

// crossing is the label of an edge that the player's paths may cross.
func crossing(p *render.Picture, e solver.Edge) int {
	for _, path := range p.Entries.Paths {
		a, b := slices.Index(path, e.A), slices.Index(path, e.B)
		if a < 0 || b < 0 {
			continue
		}
		switch b - a {
		case 1:
			return forwards
		case -1:
			return backwards
		}
	}
	return notCrossed
}

// tracePath follows a drawn path from a cell, always over the likeliest crossing to a cell that is not used yet.
func (s *scan) tracePath(name string, from solver.Cell, used map[solver.Cell]bool) (path []solver.Cell) {
	for here := from; !used[here]; here = s.nextOnPath(name, here, used) {
		used[here] = true
		path = append(path, here)
	}
	return path
}

// nextOnPath returns the cell itself if no edge to an unused neighbour is likelier crossed than not.
func (s *scan) nextOnPath(name string, here solver.Cell, used map[solver.Cell]bool) solver.Cell {
	best := here
	bestProb := float32(0.5)
	for _, next := range here.Neighbours() {
		if !next.In(s.rows, s.cols) || used[next] {
			continue
		}
		prob := 1 - s.edgeProbs(name, solver.Between(here, next))[notCrossed]
		if prob > bestProb {
			best, bestProb = next, prob
		}
	}
	return best
}

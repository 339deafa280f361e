package patches

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// Known draws the cells that deductions have given to a clue, and the
// rectangles that they have ruled out, where those cells do not show as much.
func (s *state) Known() solver.Layer {
	var known solver.Layer
	var claimed cellset.Set
	claims := s.claims()
	for clue, cells := range claims {
		claimed = claimed.Or(cells)
		if !cells.Empty() {
			known.Claims = append(known.Claims, s.claim(clue, cells))
		}
	}
	for _, option := range s.dropped {
		c := &s.all[option]
		if s.free.Covers(c.cells) && c.cells.And(claimed) == claims[c.clue] {
			s.Sketch(&known, option, false)
		}
	}
	return known
}

// claims returns, for each clue, the cells besides its own that a deduction has made sure of.
// A cell that is sure only for want of room is left out: to show it would give a later step away.
func (s *state) claims() []cellset.Set {
	spans := s.spans()
	claims := make([]cellset.Set, len(spans))
	shared := sharedCells(spans)
	for clue, span := range spans {
		sure := span.core.Minus(shared).Minus(cellset.Of(s.index(s.clueList[clue].at)))
		for _, option := range s.dropped {
			c := &s.all[option]
			if int(c.clue) == clue {
				claims[clue] = claims[clue].Or(sure.Minus(c.cells))
			} else {
				claims[clue] = claims[clue].Or(sure.And(c.cells))
			}
		}
	}
	return claims
}

// sharedCells returns the cells that two clues or more can reach.
func sharedCells(spans []span) cellset.Set {
	var reached, shared cellset.Set
	for _, span := range spans {
		shared = shared.Or(reached.And(span.reach))
		reached = reached.Or(span.reach)
	}
	return shared
}

func (s *state) claim(clue int, cells cellset.Set) solver.Claim {
	return solver.Claim{Clue: s.clueList[clue].at, Cells: cells.Cells(s.cols)}
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	if taken {
		layer.Boxes = append(layer.Boxes, s.all[option].box())
	} else {
		layer.StruckBoxes = append(layer.StruckBoxes, s.all[option].box())
	}
}

// reach outlines the cells that some rectangles cover between them.
func (s *state) reach(options []int) []solver.Area {
	var cells cellset.Set
	for _, option := range options {
		cells = cells.Or(s.all[option].cells)
	}
	return []solver.Area{{Cells: cells.Cells(s.cols)}}
}

// common returns the cells that every one of some rectangles covers.
func (s *state) common(options []int) cellset.Set {
	cells := s.free
	for _, option := range options {
		cells = cells.And(s.all[option].cells)
	}
	return cells
}

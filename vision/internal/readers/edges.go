package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
)

// edgeHeads returns two heads that ask one question of a cell's right and lower edges.
func edgeHeads(name string, classes int, truth func(*render.Picture, solver.Edge) int) []head {
	ask := func(part solver.Part) head {
		return head{name + " " + string(part), classes, func(p *render.Picture, c solver.Cell) int {
			if e, _ := (solver.Slot{Part: part, Cell: c}).Edge(); e.B.In(p.Board.Size()) {
				return truth(p, e)
			}
			return unasked
		}}
	}
	return []head{ask(solver.RightEdge), ask(solver.LowerEdge)}
}

// onEdge returns the answer of the edgeHeads of a name.
func (s *sheet) onEdge(name string, e solver.Edge) []float32 {
	return s.chances(name+" "+string(slotOf(e).Part), e.A)
}

func slotOf(e solver.Edge) solver.Slot {
	slot, _ := e.Slot()
	return slot
}

// givenOnEdge is the truth about a sign or a wall.
func givenOnEdge(p *render.Picture, e solver.Edge) int { return p.Board.Value(slotOf(e)) }

// The ways in which a path can cross an edge; 0 is none.
const (
	forwards  = 1 // rightwards or downwards
	backwards = 2
)

func crossing(p *render.Picture, e solver.Edge) int {
	for _, path := range p.Entries.Paths {
		switch a, b := slices.Index(path, e.A), slices.Index(path, e.B); {
		case min(a, b) < 0:
		case b == a+1:
			return forwards
		case a == b+1:
			return backwards
		}
	}
	return 0
}

// follow traces a drawn path from a cell, always over the likeliest crossing to a cell that is not used yet.
func (s *sheet) follow(name string, from solver.Cell, used map[solver.Cell]bool) (path []solver.Cell) {
	for here := from; !used[here]; {
		used[here], path = true, append(path, here)
		surest := float32(0.5)
		for _, next := range here.Neighbours() {
			if !next.In(s.rows, s.cols) || used[next] {
				continue
			}
			if chance := 1 - s.onEdge(name, solver.Between(path[len(path)-1], next))[0]; chance > surest {
				here, surest = next, chance
			}
		}
	}
	return path
}

func flag(on bool) int {
	if on {
		return 1
	}
	return 0
}

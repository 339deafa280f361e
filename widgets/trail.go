package widgets

import "puzzle-arena/solver"

// A trail is a drag under way, by the pointer, by Shift and the arrows, or click by click.
type trail struct {
	cells []solver.Cell
	held  bool // no button or key is down: it lasts until it is ended
}

// A reach says how a drag can be made without holding a button.
type reach int

const (
	dragOnly   reach = iota
	cornerwise       // a click on each end
	stepwise         // a click on each cell, and a second on the last
)

// shown returns the scene as the trail would leave it.
func (b *Board) shown() Scene {
	if len(b.trail.cells) == 0 || b.tool.drag == nil {
		return b.scene
	}
	return b.tool.drag(b.scene, b.trail.cells)
}

// extendTrail leads the trail to a cell by steps between neighbours, however far the pointer has jumped.
func (b *Board) extendTrail(to solver.Cell) {
	at := last(b.trail.cells)
	if at == to {
		return
	}
	for at != to {
		if down, across := to.Row-at.Row, to.Col-at.Col; abs(down) > abs(across) {
			at.Row += down / abs(down)
		} else {
			at.Col += across / abs(across)
		}
		b.trail.cells = append(b.trail.cells, at)
	}
	b.moveCursor(solver.At(to))
	b.redraw()
}

// continueTrail takes a click on a cell while a trail is held.
func (b *Board) continueTrail(cell solver.Cell) {
	goesOn := b.tool.reach == stepwise && adjacent(last(b.trail.cells), cell)
	if goesOn || b.tool.reach == cornerwise {
		b.extendTrail(cell)
	}
	if !goesOn {
		b.endTrail()
	}
}

func (b *Board) endTrail() {
	after := b.shown()
	b.trail = trail{}
	b.commit(after)
}

func last(cells []solver.Cell) solver.Cell { return cells[len(cells)-1] }

func adjacent(a, b solver.Cell) bool { return abs(a.Row-b.Row)+abs(a.Col-b.Col) == 1 }

func abs(n int) int { return max(n, -n) }

package widgets

import (
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
)

// A trail is a drag under way, by the pointer, by Shift and the arrows, or click by click.
type trail struct {
	cells []solver.Cell
	held  bool // no button or key is down: it lasts until it is ended
}

// shown returns the scene as the trail would leave it.
func (b *Board) shown() Scene {
	if len(b.trail.cells) == 0 || b.tool.Drag == nil {
		return b.scene
	}
	return b.scene.with(b.tool.Drag(b.scene.state(), b.trail.cells))
}

// extendTrail leads the trail to a cell by steps between neighbours, however far the pointer has jumped.
func (b *Board) extendTrail(to solver.Cell) {
	at := gesture.Last(b.trail.cells)
	if at == to {
		return
	}
	for at != to {
		down := to.Row - at.Row
		across := to.Col - at.Col
		if abs(down) > abs(across) {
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
	goesOn := b.tool.Clicks == gesture.OnEachCell && adjacent(gesture.Last(b.trail.cells), cell)
	if goesOn || b.tool.Clicks == gesture.OnEachEnd {
		b.extendTrail(cell)
	}
	if !goesOn {
		b.endTrail()
	}
}

func (b *Board) endTrail() {
	after := b.shown().state()
	b.trail = trail{}
	b.commit(after)
}

func adjacent(a, b solver.Cell) bool { return abs(a.Row-b.Row)+abs(a.Col-b.Col) == 1 }

func abs(n int) int { return max(n, -n) }

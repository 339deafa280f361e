package marks

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// The cues point at cells. Each has a shape of its own, so none relies on colour alone.
// Those that run along edges draw the signs and walls there again, on top.

// Heat tints each cell, row by row, by a value from 0 to 1. It goes under the figures.
func (s *Sheet) Heat(heat []float32) {
	const faintest = 0.01 // a smaller value is left undrawn
	for i, cell := range s.cells()[:min(len(heat), s.rows*s.cols)] {
		value := float64(min(heat[i], 1))
		if value > faintest {
			glow := square(cell).Inset(0.3 - 0.24*value).Rounded(0.12)
			s.Fill(glow, amber.Mix(s.accent, value*value).Alpha(0.3+0.25*value))
		}
	}
}

// Tint washes cells with the accent, by a strength from 0 to 1. It goes under the figures.
func (s *Sheet) Tint(cells []solver.Cell, strength float64) {
	for _, cell := range cells {
		s.Block(square(cell), s.accent.Alpha(strength))
	}
}

// stripes fill one cell, and join those of the next.
var stripes = paint.Path("M0 0H1L0 1ZM3 0H5L0 5V3ZM7 0H8V1L1 8H0V7ZM8 3V5L5 8H3ZM8 7V8H7Z").
	Placed(paint.Point{}, 1.0/8)

// Stripes marks cells that break a rule. It goes under the figures, and Clash over them.
func (s *Sheet) Stripes(cells []solver.Cell) {
	for cell := range setOf(cells) {
		s.Fill(stripes.Placed(square(cell).Min, 1), s.alarm.Alpha(0.28))
	}
}

// Clash outlines cells that break a rule, since a ribbon or a patch may cover their stripes.
func (s *Sheet) Clash(cells []solver.Cell) {
	s.Stroke(outlineOf(cells), 0.045, s.alarm)
	s.signs(cells)
}

// Dim darkens every cell but some, unless there are none.
func (s *Sheet) Dim(cells []solver.Cell) {
	if len(cells) == 0 {
		return
	}
	others := slices.DeleteFunc(s.cells(), func(cell solver.Cell) bool { return slices.Contains(cells, cell) })
	s.Fill(cover(others), paint.Hex(0x0C0E18).Alpha(0.42))
}

// Outline draws a line round each group of the cells.
func (s *Sheet) Outline(cells []solver.Cell) {
	outline := outlineOf(cells)
	s.Stroke(outline, 0.13, s.paper.Alpha(0.9))
	s.Stroke(outline, 0.07, s.accent)
	s.signs(cells)
}

// Flags puts a flag in the corner of cells.
func (s *Sheet) Flags(cells []solver.Cell) {
	for _, cell := range cells {
		flag := paint.Path("M7 7H34L7 34Z").Placed(square(cell).Min, 0.01)
		s.Stroke(flag, 0.06, paint.White)
		s.Fill(flag, paint.Hex(0xC026D3))
	}
}

// Doubt gives a slot on the board a dashed outline and a question mark.
func (s *Sheet) Doubt(slot solver.Slot) {
	place := surround(slot)
	outline := place.Rounded(0.1)
	s.Stroke(outline, 0.08, s.paper.Alpha(0.9))
	s.Dash(outline, 0.05, 0.11, amber.Mix(red, 0.2))
	s.signs([]solver.Cell{slot.Cell})
	badge(s.Canvas, paint.Pt(place.Max.X-0.08, place.Min.Y+0.08), "?", amber, darkInk)
}

// surround returns the rectangle for a line round a slot: within a cell's own lines, or clear of an edge's sign.
func surround(slot solver.Slot) paint.Rect {
	if _, onEdge := slot.Edge(); onEdge {
		return Place(slot).Outset(0.03)
	}
	return Place(slot).Inset(0.05)
}

// Cursor draws the keyboard's place.
func (s *Sheet) Cursor(slot solver.Slot) {
	s.ring(surround(slot).Rounded(0.1))
	s.signs([]solver.Cell{slot.Cell})
}

// Notes draws a cell's pencil marks, in which bit d stands for the digit d.
func (s *Sheet) Notes(cell solver.Cell, notes uint16) {
	for digit := 1; digit <= s.rows; digit++ {
		if notes&(1<<digit) != 0 {
			s.note(solver.Mark{Cell: cell, Value: digit}, paint.Regular, s.paper.Mix(s.ink, 0.7))
		}
	}
}

// CursorAid draws what the game has to help a player at the cursor. It goes under the figures.
func (s *Sheet) CursorAid(fill solver.Fill, cursor solver.Cell) {
	if s.look.cursorAid != nil {
		s.look.cursorAid(s, fill, cursor)
	}
}

// TrailAid draws what the game has to help a player during a drag, and reports whether it has anything.
func (s *Sheet) TrailAid(trail []solver.Cell) bool {
	if s.look.trailAid == nil {
		return false
	}
	s.look.trailAid(s, trail)
	return true
}

// Head rings the cell from which a path or a word goes on.
func (s *Sheet) Head(cell solver.Cell) { s.ring(paint.Circle(Center(cell), 0.39)) }

func (s *Sheet) ring(outline paint.Shape) {
	s.Stroke(outline, 0.1, s.paper.Alpha(0.8))
	s.Stroke(outline, 0.055, s.accent)
}

func badge(c paint.Canvas, at paint.Point, sign string, ground, ink paint.Color) {
	c.Fill(paint.Circle(at, 0.175), paint.White)
	c.Fill(paint.Circle(at, 0.15), ground)
	c.Fill(paint.Text(sign, at, 0.19, paint.Bold), ink)
}

func outlineOf(cells []solver.Cell) paint.Shape {
	var outline paint.Shape
	inside := setOf(cells)
	for cell := range inside {
		for _, next := range cell.Neighbours() {
			if !inside[next] {
				outline = append(outline, border(solver.Between(cell, next)))
			}
		}
	}
	return outline
}

func setOf(cells []solver.Cell) map[solver.Cell]bool {
	set := make(map[solver.Cell]bool, len(cells))
	for _, cell := range cells {
		set[cell] = true
	}
	return set
}

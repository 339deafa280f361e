package marks

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A pen draws one part of a hint's diagram. The parts differ in shape as well as colour:
// a cause is boxed, what is supposed is dashed, and an effect has brackets or is struck out.
type pen struct {
	*Sheet
	fill   solver.Fill // what is on the board already
	role   role
	color  paint.Color
	second paint.Color // for the second style of an area or a candidate
	denial paint.Color // for what is ruled out
	width  float64
	dash   float64 // 0 for solid lines
}

type role int

const (
	known role = iota
	supposed
	cause
	effect
)

func (s *Sheet) pen(role role, fill solver.Fill) pen {
	p := pen{Sheet: s, fill: fill, role: role, width: 0.055, denial: s.alarm}
	p.second = s.themed(0xB5309B, 0xF58AE0)
	switch role {
	case known:
		p.color = s.paper.Mix(s.ink, 0.55)
		p.denial = p.color
		p.width = 0.035
	case supposed:
		p.color = s.themed(0xC25E00, 0xFFB347)
		p.denial = p.color
		p.dash = 0.11
	case cause:
		p.color = s.accent
		p.denial = p.color
	case effect:
		p.color = s.themed(0x087A3C, 0x4ADE80)
		p.width = 0.07
	}
	return p
}

func (s *Sheet) themed(onLight, onDark uint32) paint.Color {
	if s.dark {
		return paint.Hex(onDark)
	}
	return paint.Hex(onLight)
}

// Known draws, faintly, what earlier steps of a hint have proved. It goes under the figures.
func (s *Sheet) Known(layer solver.Layer, fill solver.Fill) {
	layer.Candidates = nil // Diagram draws them, so that no wash covers them
	s.pen(known, fill).layer(layer)
}

// Diagram draws a step of a hint over the figures of a fill.
func (s *Sheet) Diagram(d solver.Diagram, fill solver.Fill) {
	if len(d.Known.Candidates) > 0 {
		d.Cause.Crosses = nil // the candidates show as much
	}
	s.pen(cause, fill).layer(d.Cause)
	s.pen(supposed, fill).layer(d.Supposed)
	s.pen(effect, fill).layer(d.Effect)
	s.candidates(d, fill)
}

func (p pen) layer(layer solver.Layer) {
	p.areas(layer.Areas)
	for _, claim := range layer.Claims {
		p.claim(claim)
	}
	for _, cell := range layer.Cells {
		p.cell(cell)
	}
	for _, edge := range layer.Edges {
		p.signs([]solver.Cell{edge.A})
		p.line(paint.Circle(middle(edge), 0.2), p.color)
	}
	for _, mark := range layer.Marks {
		p.mark(mark)
	}
	for _, cell := range layer.Crosses {
		p.crossOut(cell)
	}

	for _, edge := range layer.Closed {
		p.closeEdge(edge)
	}
	for _, edge := range layer.Links {
		p.band(paint.Shape{p.between(edge.A, edge.B)}, p.color)
	}
	for _, path := range layer.Paths {
		p.path(path, p.color)
	}
	for _, path := range layer.StruckPaths {
		p.struckPath(path)
	}
	for _, box := range layer.Boxes {
		p.line(nested(box, 0).Rounded(0.1), p.color)
	}
	if len(layer.StruckBoxes) <= mostNested { // more would be a tangle
		for i, box := range layer.StruckBoxes {
			p.struckBox(nested(box, i))
		}
	}
}

// line draws on a casing of paper, so that it shows on any ground. What is known stays faint, without one.
func (p pen) line(shape paint.Shape, color paint.Color) {
	const casing = 0.05
	if p.role != known {
		p.Stroke(shape, p.width+casing, p.paper.Alpha(0.9))
	}
	p.Dash(shape, p.width, p.dash, color)
}

// solid returns the pen without dashes, for a shape too small to show them.
func (p pen) solid() pen {
	p.dash = 0
	return p
}

// areas outlines groups of cells. Those of the second style are dashed, and run inside the cells' edges.
func (p pen) areas(areas []solver.Area) {
	dashed := p
	dashed.dash = 0.085
	dashed.width = 0.04
	for _, area := range areas {
		if area.Second {
			dashed.line(innerOutlineOf(area.Cells, 0.075), p.second)
		} else {
			p.Fill(cover(p.uncoloured(area.Cells)), p.color.Alpha(0.07))
			p.line(outlineOf(area.Cells), p.color)
		}
		p.signs(area.Cells)
	}
}

// uncoloured leaves out the cells whose colour a sentence may name, and which a wash would change.
func (s *Sheet) uncoloured(cells []solver.Cell) []solver.Cell {
	if s.look.cellColors == nil {
		return cells
	}
	colors := s.look.cellColors(s)
	return slices.DeleteFunc(slices.Clone(cells), func(cell solver.Cell) bool { return colors[cell].A != 0 })
}

// innerOutlineOf is outlineOf, moved inwards.
func innerOutlineOf(cells []solver.Cell, by float64) paint.Shape {
	inside := setOf(cells)
	var outline paint.Shape
	for _, cell := range cells {
		for _, next := range cell.Neighbours() {
			if inside[next] {
				continue
			}
			out := Center(next).Sub(Center(cell))
			// A side stops short at an outer corner, and runs on at an inner one.
			end := func(along paint.Point) paint.Point {
				reach := 0.5
				if !inside[CellAt(Center(cell).Add(along))] {
					reach -= by
				} else if inside[CellAt(Center(next).Add(along))] {
					reach += by
				}
				return Center(cell).Add(out.Mul(0.5 - by)).Add(along.Mul(reach))
			}
			outline = append(outline, paint.Line{end(out.Left()), end(out.Left().Mul(-1))})
		}
	}
	return outline
}

// cover returns the shape of some cells. Unlike Block, it can be filled on a slanted picture.
func cover(cells []solver.Cell) paint.Shape {
	var shape paint.Shape
	for _, cell := range cells {
		shape = append(shape, square(cell).Rounded(0)...)
	}
	return shape
}

// brackets are the four corners of a cell.
var brackets = paint.Path("M7 30V7H30M70 7H93V30M93 70V93H70M30 93H7V70").Placed(paint.Point{}, 0.01)

func (p pen) cell(cell solver.Cell) {
	if p.role == effect { // a wrong entry, to be taken back
		p.line(brackets.Placed(square(cell).Min, 1), p.denial)
		return
	}
	box := square(cell).Inset(0.085).Rounded(0.14)
	if p.look.spot != nil {
		box = p.look.spot(cell, p.fill.Marks[cell])
	}
	p.width = 0.045
	p.line(box, p.color)
	p.signs([]solver.Cell{cell})
}

func (p pen) mark(mark solver.Mark) {
	const ghost = 0.72 // the size of a mark that is only supposed
	at := Center(mark.Cell)
	sheet := *p.Sheet
	switch p.role {
	case supposed:
		sheet.Canvas = p.Placed(at.Mul(1-ghost), ghost)
		p.width = 0.04
		p.line(paint.Circle(at, 0.38), p.color)
	case effect:
		p.line(brackets.Placed(square(mark.Cell).Min, 1), p.color)
	default:
		p.cell(mark.Cell)
	}
	if p.fill.Marks[mark.Cell] == 0 {
		sheet.accent = p.color
		p.look.mark(&sheet, mark.Cell, mark.Value)
	}
}

func (p pen) crossOut(cell solver.Cell) {
	switch p.role {
	case known: // on a region's colour, which is light in any theme
		p.Stroke(paint.Cross(Center(cell), 0.07), 0.03, darkInk.Alpha(0.45))
	case effect:
		p.line(paint.Cross(Center(cell), 0.17), p.denial)
	default:
		p.solid().line(paint.Cross(Center(cell), 0.1), p.denial)
	}
}

// closeEdge puts a cross on an edge that the path does not pass.
func (p pen) closeEdge(edge solver.Edge) {
	reach := 0.07
	if p.role == effect {
		reach = 0.12
	}
	p.solid().line(paint.Cross(middle(edge), reach), p.denial)
}

// givenRadius is the room that a line leaves round a number or a letter.
const givenRadius = 0.35

// between returns the line from one cell's middle to the next, short of what is written in them.
func (p pen) between(a, b solver.Cell) paint.Line {
	end := func(from, to solver.Cell) paint.Point {
		if p.given(from) == 0 {
			return Center(from)
		}
		return Center(from).Towards(Center(to), givenRadius)
	}
	return paint.Line{end(a, b), end(b, a)}
}

// band draws links of a path, which are broader than outlines.
func (p pen) band(links paint.Shape, color paint.Color) {
	switch p.role {
	case known:
		p.width = 0.2
		color = p.paper.Mix(pathColors[0], 0.55) // paler than the path, and unlike a wall
	case supposed:
		p.width = 0.075
	default:
		p.width *= 1.7
	}
	p.line(links, color)
}

// path joins cells, and rings those that hold a number or a letter.
func (p pen) path(cells []solver.Cell, color paint.Color) {
	if p.look.move != nil {
		p.look.move(p.Sheet, cells, color)
		return
	}
	var drawn map[solver.Cell]bool // the player's own path needs no second line as a cause
	if p.role == cause {
		drawn = setOf(slices.Concat(p.fill.Paths...))
	}
	var links, rings paint.Shape
	for i, cell := range cells {
		if i > 0 && (!drawn[cell] || !drawn[cells[i-1]]) {
			links = append(links, p.between(cells[i-1], cell))
		}
		if p.given(cell) != 0 && !drawn[cell] {
			rings = append(rings, paint.Circle(Center(cell), givenRadius)...)
		}
	}
	p.band(links, color)
	p.line(rings, color)
}

// struckPath draws a word that is ruled out, with a cross at each end.
// Its links are not crossed, since another word may use any of them.
func (p pen) struckPath(cells []solver.Cell) {
	if p.role == known {
		for i, cell := range cells[1:] {
			p.line(paint.Shape{p.between(cells[i], cell)}, p.denial)
		}
	} else {
		p.path(cells, p.denial)
	}
	for _, end := range []solver.Cell{cells[0], cells[len(cells)-1]} {
		p.crossedDisc(Center(end).Moved(0.3, -0.3))
	}
}

func (p pen) crossedDisc(at paint.Point) {
	p.Fill(paint.Circle(at, 0.13), p.denial)
	p.Stroke(paint.Cross(at, 0.055), 0.035, p.paper)
}

const mostNested = 3

// nested returns the i-th of some rectangles, each drawn a little within the last, so that they can be told apart.
func nested(box solver.Box, i int) paint.Rect { return rectOf(box).Inset(0.07 + 0.06*float64(i)) }

// struckBox outlines a rectangle that is ruled out, with a cross on two of its corners.
func (p pen) struckBox(box paint.Rect) {
	p.width = min(p.width, 0.045)
	p.line(box.Rounded(0.1), p.denial)
	p.crossedDisc(box.Min.Moved(0.05, 0.05))
	p.crossedDisc(box.Max.Moved(-0.05, -0.05))
}

// claim washes the cells that are sure to belong to a clue in its colour, and ties them to it.
func (p pen) claim(claim solver.Claim) {
	color := p.look.cellColors(p.Sheet)[claim.Clue]
	cells := p.uncoloured(claim.Cells) // but for the clue's own
	p.Fill(cover(cells), color.Alpha(0.25))
	p.Dash(outlineOf(append(cells, claim.Clue)), 0.035, 0.085, color)
	for _, cell := range cells {
		p.Fill(paint.Circle(Center(cell), 0.09), color)
		if p.role == effect {
			p.line(brackets.Placed(square(cell).Min, 1), p.color)
		}
	}
}

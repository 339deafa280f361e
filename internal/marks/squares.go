package marks

import (
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// The colours of a chequered board.
var (
	LightSquare = paint.Hex(0xECEEF4)
	DarkSquare  = paint.Hex(0x8E9CC4)
)

// chequer draws light and dark squares, and returns a function that writes a small label in a cell's corner.
func (s *Sheet) chequer() (label func(cell solver.Cell, corner paint.Point, text string)) {
	colors := s.squareColors()
	s.frame = colors[1].Mix(paint.Black, 0.3)
	for _, cell := range s.cells() {
		s.Block(square(cell), colors[parity(cell)])
	}
	inks := [2]paint.Color{colors[1].Mix(s.frame, 0.5), colors[0]}
	return func(cell solver.Cell, corner paint.Point, text string) {
		s.Fill(paint.Text(text, Center(cell).Add(corner.Mul(0.37)), 0.13, paint.Bold), inks[parity(cell)])
	}
}

func parity(cell solver.Cell) int { return (cell.Row + cell.Col) % 2 }

// squareColors returns the colours of the light squares and the dark ones.
func (s *Sheet) squareColors() [2]paint.Color {
	const alike = 20 // in levels of 255: as near as the hatched squares of a printed diagram
	if s.colors != nil {
		var seen [2][]paint.Color
		for i, cell := range s.cells() {
			seen[parity(cell)] = append(seen[parity(cell)], s.colors[i])
		}
		light := paint.Median(seen[0])
		dark := paint.Median(seen[1])
		if light.Distance(dark) > alike {
			return [2]paint.Color{light, dark}
		}
	}
	return [2]paint.Color{LightSquare, DarkSquare}
}

// arrows draws the first move boldly, and any others faintly under it.
func arrows(c paint.Canvas, moves [][]solver.Cell) {
	for i := len(moves) - 1; i >= 0; i-- {
		if i == 0 {
			Arrow(c, moves[i], paint.Hex(0x12A150).Alpha(0.88))
		} else {
			Arrow(c, moves[i], paint.Hex(0x2B6FE0).Alpha(0.5))
		}
	}
}

// Arrow draws a move through some cells. It starts and ends short of their centres,
// so that the pieces there can still be told.
func Arrow(c paint.Canvas, move []solver.Cell, color paint.Color) {
	const (
		width      = 0.17
		headLength = 0.36
		headWidth  = 0.5
		rim        = 0.05
	)
	if len(move) < 2 || move[0] == move[1] {
		return
	}
	line := centers(move)
	last := len(move) - 1
	start := line[1].Sub(line[0]).Unit()
	on := line[last].Sub(line[last-1]).Unit()
	tip := line[last].Sub(on.Mul(0.1))
	neck := tip.Sub(on.Mul(headLength))
	line[0] = line[0].Add(start.Mul(0.33))
	line[last] = neck
	side := on.Left().Mul(headWidth / 2)
	head := paint.Polygon(neck.Add(side), tip, neck.Sub(side))
	shaft := paint.Shape{line}

	c.Fill(append(shaft.Stroke(width+rim), head.Stroke(rim)...), paint.White.Alpha(0.6*float64(color.A)/0xFF))
	c.Fill(append(shaft.Stroke(width), head...), color)
}

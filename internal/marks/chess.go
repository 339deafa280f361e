package marks

import (
	"strings"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

type chessDrawing struct{}

// The colours of a chess or checkers board.
var (
	LightSquare = paint.Hex(0xECEEF4)
	DarkSquare  = paint.Hex(0x8E9CC4)
)

func (chessDrawing) ground(s *Sheet) {
	colors := s.squareColors()
	s.frame = colors[1].Mix(paint.Black, 0.3)
	for _, cell := range s.cells() {
		parity := (cell.Row + cell.Col) % 2
		s.Block(square(cell), colors[parity])
		name := strings.ToUpper(s.board.(chess.Setup).Square(cell))
		label := func(text string, x, y float64) {
			s.Fill(paint.Text(text, square(cell).Min.Add(paint.Pt(x, y)), 0.13, paint.Bold), colors[1-parity].Mix(s.frame, 0.3*float64(1-parity)))
		}
		if cell.Col == 0 {
			label(name[1:], 0.12, 0.15)
		}
		if cell.Row == s.rows-1 {
			label(name[:1], 0.88, 0.86)
		}
	}
}

// squareColors returns the colours of the light squares and the dark ones.
func (s *Sheet) squareColors() [2]paint.Color {
	const alike = 20 // as the hatched squares of a printed diagram are
	if s.colors != nil {
		var seen [2][]paint.Color
		for i, cell := range s.cells() {
			parity := (cell.Row + cell.Col) % 2
			seen[parity] = append(seen[parity], s.colors[i])
		}
		if light, dark := paint.Median(seen[0]), paint.Median(seen[1]); light.Distance(dark) > alike {
			return [2]paint.Color{light, dark}
		}
	}
	return [2]paint.Color{LightSquare, DarkSquare}
}

func (chessDrawing) figures(s *Sheet, fill solver.Fill) {
	for _, cell := range s.cells() {
		ChessPiece(s.Canvas, Center(cell), s.given(cell))
	}
	arrows(s.Canvas, fill.Paths)
}

func (chessDrawing) value(s *Sheet, slot solver.Slot, piece int) {
	s.Fill(square(slot.Cell).Rounded(1.0/6), LightSquare.Mix(DarkSquare, 0.4))
	ChessPiece(s.Canvas, Center(slot.Cell), piece)
}

func (chessDrawing) overlay(p *photo, answer solver.Fill) { arrows(p.Canvas, answer.Paths) }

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
	const width, headLength, headWidth = 0.17, 0.36, 0.5
	if len(move) < 2 || move[0] == move[1] {
		return
	}
	line, last := centers(move), len(move)-1
	start, on := line[1].Sub(line[0]).Unit(), line[last].Sub(line[last-1]).Unit()
	tip := line[last].Sub(on.Mul(0.1))
	neck := tip.Sub(on.Mul(headLength))
	line[0], line[last] = line[0].Add(start.Mul(0.33)), neck
	side := on.Left().Mul(headWidth / 2)
	head := paint.Polygon(neck.Add(side), tip, neck.Sub(side))
	shaft := paint.Shape{line}
	c.Fill(append(shaft.Stroke(width+0.05), head.Stroke(0.05)...), paint.White.Alpha(0.6*float64(color.A)/0xFF))
	c.Fill(append(shaft.Stroke(width), head...), color)
}

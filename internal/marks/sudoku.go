package marks

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuLook = look{
	ground:    drawSudokuGround,
	figures:   drawSudokuFigures,
	swatch:    drawLabelSwatch,
	overlay:   overlaySudoku,
	mark:      drawSudokuEntry,
	gestures:  sudokuGestures,
	cursorAid: tintPeersAndTwins,
}

func drawSudokuGround(s *Sheet) {
	s.frame = s.paper.Mix(s.ink, 0.62)
	s.frameWidth = 0.06
	s.givens(func(cell solver.Cell, _ int) { s.Block(square(cell), s.paper.Mix(s.ink, 0.05)) })
	s.grid(1, 1, 0.015, s.line)
	rows, cols := s.board.(sudoku.Puzzle).BoxSize()
	s.grid(rows, cols, 0.04, s.frame)
}

func drawSudokuFigures(s *Sheet, fill solver.Fill) {
	s.givens(func(cell solver.Cell, value int) { s.Fill(s.digit(cell, value, paint.Bold), s.ink) })
	for cell, value := range fill.Marks {
		if s.given(cell) == 0 {
			drawSudokuEntry(s, cell, value)
		}
	}
}

func drawSudokuEntry(s *Sheet, cell solver.Cell, value int) {
	s.Fill(s.digit(cell, value, paint.Regular), s.accent)
}

func overlaySudoku(p *photo, answer solver.Fill) {
	for cell, value := range answer.Marks {
		ground := p.clear(cell, square(cell).Inset(0.07).Rounded(0.05))
		p.Fill(p.digit(cell, value, paint.Bold), paletteOn(ground).accent)
		p.flagIfWrong(cell, value)
	}
}

func (s *Sheet) digit(cell solver.Cell, value int, weight paint.Weight) paint.Shape {
	height := 0.5
	if s.board.Kind() == sudoku.MiniKind {
		height = 0.4 // its cells are larger
	}
	return paint.Text(strconv.Itoa(value), Center(cell), height, weight)
}

// tintPeersAndTwins lights the cursor's row, column and box, and the cells that show its digit.
func tintPeersAndTwins(s *Sheet, fill solver.Fill, cursor solver.Cell) {
	s.Tint(peers(s.board, cursor), 0.07)
	digitAt := func(cell solver.Cell) int { return max(s.given(cell), fill.Marks[cell]) }
	digit := digitAt(cursor)
	if digit == 0 {
		return
	}
	twins := slices.DeleteFunc(s.cells(), func(cell solver.Cell) bool { return digitAt(cell) != digit })
	s.Tint(twins, 0.2)
}

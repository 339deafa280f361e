package grid

import (
	"strings"
	"unicode/utf8"

	"puzzle-arena/solver"
)

// Line is what an edge function returns for a ruled line.
const Line = '|'

// Draw lays a board out in a frame. cell gives each cell's text. edge gives what
// stands between two cells: 0 for nothing, Line, or a sign. Rows and columns of
// edges with nothing on them take no room.
func Draw(rows, cols int, cell func(solver.Cell) string, edge func(solver.Edge) rune) string {
	d := drawing{
		rows: rows,
		cols: cols,
		edge: edge,
		wide: make([]bool, cols+1),
		tall: make([]bool, rows+1),
	}
	for _, c := range solver.Cells(rows+1, cols+1) {
		d.wide[c.Col] = d.wide[c.Col] || d.left(c) != 0
		d.tall[c.Row] = d.tall[c.Row] || d.top(c) != 0
		if c.In(rows, cols) {
			d.width = max(d.width, utf8.RuneCountInString(cell(c))+2)
		}
	}
	for row := range rows + 1 {
		if d.tall[row] {
			d.writeLine(row, d.corner, d.over)
		}
		if row < rows {
			d.writeLine(row, d.beside, cell)
		}
	}
	return d.text.String()
}

type drawing struct {
	rows, cols, width int
	edge              func(solver.Edge) rune
	wide, tall        []bool // whether anything stands left of a column, or over a row
	text              strings.Builder
}

func (d *drawing) writeLine(row int, between func(solver.Cell) rune, within func(solver.Cell) string) {
	for col := range d.cols + 1 {
		c := solver.Cell{Row: row, Col: col}
		if d.wide[col] {
			d.text.WriteRune(between(c))
		}
		if col < d.cols {
			text := within(c)
			spare := d.width - utf8.RuneCountInString(text)
			d.text.WriteString(strings.Repeat(" ", spare-spare/2) + text + strings.Repeat(" ", spare/2))
		}
	}
	d.text.WriteByte('\n')
}

// between returns what parts two cells, either of which may lie off the board.
func (d *drawing) between(a, b solver.Cell) rune {
	inA := a.In(d.rows, d.cols)
	inB := b.In(d.rows, d.cols)
	switch {
	case inA && inB:
		return d.edge(solver.Edge{A: a, B: b})
	case inA || inB:
		return Line
	}
	return 0
}

func (d *drawing) left(c solver.Cell) rune { return d.between(leftOf(c), c) }
func (d *drawing) top(c solver.Cell) rune  { return d.between(above(c), c) }

func leftOf(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row, Col: c.Col - 1} }
func above(c solver.Cell) solver.Cell  { return solver.Cell{Row: c.Row - 1, Col: c.Col} }

func (d *drawing) beside(c solver.Cell) rune {
	if sign := d.left(c); sign != Line {
		return max(sign, ' ')
	}
	return '│'
}

func (d *drawing) over(c solver.Cell) string {
	if sign := d.top(c); sign != Line {
		return string(max(sign, ' '))
	}
	return strings.Repeat("─", d.width)
}

// corner joins the lines that meet at a cell's top left.
func (d *drawing) corner(c solver.Cell) rune {
	arms := 0 // a bit each for up, right, down and left
	for i, arm := range []rune{d.left(above(c)), d.top(c), d.left(c), d.top(leftOf(c))} {
		if arm == Line {
			arms |= 1 << i
		}
	}
	return []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[arms]
}

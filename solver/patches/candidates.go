package patches

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// A candidate is a rectangle that holds one clue and suits it.
type candidate struct {
	cells                    cellset.Set
	clue                     uint8
	top, left, height, width uint8
}

func (c *candidate) area() int { return int(c.height) * int(c.width) }

func (c *candidate) box() solver.Box {
	return solver.Box{Top: int(c.top), Left: int(c.left), Height: int(c.height), Width: int(c.width)}
}

// A span is what some candidates of one clue have in common.
type span struct {
	reach, core cellset.Set // the cells in any of them, and in all
	least, most int         // their areas
}

func (s *span) widen(c *candidate) {
	if s.most == 0 {
		s.core = c.cells
		s.least = c.area()
	}
	s.reach = s.reach.Or(c.cells)
	s.core = s.core.And(c.cells)
	s.least = min(s.least, c.area())
	s.most = max(s.most, c.area())
}

// candidates lists the rectangles of each clue in turn.
func (p *Puzzle) candidates(clues []clue) []candidate {
	var clueCells cellset.Set
	for _, c := range clues {
		clueCells = clueCells.Or(cellset.Of(p.index(c.at)))
	}
	all := make([]candidate, 0, 8*len(clues))
	for i, c := range clues {
		others := clueCells.Minus(cellset.Of(p.index(c.at)))
		for height := 1; height <= p.rows; height++ {
			for width := 1; width <= p.cols; width++ {
				if c.allows(height, width) {
					size := candidate{clue: uint8(i), height: uint8(height), width: uint8(width)}
					all = p.appendPlacements(all, size, c.at, others)
				}
			}
		}
	}
	return all
}

// appendPlacements adds each way to lay a rectangle of c's size over its clue's cell, and off the other clues.
func (p *Puzzle) appendPlacements(all []candidate, c candidate, at solver.Cell, others cellset.Set) []candidate {
	height, width := int(c.height), int(c.width)
	for top := max(at.Row-height+1, 0); top <= min(at.Row, p.rows-height); top++ {
		for left := max(at.Col-width+1, 0); left <= min(at.Col, p.cols-width); left++ {
			c.top, c.left = uint8(top), uint8(left)
			c.cells = p.cellsOf(c.box())
			if !c.cells.Meets(others) {
				all = append(all, c)
			}
		}
	}
	return all
}

// leftColumns holds, for each width of board, the cells of its first n columns.
var leftColumns = func() (sets [maxSide + 1][maxSide + 1]cellset.Set) {
	for cols := 1; cols <= maxSide; cols++ {
		for cell := range maxSide * cols {
			for n := cell%cols + 1; n <= cols; n++ {
				sets[cols][n] = sets[cols][n].Or(cellset.Of(cell))
			}
		}
	}
	return sets
}()

// cellsOf returns the cells of a rectangle on the board.
func (p *Puzzle) cellsOf(b solver.Box) cellset.Set {
	rows := cellset.Below((b.Top + b.Height) * p.cols).Minus(cellset.Below(b.Top * p.cols))
	return rows.And(leftColumns[p.cols][b.Left+b.Width].Minus(leftColumns[p.cols][b.Left]))
}

package sudoku

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

const (
	maxSide  = 9
	maxCells = maxSide * maxSide
	boxCols  = 3
)

var (
	classic = newShape(Kind, "Sudoku", 9, 17)
	mini    = newShape(MiniKind, "Mini Sudoku", 6, 8)
)

// A shape is the geometry of one size of Sudoku. Cells are numbered row by row.
type shape struct {
	kind         solver.Kind
	name         string
	side         int
	fewestGivens int // that can have a single solution
	cells        []solver.Cell
	units        []unit        // the boxes, the rows, the columns
	unitsOf      [][3]int      // each cell's box, row and column, as places in units
	members      []cellset.Set // the cells of each unit
	peers        []cellset.Set // the cells that each cell sees
}

// The families of units, in the order that a shape lists them.
const (
	boxes = iota
	rows
	columns
)

var familyNames = [...]string{rows: "row", columns: "column"}

// A unit is a box, row or column.
type unit struct {
	name  string
	cells []int
}

func newShape(kind solver.Kind, name string, side, fewestGivens int) *shape {
	s := &shape{kind: kind, name: name, side: side, fewestGivens: fewestGivens, cells: solver.Cells(side, side)}
	s.units = make([]unit, 3*side)
	for i := range side {
		s.units[i].name = boxName(i, side/boxCols)
		s.units[side+i].name = fmt.Sprintf("row %d", i+1)
		s.units[2*side+i].name = fmt.Sprintf("column %d", i+1)
	}
	boxRows := side / boxCols
	for i, c := range s.cells {
		units := [3]int{c.Row/boxRows*boxRows + c.Col/boxCols, side + c.Row, 2*side + c.Col}
		s.unitsOf = append(s.unitsOf, units)
		for _, u := range units {
			s.units[u].cells = append(s.units[u].cells, i)
		}
	}

	for _, u := range s.units {
		s.members = append(s.members, setOf(u.cells))
	}
	for cell, units := range s.unitsOf {
		around := s.members[units[boxes]].Or(s.members[units[rows]]).Or(s.members[units[columns]])
		s.peers = append(s.peers, around.Minus(cellset.Of(cell)))
	}
	return s
}

func setOf(cells []int) (set cellset.Set) {
	for _, cell := range cells {
		set = set.Or(cellset.Of(cell))
	}
	return set
}

func boxName(box, across int) string {
	cols := []string{"left", "right"}
	if across == 3 {
		cols = []string{"left", "middle", "right"}
	}
	row := []string{"top", "middle", "bottom"}[box/across]
	col := cols[box%across]
	if row == col {
		return "the centre box"
	}
	return "the " + row + " " + col + " box"
}

func (s *shape) blank() Puzzle           { return Puzzle{mini: s.kind == MiniKind} }
func (s *shape) index(c solver.Cell) int { return c.Row*s.side + c.Col }
func (s *shape) alphabet() grid.Alphabet { return grid.Alphabet(".123456789"[:s.side+1]) }
func (s *shape) allDigits() uint16       { return 1<<s.side - 1 }

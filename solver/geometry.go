package solver

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A Cell is a square of a board, counted from 0 at the top left. Its JSON form is [row, col].
type Cell struct{ Row, Col int }

// Right returns the cell to the right of c.
func (c Cell) Right() Cell { return Cell{Row: c.Row, Col: c.Col + 1} }

// Below returns the cell under c.
func (c Cell) Below() Cell { return Cell{Row: c.Row + 1, Col: c.Col} }

// Neighbours returns the cells above, right of, below and left of c, on the board or not.
func (c Cell) Neighbours() [4]Cell {
	above := Cell{Row: c.Row - 1, Col: c.Col}
	left := Cell{Row: c.Row, Col: c.Col - 1}
	return [4]Cell{above, c.Right(), c.Below(), left}
}

// In reports whether c lies on a board of the given size.
func (c Cell) In(rows, cols int) bool {
	return c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols
}

// String names the cell for people, who count from 1.
func (c Cell) String() string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

// MarshalJSON writes [row, col].
func (c Cell) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{c.Row, c.Col}) }

// UnmarshalJSON reads [row, col].
func (c *Cell) UnmarshalJSON(data []byte) error {
	return unmarshalInts(data, "a cell is [row, col]", &c.Row, &c.Col)
}

// An Edge parts two neighbouring cells, the upper or left one first.
// Its JSON form is [row, col, row, col].
type Edge struct{ A, B Cell }

// Between returns the edge that parts two cells, given in either order.
func Between(a, b Cell) Edge {
	if b.Row < a.Row || b.Row == a.Row && b.Col < a.Col {
		a, b = b, a
	}
	return Edge{A: a, B: b}
}

// Slot returns the slot that holds what is drawn on e. It reports false if
// e's cells are not neighbours.
func (e Edge) Slot() (Slot, bool) {
	switch e.B {
	case e.A.Right():
		return Slot{Part: RightEdge, Cell: e.A}, true
	case e.A.Below():
		return Slot{Part: LowerEdge, Cell: e.A}, true
	}
	return Slot{}, false
}

// MarshalJSON writes [row, col, row, col].
func (e Edge) MarshalJSON() ([]byte, error) {
	return json.Marshal([4]int{e.A.Row, e.A.Col, e.B.Row, e.B.Col})
}

// UnmarshalJSON reads [row, col, row, col], with the cells in either order.
func (e *Edge) UnmarshalJSON(data []byte) error {
	var a, b Cell
	err := unmarshalInts(data, "an edge is [row, col, row, col]", &a.Row, &a.Col, &b.Row, &b.Col)
	*e = Between(a, b)
	return err
}

// A Box is a rectangle of cells. Its JSON form is [top, left, height, width].
type Box struct{ Top, Left, Height, Width int }

// Contains reports whether c lies in b.
func (b Box) Contains(c Cell) bool {
	return Cell{Row: c.Row - b.Top, Col: c.Col - b.Left}.In(b.Height, b.Width)
}

// Cells lists b's cells row by row.
func (b Box) Cells() []Cell {
	cells := make([]Cell, 0, max(b.Height, 0)*max(b.Width, 0))
	for row := range b.Height {
		for col := range b.Width {
			cells = append(cells, Cell{Row: b.Top + row, Col: b.Left + col})
		}
	}
	return cells
}

// MarshalJSON writes [top, left, height, width].
func (b Box) MarshalJSON() ([]byte, error) {
	return json.Marshal([4]int{b.Top, b.Left, b.Height, b.Width})
}

// UnmarshalJSON reads [top, left, height, width].
func (b *Box) UnmarshalJSON(data []byte) error {
	return unmarshalInts(data, "a rectangle is [top, left, height, width]", &b.Top, &b.Left, &b.Height, &b.Width)
}

// Cells lists the cells of a board row by row.
func Cells(rows, cols int) []Cell { return Box{Height: rows, Width: cols}.Cells() }

// Edges lists the edges between the cells of a board, in the order of their first cells.
func Edges(rows, cols int) []Edge {
	var edges []Edge
	for _, c := range Cells(rows, cols) {
		for _, next := range [2]Cell{c.Right(), c.Below()} {
			if next.In(rows, cols) {
				edges = append(edges, Edge{A: c, B: next})
			}
		}
	}
	return edges
}

func unmarshalInts(data []byte, form string, into ...*int) error {
	var numbers []*int // pointers, since JSON's null would pass for a 0
	err := json.Unmarshal(data, &numbers)
	if err != nil || len(numbers) != len(into) || slices.Contains(numbers, nil) {
		return fmt.Errorf("%s, not %.40s", form, data)
	}
	for i, number := range numbers {
		*into[i] = *number
	}
	return nil
}

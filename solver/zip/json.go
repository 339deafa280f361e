package zip

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

type puzzleJSON struct {
	Kind    solver.Kind   `json:"kind"`
	Rows    int           `json:"rows"`
	Cols    int           `json:"cols"`
	Numbers []solver.Cell `json:"numbers"`
	// Labels gives the number in each cell of Numbers, on a board with a gap or a repeat.
	Labels []int         `json:"labels,omitempty"`
	Walls  []solver.Edge `json:"walls"`
}

// MarshalJSON writes the puzzle's JSON form.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	form := puzzleJSON{Kind: Kind, Rows: p.rows, Cols: p.cols, Numbers: p.numberedCells(), Walls: []solver.Edge{}}
	inOrder := true
	for i, cell := range form.Numbers {
		form.Labels = append(form.Labels, p.number(cell))
		inOrder = inOrder && p.number(cell) == i+1
	}
	if inOrder {
		form.Labels = nil
	}
	for _, slot := range p.Slots() {
		if edge, ok := slot.Edge(); ok && p.Value(slot) == Wall {
			form.Walls = append(form.Walls, edge)
		}
	}
	return json.Marshal(form)
}

// numberedCells lists the cells that hold a number, lowest number first.
func (p *Puzzle) numberedCells() []solver.Cell {
	cells := slices.DeleteFunc(solver.Cells(p.rows, p.cols), func(c solver.Cell) bool { return p.number(c) == 0 })
	slices.SortStableFunc(cells, func(a, b solver.Cell) int { return p.number(a) - p.number(b) })
	return cells
}

func parse(data []byte) (Puzzle, error) {
	form, err := grid.Decode[puzzleJSON](data, Kind)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := blank(form.Rows, form.Cols)
	if err != nil {
		return p, err
	}
	if err := p.setNumbers(form.Numbers, form.Labels); err != nil {
		return p, err
	}
	for _, edge := range form.Walls {
		slot, adjacent := edge.Slot()
		if !adjacent || p.store(slot) == nil {
			return p, fmt.Errorf("the wall [%d, %d, %d, %d] is not between two neighbours on the board",
				edge.A.Row, edge.A.Col, edge.B.Row, edge.B.Col)
		}
		*p.store(slot) = Wall
	}
	return p, nil
}

func (p *Puzzle) setNumbers(cells []solver.Cell, labels []int) error {
	if cells == nil {
		return errors.New(`a Zip puzzle needs "numbers": the cells of 1, 2, 3, … in order`)
	}
	if labels != nil && len(labels) != len(cells) {
		return fmt.Errorf("there are %d labels for %d numbered cells", len(labels), len(cells))
	}
	for i, cell := range cells {
		number := i + 1
		if labels != nil {
			number = labels[i]
		}
		switch {
		case !cell.In(p.rows, p.cols):
			return fmt.Errorf("the number %d is off the board, at [%d, %d]", number, cell.Row, cell.Col)
		case p.number(cell) != 0:
			return fmt.Errorf("the numbers %d and %d share %s", p.number(cell), number, cell)
		case number < 1 || number > p.rows*p.cols:
			return fmt.Errorf("the numbers of this board run from 1 to %d, so none is %d", p.rows*p.cols, number)
		}
		p.numbers[p.index(cell)] = uint8(number)
	}
	return nil
}

// Answer writes the path as a list of cells.
func (p Puzzle) Answer(f solver.Fill) json.RawMessage { return p.Entries(f) }

// ParseAnswer reads a list of cells.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes the path so far as a list of cells.
func (Puzzle) Entries(f solver.Fill) json.RawMessage {
	return grid.JSON(append([]solver.Cell{}, pathOf(f)...))
}

// ParseEntries reads a list of cells.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	var path []solver.Cell
	if err := json.Unmarshal(data, &path); err != nil {
		return solver.Fill{}, fmt.Errorf("a path is a list of cells: %w", err)
	}
	for _, cell := range path {
		if !cell.In(p.rows, p.cols) {
			return solver.Fill{}, fmt.Errorf("the path leaves the board at [%d, %d]", cell.Row, cell.Col)
		}
	}
	return fillOf(path), nil
}

func pathOf(f solver.Fill) []solver.Cell {
	if len(f.Paths) == 0 {
		return nil
	}
	return f.Paths[0]
}

func fillOf(path []solver.Cell) solver.Fill {
	if len(path) == 0 {
		return solver.Fill{}
	}
	return solver.Fill{Paths: [][]solver.Cell{path}}
}

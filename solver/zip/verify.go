package zip

import (
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill is one path that keeps every rule.
func (p Puzzle) Verify(f solver.Fill) error {
	if len(f.Paths) != 1 || len(f.Paths[0]) != p.rows*p.cols {
		return fmt.Errorf("the answer must be one path through all %d cells", p.rows*p.cols)
	}
	path := f.Paths[0]
	met := 0
	for i, cell := range path {
		if !cell.In(p.rows, p.cols) || slices.Contains(path[:i], cell) {
			return fmt.Errorf("%s is off the board or visited twice", cell)
		}
		if i > 0 {
			edge, adjacent := solver.Between(path[i-1], cell).Slot()
			if !adjacent || p.Value(edge) == Wall {
				return fmt.Errorf("the path cannot step from %s to %s", path[i-1], cell)
			}
		}
		if number := p.Value(solver.At(cell)); number != 0 {
			met++
			if number != met {
				return fmt.Errorf("the path meets %d where %d is due", number, met)
			}
		}
	}
	if p.Value(solver.At(path[0])) != 1 || p.Value(solver.At(path[len(path)-1])) != met {
		return errors.New("the path must start on 1 and end on the highest number")
	}
	return nil
}

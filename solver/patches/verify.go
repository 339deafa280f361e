package patches

import (
	"fmt"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill's boxes, in any order, tile the board and each suits its one clue.
func (p Puzzle) Verify(f solver.Fill) error {
	covered := make(map[solver.Cell]bool)
	for i, box := range f.Boxes {
		if !p.holds(box) {
			return fmt.Errorf("patch %d is not on the board", i+1)
		}
		clues := 0
		for _, cell := range box.Cells() {
			if covered[cell] {
				return fmt.Errorf("%s is in two patches", cell)
			}
			covered[cell] = true
			shape := p.Value(solver.At(cell))
			area := p.Value(solver.Slot{Part: Area, Cell: cell})
			if shape == 0 {
				continue
			}
			clues++
			if area != 0 && area != box.Height*box.Width ||
				shape == Square && box.Width != box.Height ||
				shape == Wide && box.Width <= box.Height ||
				shape == Tall && box.Width >= box.Height {
				return fmt.Errorf("the patch of the clue in %s has the wrong shape or area", cell)
			}
		}
		if clues != 1 {
			return fmt.Errorf("patch %d holds %d clues, not one", i+1, clues)
		}
	}
	if len(covered) != p.rows*p.cols {
		return fmt.Errorf("the patches cover %d of the %d cells", len(covered), p.rows*p.cols)
	}
	return nil
}

package grid

import (
	"fmt"

	"puzzle-arena/solver"
)

// Clash returns a broken rule as an error.
func Clash(cells []solver.Cell, format string, args ...any) error {
	return &solver.Clash{Reason: fmt.Sprintf(format, args...), Cells: cells}
}

// First returns the first of the clashes as an error, or nil if there is none.
func First(clashes []solver.Clash) error {
	if len(clashes) == 0 {
		return nil
	}
	return &clashes[0]
}

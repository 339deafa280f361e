package sudoku

import "puzzle-arena/solver"

// level is not graded yet.
func (p Puzzle) level() solver.Level { return solver.Easy }

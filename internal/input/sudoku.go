package input

import (
	"errors"
	"io"
	"iter"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuForm = form{
	kinds:     []solver.Kind{sudoku.Kind, sudoku.MiniKind},
	resembles: func(string) bool { return false },
	read: func(io.Reader) iter.Seq[Item] {
		return only(Item{Err: errors.New("a Sudoku is not read from text yet")})
	},
}

package marks

import (
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// looks lists every game that has a board. No other file names one, but for the game's own.
var looks = map[solver.Kind]look{
	queens.Kind:     queensLook,
	tango.Kind:      tangoLook,
	zip.Kind:        zipLook,
	patches.Kind:    patchesLook,
	wend.Kind:       wendLook,
	sudoku.MiniKind: sudokuLook,
	sudoku.Kind:     sudokuLook,
	sumbreak.Kind:   sumbreakLook,
	chess.Kind:      chessLook,
	checkers.Kind:   checkersLook,
}

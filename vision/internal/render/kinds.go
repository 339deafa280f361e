package render

import (
	"math/rand/v2"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

var painters = map[solver.Kind]Painter{
	queens.Kind:     Queens,
	tango.Kind:      Tango,
	zip.Kind:        Zip,
	patches.Kind:    Patches,
	wend.Kind:       Wend,
	sudoku.MiniKind: MiniSudoku,
	sudoku.Kind:     Sudoku,
	chess.Kind:      Chess,
}

// Random draws a made-up board of a game, in any look.
func (k *Kit) Random(rng *rand.Rand, kind solver.Kind, layout Layout) *Picture {
	return painters[kind].Random(k, rng, layout)
}

// Plain draws a grid puzzle and a player's entries in the game's usual look, without wear.
func Plain(puzzle solver.Puzzle, entries solver.Fill, dark bool) *Picture {
	return painters[puzzle.Kind()].Plain(puzzle, entries, dark)
}

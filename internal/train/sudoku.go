package train

import "puzzle-arena/solver/sudoku"

func init() {
	recipes[sudoku.Kind] = recipe{
		steps:     8000,
		hardShare: 0.7,
		readLists: readSudokuLists,
		conv:      convRecipe{width: 128, blocks: 12, steps: 2500},
	}
}

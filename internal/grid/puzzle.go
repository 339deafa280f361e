package grid

import "puzzle-arena/solver"

// OrNil returns a game's own puzzle as a solver.Puzzle, which is nil where there is an error.
func OrNil[P solver.Puzzle](p P, err error) (solver.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
}

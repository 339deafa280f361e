package play

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/duel"
)

// mustCapture returns the pieces of which one has to capture. Only checkers has that rule.
func mustCapture(position duel.Position) []solver.Cell {
	if position.Rules().Kind != checkers.Kind {
		return nil
	}
	var cells []solver.Cell
	for _, move := range position.Moves() {
		if len(move.Captures) > 0 {
			cells = append(cells, move.Path[0])
		}
	}
	return cells
}

package games

import (
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// Duels lists the two-player games in the order that menus show them.
var Duels = []*duel.Rules{chess.Rules, checkers.Rules}

// FindDuel returns the two-player game of a kind.
func FindDuel(kind solver.Kind) (*duel.Rules, error) {
	for _, rules := range Duels {
		if rules.Kind == kind {
			return rules, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not a two-player game; they are chess and checkers", kind)
}

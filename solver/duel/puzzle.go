package duel

import (
	"context"
	"errors"
)

// A Puzzle is a position with one right line.
type Puzzle struct {
	ID       string
	Game     Game   // up to the opponent's move that sets the puzzle
	Solution []Move // the solver's moves and the replies, in turn
	Rating   int    // 0 if it has none
	Themes   []string
}

// Accepts reports whether a move is right once so many plies of the solution have
// been played. Any move that wins on the spot is.
func (p Puzzle) Accepts(plies int, move Move) bool {
	if plies >= len(p.Solution) {
		return false
	}
	position := p.Game.Position()
	for _, played := range p.Solution[:plies] {
		position = position.After(played)
	}
	_, won := position.After(move).Outcome().Winner()
	return won || move.ID == p.Solution[plies].ID
}

// Attempt has a player try the puzzle. It returns the player's thought at each
// of its turns, up to the first wrong one.
func (p Puzzle) Attempt(
	ctx context.Context, player Player, limits Limits,
) (thoughts []Thought, solved bool, err error) {
	game := p.Game
	for ply, move := range p.Solution {
		if ply%2 == 0 {
			thought, err := player.Think(ctx, game, limits)
			err = errors.Join(err, ctx.Err())
			if err != nil {
				return thoughts, false, err
			}
			thoughts = append(thoughts, thought)
			if !p.Accepts(ply, thought.Line[0]) {
				return thoughts, false, nil
			}
		}
		game = game.After(move)
	}
	return thoughts, true, nil
}

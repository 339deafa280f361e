package checkers

import (
	"context"

	"puzzle-arena/solver/checkers/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

func newEngine(design duel.Design) (duel.Player, error) {
	return engine{search.New(search.Material, design.Hash, design.Flaws)}, nil
}

// An engine plays by search.
type engine struct{ searcher *search.Searcher }

func (e engine) Think(ctx context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	here := game.Position().(*position)
	root := search.Root{Position: here.bits, Turn: here.turn, MoveNumber: here.number}
	for _, earlier := range game.Positions()[:game.Plies()] {
		root.Past = append(root.Past, earlier.(*position).bits.Key())
	}
	for _, id := range limits.Only {
		if i := here.index(id); i >= 0 {
			root.Only = append(root.Only, alphabeta.Move(i+1))
		}
	}
	if limits.Progress != nil {
		root.Report = func(result alphabeta.Result) { limits.Progress(result.Thought(replay(here, result.Line))) }
	}
	result := e.searcher.Run(ctx, root, limits)
	return result.Thought(replay(here, result.Line)), nil
}

func (engine) Close() error { return nil }

// replay turns the search's codes into moves.
func replay(p duel.Position, line []alphabeta.Move) []duel.Move {
	moves := make([]duel.Move, len(line))
	for i, code := range line {
		moves[i] = p.Moves()[code-1]
		p = p.After(moves[i])
	}
	return moves
}
